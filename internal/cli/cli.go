// Package cli is Parlor's command line. It parses flags and prints results;
// the work is done elsewhere.
package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"parlor/internal/box"
)

// program is what every command shares.
type program struct {
	games box.Boxes
	// data is the folder that holds the user's games, layouts and settings.
	data string
	// database, if set, is the URL of a PostgreSQL that holds them instead.
	database string
}

// Main runs the command line and returns the exit status.
func Main(games box.Boxes) int {
	cobra.MousetrapHelpText = "" // Or a double-click on Windows would be turned away.
	root := (&program{games: games}).rootCommand()
	if err := root.ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "parlor:", withoutPasswords(err.Error()))
		return 1
	}
	return 0
}

func (a *program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "parlor",
		Short:         "Play Ataxx, Boop and Jaws in a browser or a terminal",
		Version:       version(),
		Args:          noSuchCommand,
		SilenceUsage:  true,
		SilenceErrors: true,
		Long: `Play Ataxx, Boop and Jaws in a browser or a terminal, against the computer or a
friend. With no command, Parlor serves the games and opens your browser.`,
		Example: `  parlor
  parlor serve --share
  parlor play boop --vs level:3`,
	}
	a.makeServe(root)
	root.SetFlagErrorFunc(explainFlag)
	root.PersistentFlags().StringVar(&a.data, "data", filepath.Join(xdg.DataHome, "parlor"),
		"the `folder` that holds your games, levels, maps and settings")
	root.PersistentFlags().StringVar(&a.database, "database", "", "keep them in PostgreSQL instead, at this postgres:// `URL` (default $"+databaseVariable+")")
	root.PersistentPreRunE = a.chooseStore
	addGroup(root, "Playing:", a.serveCommand(), a.playCommand(), a.progressCommand(), a.reviewCommand())
	keeping := []*cobra.Command{a.gamesCommand(), a.exportCommand(), a.importCommand(), a.backupCommand(), a.restoreCommand(), a.copyCommand()}
	for _, g := range a.games {
		if g.Layouts != nil {
			keeping = append(keeping, layoutCommands{a, g.Game}.command())
		}
	}
	addGroup(root, "What you have saved:", keeping...)
	addGroup(root, "Hosting:", a.clubCommand())
	addGroup(root, "Rules and engines:", a.showCommand(), a.perftCommand(), a.engineCommand(), a.matchCommand(),
		a.tourneyCommand(), a.benchCommand(), a.trainCommand(), a.puzzlesCommand(), a.bookCommand())
	root.AddCommand(a.versionCommand())
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		parentCommand(completion) // Or a shell would be given the help to run.
	}
	completeFilesOnlyWhereWanted(root)
	return root
}

// addGroup adds commands that the help lists under one heading.
func addGroup(root *cobra.Command, heading string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading})
	for _, cmd := range commands {
		cmd.GroupID = heading
		root.AddCommand(cmd)
	}
}

// seedFlag adds --seed to a command that draws random numbers. The function that it
// returns gives the flag's value, or a fresh seed if there was none.
func seedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "draw random numbers from this `number`, to repeat a run")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return rand.Uint64()
	}
}

// untilInterrupted ends at Ctrl-C, at SIGTERM or when the window is closed, for a
// command that has work to keep.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
