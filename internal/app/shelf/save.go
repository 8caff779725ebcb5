package shelf

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// MaxSaved is how many layouts an owner can save for one game.
const MaxSaved = 1000

// Save adds a layout to the owner's, or puts it in the place of the one that
// it replaces, and returns it as saved. It overwrites no other.
func (s Shelf) Save(ctx context.Context, layout game.Layout, replaces string) (game.Layout, error) {
	mine, err := s.saved(ctx)
	if err != nil {
		return game.Layout{}, err
	}
	if layout, err = s.tidy(layout); err != nil {
		return game.Layout{}, err
	}
	old := -1
	if replaces != "" {
		if old = indexOf(mine, replaces); old < 0 {
			return game.Layout{}, s.notSaved(replaces)
		}
	}
	switch clash := indexOf(mine, layout.Name); {
	case clash >= 0 && clash != old:
		return game.Layout{}, refusal{store.ErrNameTaken,
			fmt.Sprintf("you already have a %s called %s: choose another name", s.noun(), textfile.Quote(mine[clash].Name))}
	case old >= 0:
		return layout, s.Store.ReplaceLayout(ctx, s.Owner, s.gameName(), mine[old].Name, layout)
	case len(mine) >= MaxSaved:
		return game.Layout{}, s.full(1)
	}
	return layout, s.Store.AddLayouts(ctx, s.Owner, s.gameName(), layout)
}

// tidy checks a layout, and spells it as an export and an import would leave it.
func (s Shelf) tidy(layout game.Layout) (game.Layout, error) {
	layout.Name = textfile.Printable(layout.Name)
	problems := s.Game.Layouts.Problems(layout)
	switch {
	case layout.Name == "":
		return game.Layout{}, refuse("give the %s a name", s.noun())
	case utf8.RuneCountInString(layout.Name) > textfile.MaxName:
		return game.Layout{}, refuse("the name is over the limit of %d characters", textfile.MaxName)
	case len(problems) > 0:
		return game.Layout{}, refuse("the %s cannot be saved: %s", s.noun(), strings.Join(problems, "; "))
	}
	return s.rewritten(layout)
}

func (s Shelf) rewritten(layout game.Layout) (game.Layout, error) {
	file, err := s.Game.Layouts.Write([]game.Layout{layout})
	if err != nil {
		return game.Layout{}, refuse("%v", err)
	}
	read, faults := s.Game.Layouts.Read(file)
	if len(faults) > 0 {
		return game.Layout{}, refuse("%v", faults[0])
	}
	return read[0], nil
}

// Delete removes one of the owner's layouts. Games played on it keep their copy.
func (s Shelf) Delete(ctx context.Context, name string) error {
	mine, err := s.saved(ctx)
	if err != nil {
		return err
	}
	at := indexOf(mine, name)
	if at < 0 {
		return s.notSaved(name)
	}
	return s.Store.DeleteLayout(ctx, s.Owner, s.gameName(), mine[at].Name)
}

func indexOf(layouts []game.Layout, name string) int {
	name = textfile.Fold(name)
	return slices.IndexFunc(layouts, func(layout game.Layout) bool { return textfile.Fold(layout.Name) == name })
}

func (s Shelf) notSaved(name string) error {
	return refusal{problem.NotFound, fmt.Sprintf("you have saved no %s called %s", s.noun(), textfile.Quote(name))}
}

func (s Shelf) full(adding int) error {
	return refuse("there is no room for %d more: the limit is %d saved %ss", adding, MaxSaved, s.noun())
}
