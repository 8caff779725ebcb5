package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/box"
	"parlor/internal/textfile"
)

// parentCommand groups commands. Alone it prints its help, and it refuses a
// command that it does not have.
func parentCommand(parent *cobra.Command, children ...*cobra.Command) *cobra.Command {
	parent.Args = noSuchCommand
	parent.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	parent.AddCommand(children...)
	return parent
}

// gameCommand makes a command take one argument, the name of a game.
func (a *program) gameCommand(cmd *cobra.Command) *cobra.Command { return takeGames(cmd, a.games, 1) }

func hasEngine(g box.Box) bool { return g.NewEngine != nil }

// takeGames makes a command take the name of one of the games or, if least is 0, none.
func takeGames(cmd *cobra.Command, games box.Boxes, least int) *cobra.Command {
	cmd.ValidArgs = games.Names()
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > 1 {
			return fmt.Errorf("%s takes one game, not %d: choose from %s", cmd.Name(), len(args), strings.Join(cmd.ValidArgs, ", "))
		}
		return nil
	}
	return cmd
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes no arguments, not %s: see %s --help", cmd.Name(), textfile.Quote(args[0]), cmd.CommandPath())
	}
	return nil
}

var oneFile = exactlyOne("file")

func exactlyOne(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			example, _, _ := strings.Cut(cmd.Example, "\n")
			return fmt.Errorf("%s takes one %s, not %d, as in: %s", cmd.Name(), what, len(args), strings.TrimSpace(example))
		}
		return nil
	}
}
