package cli

import (
	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/tui"
)

func (a *program) progressCommand() *cobra.Command {
	cmd := takeGames(&cobra.Command{
		Use:   "progress [GAME]",
		Short: "Show your ratings, stars, medals and streak",
		Long: `Show your ratings, stars, medals and streak, and today's result as text to copy.
With a game, list the stops of its quest.`,
		Example: `  parlor progress
  parlor progress boop`,
	}, a.games, 0)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := append(args, "")[0]
		return a.with(cmd.Context(), toWrite, app.Options{}, func(core *app.App) error {
			return tui.Parlor{App: core}.Report(cmd.Context(), name, cmd.OutOrStdout())
		})
	}
	return cmd
}
