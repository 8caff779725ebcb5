package cli

import (
	"github.com/spf13/cobra"

	"parlor/internal/box"
	"parlor/internal/engine/arena"
	"parlor/internal/engine/protocol"
	"parlor/internal/game"
)

func (a *program) benchCommand() *cobra.Command {
	analysed := a.games.Where(hasEngine)
	cmd := takeGames(&cobra.Command{
		Use:   "bench [GAME]",
		Short: "Time a fixed search",
		Long: `Search fixed positions to a fixed depth, and print the nodes and the nodes a
second. On one thread the nodes are the same on every machine, so a change in
them shows a change in the search. With no game, every engine is timed.`,
		Example: `  parlor bench
  parlor bench ataxx --threads 2 --json`,
	}, analysed, 0)
	var options game.EngineOptions
	depth := cmd.Flags().Int("depth", 12, "search this many `plies` deep")
	cmd.Flags().IntVar(&options.HashMB, "hash", 16, "the hash table's size in `MB`")
	cmd.Flags().IntVar(&options.Threads, "threads", 1, "search on this `number` of threads")
	asJSON := cmd.Flags().Bool("json", false, "print JSON, a line for each game")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := firstOutOfRange(
			flagRange{"depth", int64(*depth), 1, deepest},
			flagRange{"hash", int64(options.HashMB), 1, protocol.MaxHashMB},
			flagRange{"threads", int64(options.Threads), 1, protocol.MaxThreads},
		)
		if err != nil {
			return err
		}
		games := analysed
		if len(args) == 1 {
			g, err := a.games.Find(args[0])
			if err != nil {
				return err
			}
			games = box.Boxes{g}
		}
		for _, g := range games {
			report, err := arena.Bench(cmd.Context(), g.Game, options, *depth)
			if err == nil {
				err = printReport(cmd.OutOrStdout(), report, *asJSON)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
