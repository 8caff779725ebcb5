package layouts

import (
	"context"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// Choice is what was asked for. Every part is optional.
type Choice struct {
	// Names and Variants hold the name of a layout, and a variant, each under
	// the word that it was asked for by, such as "map".
	Names, Variants map[string]string
	Layout          *Entry
	Position        string
}

// Setup turns a choice into a set-up that the rules accept, with a copy of its
// layout, even the default one. It refuses a part that the game does not take.
func (l Library) Setup(ctx context.Context, choice Choice) (setup game.Setup, err error) {
	setup.Position = strings.TrimSpace(choice.Position)
	if setup.Variant, err = l.variant(choice.Variants); err != nil {
		return game.Setup{}, err
	}
	if setup.Layout, err = l.layout(ctx, choice); err != nil {
		return game.Setup{}, err
	}
	_, err = l.Game.Start(setup)
	return setup, problem.Ensure(err, problem.Invalid, "bad_setup")
}

func badField(field, format string, args ...any) error {
	return refuse("bad_field", format, args...).With(problem.Facts{Field: field})
}

func (l Library) variant(asked map[string]string) (variant string, _ error) {
	info := l.Game.Info()
	for noun, typed := range asked {
		switch wanted := textfile.Fold(typed); {
		case wanted == "":
		case len(info.Variants) == 0:
			return "", badField(noun, "%s takes no %s", info.Title, noun)
		case variant != "":
			return "", badField("variant", "give the %s once", info.VariantNoun)
		case !slices.Contains(info.Variants, wanted):
			return "", badField(noun, "there is no %s %s: choose from %s", info.VariantNoun, textfile.Quote(typed), strings.Join(info.Variants, ", "))
		default:
			variant = wanted
		}
	}
	return variant, nil
}

func (l Library) layout(ctx context.Context, choice Choice) (game.Layout, error) {
	title := l.Game.Info().Title
	oneBoard := func(field string) error { return badField(field, "%s has one board, and takes no level or map", title) }
	for noun, name := range choice.Names {
		switch {
		case name == "":
		case l.Game.Layouts == nil:
			return game.Layout{}, oneBoard(noun)
		case noun != l.noun():
			return game.Layout{}, badField(noun, "%s takes a %s, not a %s", title, l.noun(), noun)
		}
	}
	switch sent := choice.Layout; {
	case l.Game.Layouts == nil && sent != nil:
		return game.Layout{}, oneBoard("layout")
	case l.Game.Layouts == nil:
		return game.Layout{}, nil
	case choice.Names[l.noun()] != "" && sent != nil:
		return game.Layout{}, badField("layout", "give the name of a %s or a layout, not both", l.noun())
	case choice.Names[l.noun()] != "":
		return l.Find(ctx, choice.Names[l.noun()])
	case sent != nil && sent.Data == "":
		return game.Layout{}, badField("layout", "the layout has no data")
	case sent != nil:
		return game.Layout{Name: textfile.Name(sent.Name), Data: sent.Data}, nil
	case strings.TrimSpace(choice.Position) != "":
		return game.Layout{}, nil
	}
	return l.Game.Layouts.Shipped()[0], nil
}
