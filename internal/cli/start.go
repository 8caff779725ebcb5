package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/game"
	"parlor/internal/shelf"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// gameCommand makes a command take one argument, the name of a game.
func (a *app) gameCommand(cmd *cobra.Command) *cobra.Command {
	cmd.ValidArgs = a.games.Names()
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one game, not %d: choose from %s", cmd.Name(), len(args), strings.Join(cmd.ValidArgs, ", "))
		}
		return nil
	}
	return cmd
}

// startFlags adds the flags that say where a game starts. The function that it
// returns starts the named game from them, under the tournament rule.
func (a *app) startFlags(cmd *cobra.Command) func(name string) (game.Game, game.Setup, game.State, error) {
	setup := game.Setup{Tournament: true}
	cmd.Flags().StringVar(&setup.Position, "position", "", "start from this `position`, in the game's notation")
	cmd.Flags().StringVar(&setup.Variant, "crew", "", "the `crew` in Jaws: solo (the default), duo or trio")
	layouts := map[string]*string{}
	for _, g := range a.games {
		if g.Layouts != nil {
			noun := g.Layouts.Noun()
			layouts[noun] = cmd.Flags().String(noun, "", fmt.Sprintf("start on this %s %s: a `name` or a file", g.Info().Title, noun))
		}
	}
	return func(name string) (game.Game, game.Setup, game.State, error) {
		g, err := a.games.Find(name)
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
func (a *app) layoutNamedOrFiled(cmd *cobra.Command, g game.Game, wanted string) (game.Layout, error) {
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
		return layouts[0], nil
	case len(faults) > 0:
		return game.Layout{}, fmt.Errorf("%s: %w", textfile.Printable(wanted), faults[0])
	default:
		return game.Layout{}, fmt.Errorf("%s holds no %s", textfile.Printable(wanted), g.Layouts.Noun())
	}
}

func (a *app) layoutNamed(cmd *cobra.Command, g game.Game, name string) (game.Layout, error) {
	files, err := a.layoutFiles(cmd)
	if err != nil {
		return game.Layout{}, err
	}
	saved, err := a.openStore()
	if err != nil {
		return game.Layout{}, err
	}
	defer saved.Close()
	layout, err := shelf.Shelf{Game: g, Files: files, Store: saved, Owner: store.LocalOwner}.Find(cmd.Context(), name)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("there is no %s or file called %s: see parlor %[1]ss list", g.Layouts.Noun(), textfile.Quote(name))
	}
	return layout, err
}
