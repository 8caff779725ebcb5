package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/prose"
	"parlor/internal/textfile"
)

// startFlags adds the flags that say where a game starts. The function that it
// returns starts the named game from them, under the tournament rule.
func (a *program) startFlags(cmd *cobra.Command) func(name string) (game.Game, game.Setup, game.State, error) {
	setup := game.Setup{Tournament: true}
	cmd.Flags().StringVar(&setup.Position, "position", "", "start from this `position`, in the game's notation")
	layouts := map[string]*string{}
	for _, g := range a.games {
		if info := g.Info(); len(info.Variants) > 0 && cmd.Flags().Lookup(info.VariantNoun) == nil {
			cmd.Flags().StringVar(&setup.Variant, info.VariantNoun, "",
				fmt.Sprintf("the `%s` in %s: %s (default %s)", info.VariantNoun, info.Title, prose.List(info.Variants, "or"), info.Variants[0]))
			complete(cmd, info.VariantNoun, a.games, func(g game.Game) []string { return g.Info().Variants })
		}
		if g.Layouts != nil && layouts[g.Layouts.Noun()] == nil {
			noun := g.Layouts.Noun()
			layouts[noun] = cmd.Flags().String(noun, "", fmt.Sprintf("start on this %s %s: a `name` or a file", g.Info().Title, noun))
			_ = cmd.RegisterFlagCompletionFunc(noun, layoutCommands{a, g.Game}.completeName) // The flag is new.
		}
	}
	return func(name string) (game.Game, game.Setup, game.State, error) {
		g, err := a.games.Games().Find(name)
		if err != nil {
			return g, setup, nil, err
		}
		for noun, wanted := range layouts {
			if *wanted == "" {
				continue
			}
			if g.Layouts == nil || g.Layouts.Noun() != noun {
				return g, setup, nil, fmt.Errorf("%s has no --%s", g.Info().Title, noun)
			}
			if setup.Layout, err = a.layoutNamedOrFiled(cmd, g, *wanted); err != nil {
				return g, setup, nil, err
			}
		}
		state, err := g.Start(setup)
		return g, setup, state, err
	}
}

// layoutNamedOrFiled is the first layout of a file, or else the one of that name.
func (a *program) layoutNamedOrFiled(cmd *cobra.Command, g game.Game, wanted string) (game.Layout, error) {
	if info, err := os.Stat(wanted); err != nil || info.IsDir() {
		return a.layoutNamed(cmd, g, wanted)
	}
	file, err := textfile.ReadFile(wanted)
	if err != nil {
		return game.Layout{}, err
	}
	layouts, faults := g.Layouts.Read(file)
	switch {
	case len(layouts) > 0:
		_, notices := textfile.Split(faults)
		return layouts[0], reportFaults(cmd, wanted, notices)
	case len(faults) > 0:
		return game.Layout{}, fmt.Errorf("%s: %w", textfile.Printable(wanted), faults[0])
	default:
		return game.Layout{}, fmt.Errorf("%s holds no %s", textfile.Printable(wanted), g.Layouts.Noun())
	}
}

func (a *program) layoutNamed(cmd *cobra.Command, g game.Game, name string) (layout game.Layout, err error) {
	err = layoutCommands{a, g}.browsing(func(cmd *cobra.Command, _ []string, all app.Library) (err error) {
		layout, err = all.Find(cmd.Context(), name)
		return err
	})(cmd, nil)
	if errors.Is(err, problem.NotFound) {
		err = fmt.Errorf("there is no %s or file called %s: see parlor %[1]ss list", g.Layouts.Noun(), textfile.Quote(name))
	}
	return layout, err
}
