// Package layouts keeps the levels and maps that someone can play: those that
// they saved, those in files, and those that ship. It knows no particular game.
package layouts

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// Where a layout came from.
const (
	Mine    = "mine"
	File    = "file"
	Shipped = "shipped"
)

// Entry is a layout, with what Parlor said of it. It can be sent back as it came.
type Entry struct {
	game.Layout
	// Source, in a list, is where it came from. Only "mine" can be changed or deleted.
	Source string `json:"source,omitempty" jsonschema:"enum=shipped,enum=file,enum=mine"`
	// Was, after an import, is its name in the file.
	Was string `json:"was,omitempty"`
	// Already, after an import, is set if the owner had it before, so that no copy was made.
	Already bool `json:"already,omitempty"`
}

// Library is one owner's layouts for one game. It is cheap to make for each request.
type Library struct {
	Game  game.Game
	Files Files
	Store store.Layouts
	Owner store.Owner
}

// List returns every layout under a distinct name: the game's default first,
// then the owner's, the files' and the other shipped ones. On a clash the
// user's keeps its name; one that repeats another's name and board is left out.
func (l Library) List(ctx context.Context) ([]Entry, error) {
	mine, err := l.saved(ctx)
	if err != nil {
		return nil, err
	}
	var (
		all   []Entry
		names textfile.Names
		place = map[[2]string]int{}
	)
	add := func(layout game.Layout, source string) int {
		key := [2]string{textfile.Fold(layout.Name), layout.Data}
		if _, repeat := place[key]; !repeat {
			if source == Shipped && names.Has(layout.Name) {
				layout.Name += " (built-in)"
			}
			layout.Name = names.Claim(layout.Name)
			place[key] = len(all)
			all = append(all, Entry{Layout: layout, Source: source})
		}
		return place[key]
	}
	for _, layout := range mine {
		add(layout, Mine)
	}
	for _, layout := range l.Files[l.gameName()] {
		add(layout, File)
	}
	for i, layout := range l.Game.Layouts.Shipped() {
		if at := add(layout, Shipped); i == 0 {
			all = slices.Concat(all[at:at+1], all[:at], all[at+1:])
		}
	}
	return all, nil
}

// Find returns the layout of that name, in any case.
func (l Library) Find(ctx context.Context, name string) (game.Layout, error) {
	all, err := l.List(ctx)
	if err != nil {
		return game.Layout{}, err
	}
	return l.pick(all, name)
}

// pick lists some names if it fails, those most like the one asked for first.
func (l Library) pick(all []Entry, name string) (game.Layout, error) {
	const offered = 5
	var alike, others []string
	wanted := textfile.Fold(name)
	for _, entry := range all {
		switch folded := textfile.Fold(entry.Name); {
		case folded == wanted:
			return entry.Layout, nil
		case strings.Contains(folded, wanted):
			alike = append(alike, textfile.Quote(entry.Name))
		default:
			others = append(others, textfile.Quote(entry.Name))
		}
	}
	choices := strings.Join(slices.Concat(alike, others)[:min(offered, len(all))], ", ")
	if len(all) > offered {
		choices += fmt.Sprintf(" or %d more", len(all)-offered)
	}
	return game.Layout{}, problem.New(problem.NotFound, "no_such_layout", "there is no %s %s: try %s", l.noun(), textfile.Quote(name), choices).
		With(problem.Facts{Name: name})
}

func (l Library) saved(ctx context.Context) ([]game.Layout, error) {
	return l.Store.Layouts(ctx, l.Owner, l.gameName())
}

func (l Library) gameName() string { return l.Game.Info().Name }
func (l Library) noun() string     { return l.Game.Layouts.Noun() }

func refuse(code, format string, args ...any) *problem.Error {
	return problem.New(problem.Invalid, code, format, args...)
}
