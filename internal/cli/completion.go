package cli

import (
	"github.com/spf13/cobra"

	"parlor/internal/catalog"
	"parlor/internal/game"
	"parlor/internal/shelf"
	"parlor/internal/textfile"
)

// complete has a shell offer a new flag's values for the game that has been named.
func complete(cmd *cobra.Command, flag string, games catalog.Catalog, values func(game.Game) []string) {
	// Only a flag that is missing, or completed twice, is refused.
	_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			if g, err := games.Find(args[0]); err == nil {
				return values(g), cobra.ShellCompDirectiveNoFileComp
			}
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	})
}

func opponentNames(g game.Game) (names []string) {
	for _, opponent := range g.Opponents {
		names = append(names, opponent.Name)
	}
	return names
}

// completeName offers the names on the shelf. The shell offers files if none fits.
func (l layoutCommands) completeName(cmd *cobra.Command, _ []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	// With no shelf there is nothing to offer, and the command itself will say why.
	_ = l.withWholeShelf(func(cmd *cobra.Command, _ []string, all shelf.Shelf) error {
		layouts, err := all.List(cmd.Context())
		for _, layout := range layouts {
			names = append(names, textfile.Printable(layout.Name))
		}
		return err
	})(cmd, nil)
	return names, cobra.ShellCompDirectiveDefault
}
