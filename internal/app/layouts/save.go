package layouts

import (
	"context"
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
func (l Library) Save(ctx context.Context, layout game.Layout, replaces string) (game.Layout, error) {
	mine, err := l.saved(ctx)
	if err != nil {
		return game.Layout{}, err
	}
	if layout, err = l.tidy(layout); err != nil {
		return game.Layout{}, err
	}
	old := -1
	if replaces != "" {
		if old = indexOf(mine, replaces); old < 0 {
			return game.Layout{}, l.notSaved(replaces)
		}
	}
	switch clash := indexOf(mine, layout.Name); {
	case clash >= 0 && clash != old:
		return game.Layout{}, store.NameTaken(mine[clash].Name).
			Saying("you already have a %s called %s: choose another name", l.noun(), textfile.Quote(mine[clash].Name))
	case old >= 0:
		return layout, l.Store.ReplaceLayout(ctx, l.Owner, l.gameName(), mine[old].Name, layout)
	case len(mine) >= MaxSaved:
		return game.Layout{}, l.full(1)
	}
	return layout, l.Store.AddLayouts(ctx, l.Owner, l.gameName(), layout)
}

// tidy checks a layout, and spells it as an export and an import would leave it.
func (l Library) tidy(layout game.Layout) (game.Layout, error) {
	layout.Name = textfile.Printable(layout.Name)
	problems := l.Game.Layouts.Problems(layout)
	switch {
	case layout.Name == "":
		return game.Layout{}, refuse("no_name", "give the %s a name", l.noun())
	case utf8.RuneCountInString(layout.Name) > textfile.MaxName:
		return game.Layout{}, refuse("name_too_long", "the name is over the limit of %d characters", textfile.MaxName).With(problem.Facts{Limit: textfile.MaxName})
	case len(problems) > 0:
		return game.Layout{}, refuse("bad_layout", "the %s cannot be saved: %s", l.noun(), strings.Join(problems, "; "))
	}
	return l.rewritten(layout)
}

func (l Library) rewritten(layout game.Layout) (game.Layout, error) {
	file, err := l.Game.Layouts.Write([]game.Layout{layout})
	if err != nil {
		return game.Layout{}, refuse("bad_layout", "%v", err)
	}
	read, faults := l.Game.Layouts.Read(file)
	if len(faults) > 0 {
		return game.Layout{}, refuse("bad_layout", "%v", faults[0])
	}
	return read[0], nil
}

// Delete removes one of the owner's layouts. Games played on it keep their copy.
func (l Library) Delete(ctx context.Context, name string) error {
	mine, err := l.saved(ctx)
	if err != nil {
		return err
	}
	at := indexOf(mine, name)
	if at < 0 {
		return l.notSaved(name)
	}
	return l.Store.DeleteLayout(ctx, l.Owner, l.gameName(), mine[at].Name)
}

func indexOf(layouts []game.Layout, name string) int {
	name = textfile.Fold(name)
	return slices.IndexFunc(layouts, func(layout game.Layout) bool { return textfile.Fold(layout.Name) == name })
}

func (l Library) notSaved(name string) error {
	return store.NoLayout(name).Saying("you have saved no %s called %s", l.noun(), textfile.Quote(name))
}

func (l Library) full(adding int) error {
	return refuse("too_many_layouts", "there is no room for %d more: the limit is %d saved %ss", adding, MaxSaved, l.noun()).
		With(problem.Facts{Limit: MaxSaved})
}
