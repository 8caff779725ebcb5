// Package shelf keeps the levels and maps that someone can play: those that
// they saved, those in files, and those that ship. It knows no particular game.
package shelf

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/api"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// Where a layout came from, as api.Shelved has it.
const (
	Mine    = "mine"
	File    = "file"
	Shipped = "shipped"
)

// ErrRefused marks an error that the request caused, and not the store.
// Some are also problem.NotFound or store.ErrNameTaken.
var ErrRefused = errors.New("refused")

// Store keeps each owner's layouts. A store.Store is one.
type Store interface {
	Layouts(ctx context.Context, owner store.Owner, gameName string) ([]game.Layout, error)
	AddLayouts(ctx context.Context, owner store.Owner, gameName string, layouts ...game.Layout) error
	ReplaceLayout(ctx context.Context, owner store.Owner, gameName, name string, layout game.Layout) error
	DeleteLayout(ctx context.Context, owner store.Owner, gameName, name string) error
}

// Shelf is one owner's layouts for one game. It is cheap to make for each
// request. With only a Game it holds the shipped layouts, and cannot be changed.
type Shelf struct {
	Game  game.Game
	Files Files
	Store Store
	Owner store.Owner
}

// List returns every layout under a distinct name: the game's default first,
// then the owner's, the files' and the other shipped ones. On a clash the
// user's keeps its name; one that repeats another's name and board is left out.
func (s Shelf) List(ctx context.Context) ([]api.Shelved, error) {
	mine, err := s.saved(ctx)
	if err != nil {
		return nil, err
	}
	var (
		all   []api.Shelved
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
			all = append(all, api.Shelved{Layout: layout, Source: source})
		}
		return place[key]
	}
	for _, layout := range mine {
		add(layout, Mine)
	}
	for _, layout := range s.Files[s.gameName()] {
		add(layout, File)
	}
	for i, layout := range s.Game.Layouts.Shipped() {
		if at := add(layout, Shipped); i == 0 {
			all = slices.Concat(all[at:at+1], all[:at], all[at+1:])
		}
	}
	return all, nil
}

// Find returns the layout of that name, in any case.
func (s Shelf) Find(ctx context.Context, name string) (game.Layout, error) {
	all, err := s.List(ctx)
	if err != nil {
		return game.Layout{}, err
	}
	return s.pick(all, name)
}

// pick lists some names if it fails, those most like the one asked for first.
func (s Shelf) pick(all []api.Shelved, name string) (game.Layout, error) {
	const offered = 5
	var alike, others []string
	wanted := textfile.Fold(name)
	for _, shelved := range all {
		switch folded := textfile.Fold(shelved.Name); {
		case folded == wanted:
			return shelved.Layout, nil
		case strings.Contains(folded, wanted):
			alike = append(alike, textfile.Quote(shelved.Name))
		default:
			others = append(others, textfile.Quote(shelved.Name))
		}
	}
	choices := strings.Join(slices.Concat(alike, others)[:min(offered, len(all))], ", ")
	if len(all) > offered {
		choices += fmt.Sprintf(" or %d more", len(all)-offered)
	}
	return game.Layout{}, refusal{problem.NotFound, fmt.Sprintf("there is no %s %s: try %s", s.noun(), textfile.Quote(name), choices)}
}

// saved returns the owner's layouts, or refuses a game that has none.
func (s Shelf) saved(ctx context.Context) ([]game.Layout, error) {
	switch {
	case s.Game.Layouts == nil:
		return nil, refusal{problem.NotFound, s.Game.Info().Title + " has one board, and no levels or maps"}
	case s.Store == nil:
		return nil, nil
	}
	return s.Store.Layouts(ctx, s.Owner, s.gameName())
}

func (s Shelf) gameName() string { return s.Game.Info().Name }
func (s Shelf) noun() string     { return s.Game.Layouts.Noun() }

// refusal is an ErrRefused, and perhaps one of the store's errors, in its own words.
type refusal struct {
	kind error
	why  string
}

func refuse(format string, args ...any) error { return refusal{why: fmt.Sprintf(format, args...)} }

func (r refusal) Error() string        { return r.why }
func (r refusal) Is(target error) bool { return target == ErrRefused || target == r.kind }
