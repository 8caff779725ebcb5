package shelf

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"parlor/internal/api"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Setup turns what was asked for into a set-up that the rules accept, with a copy
// of its level or map, even the default one. It refuses a
// field that the game does not take.
func (s Shelf) Setup(ctx context.Context, start api.Start) (game.Setup, error) {
	variant, err := s.variant(start.Crew)
	if err != nil {
		return game.Setup{}, err
	}
	layout, err := s.layout(ctx, start)
	if err != nil {
		return game.Setup{}, err
	}
	setup := game.Setup{Layout: layout, Position: strings.TrimSpace(start.Position), Variant: variant}
	if _, err := s.Game.Start(setup); err != nil {
		return game.Setup{}, refuse("%v", err)
	}
	return setup, nil
}

func (s Shelf) variant(crew string) (string, error) {
	info, wanted := s.Game.Info(), textfile.Fold(crew)
	switch {
	case len(info.Variants) == 0 && wanted != "":
		return "", refuse("%s takes no crew", info.Title)
	case wanted != "" && !slices.Contains(info.Variants, wanted):
		return "", refuse("there is no crew %s: choose from %s", textfile.Quote(crew), strings.Join(info.Variants, ", "))
	}
	return wanted, nil
}

func (s Shelf) layout(ctx context.Context, start api.Start) (game.Layout, error) {
	title, name := s.Game.Info().Title, cmp.Or(start.Level, start.Map)
	switch {
	case s.Game.Layouts == nil && (name != "" || start.Layout != nil):
		return game.Layout{}, refuse("%s has one board, and takes no level or map", title)
	case s.Game.Layouts == nil:
		return game.Layout{}, nil
	case start.Level != "" && s.noun() != "level":
		return game.Layout{}, refuse("%s takes a %s, not a level", title, s.noun())
	case start.Map != "" && s.noun() != "map":
		return game.Layout{}, refuse("%s takes a %s, not a map", title, s.noun())
	case name != "" && start.Layout != nil:
		return game.Layout{}, refuse("give the name of a %s or a layout, not both", s.noun())
	case name != "":
		return s.Find(ctx, name)
	case start.Layout != nil && start.Layout.Data == "":
		return game.Layout{}, refuse("the layout has no data")
	case start.Layout != nil:
		return game.Layout{Name: textfile.Name(start.Layout.Name), Data: start.Layout.Data}, nil
	case strings.TrimSpace(start.Position) != "":
		return game.Layout{}, nil
	}
	return s.Game.Layouts.Shipped()[0], nil
}
