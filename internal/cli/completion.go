package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlor/internal/app"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// complete has a shell offer a new flag's values for the game that has been named.
func complete(cmd *cobra.Command, flag string, games box.Boxes, values func(game.Game) []string) {
	// Only a flag that is missing, or completed twice, is refused.
	_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			if g, err := games.Find(args[0]); err == nil {
				return values(g.Game), cobra.ShellCompDirectiveNoFileComp
			}
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	})
}

func opponentNames(g game.Game) (names []string) {
	for _, opponent := range g.Opponents {
		if !slices.Contains(names, opponent.Name) { // Each side may have its own of one name.
			names = append(names, opponent.Name)
		}
	}
	return names
}

// completeName offers the names that can be played. The shell offers files if none fits.
func (l layoutCommands) completeName(cmd *cobra.Command, _ []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	// With no list there is nothing to offer, and the command itself will say why.
	_ = l.browsing(func(cmd *cobra.Command, _ []string, all app.Library) error {
		layouts, err := all.List(cmd.Context())
		for _, layout := range layouts.Layouts {
			names = append(names, textfile.Printable(layout.Name))
		}
		return err
	})(cmd, nil)
	return names, cobra.ShellCompDirectiveDefault
}

// completeID offers the latest games, each described as the list describes it.
func (a *program) completeID(cmd *cobra.Command, _ []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	_ = a.using(toRead, func(cmd *cobra.Command, _ []string, parlor *app.App) error {
		games, err := parlor.List(cmd.Context(), app.Local(), app.Filter{Limit: 100})
		for _, stored := range games.Games {
			ids = append(ids, cobra.CompletionWithDesc(stored.ID, strings.Join(gameColumns(parlor, stored)[1:], ", ")))
		}
		return err
	})(cmd, nil)
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

// completeFilesOnlyWhereWanted keeps a shell from offering files for a flag
// whose help calls its value anything else. Flags with values to offer keep them.
func completeFilesOnlyWhereWanted(cmd *cobra.Command) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		switch value, _ := pflag.UnquoteUsage(flag); value {
		case "file":
		case "folder":
			_ = cobra.MarkFlagDirname(cmd.LocalFlags(), flag.Name)
		default:
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.NoFileCompletions)
		}
	})
	for _, child := range cmd.Commands() {
		completeFilesOnlyWhereWanted(child)
	}
}
