package cli

import (
	"github.com/spf13/cobra"

	"parlor/internal/engine/protocol"
)

func (a *program) engineCommand() *cobra.Command {
	return takeGames(&cobra.Command{
		Use:   "engine GAME",
		Short: "Play at full strength for another program, over UAI or UGI",
		Long: `Read commands on standard input and answer on standard output: UAI for Ataxx,
and UGI for Ataxx and Boop. The options are Hash, Threads, MultiPV,
MoveOverhead, Ponder and EvalFile.`,
		Example: `  parlor engine ataxx
  printf 'ugi\nposition startpos moves K@c3\ngo depth 6\n' | parlor engine boop`,
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := a.games.Games().Find(args[0])
			if err != nil {
				return err
			}
			return protocol.Serve(cmd.Context(), g, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}, a.games.Where(hasEngine), 1)
}
