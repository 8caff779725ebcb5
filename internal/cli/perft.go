package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"parlor/internal/box"
)

func (a *program) perftCommand() *cobra.Command {
	cmd := takeGames(&cobra.Command{
		Use:   "perft GAME --depth N",
		Short: "Count the sequences of legal moves of a given length",
		Long: `Count the sequences of exactly N legal moves, on one thread and with no hash
table, to check the rules against another program's. The count alone is the
last line.`,
		Example: `  parlor perft ataxx --depth 5
  parlor perft boop --depth 3 --position "6/4O1/5x/1X4/6/1O2x1 o 3 5" --divide`,
	}, a.games.Where(func(g box.Box) bool { return g.Perft != nil }), 1)
	start := a.startFlags(cmd)
	depth := cmd.Flags().Int("depth", 0, "the `number` of moves in a sequence")
	divide := cmd.Flags().Bool("divide", false, "first print the count after each move")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, _, state, err := start(args[0])
		if err != nil {
			return err
		}
		if err := firstOutOfRange(flagRange{"depth", int64(*depth), 0, deepest}); err != nil {
			return err
		}
		switch {
		case g.Perft == nil:
			return fmt.Errorf("the moves of %s cannot be counted", g.Info().Title)
		case !cmd.Flags().Changed("depth"):
			return errors.New("say how many moves to count, with --depth")
		case !*divide || *depth == 0:
			_, err = fmt.Fprintln(cmd.OutOrStdout(), g.Perft(state, *depth))
			return err
		}
		total, err := g.Divide(cmd.Context(), state, *depth, func(move string, count uint64) {
			fmt.Fprintf(cmd.OutOrStdout(), "%s\t%d\n", move, count)
		})
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), total)
		return err
	}
	return cmd
}
