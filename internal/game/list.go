package game

import (
	"slices"
	"strings"

	"parlor/internal/problem"
)

// ErrNoSuchGame is a name that is not in a List.
var ErrNoSuchGame = problem.New(problem.NotFound, "no_such_game", "there is no such game")

// List is several games.
type List []Game

// Index is the place of the game of that name, in any case.
func (l List) Index(name string) (int, error) {
	i := slices.IndexFunc(l, func(g Game) bool { return strings.EqualFold(g.Info().Name, name) })
	if i < 0 {
		return i, ErrNoSuchGame.Saying("there is no game %.40q: choose from %s", name, strings.Join(l.Names(), ", "))
	}
	return i, nil
}

// Find returns the game of that name, in any case.
func (l List) Find(name string) (Game, error) {
	i, err := l.Index(name)
	if err != nil {
		return Game{}, err
	}
	return l[i], nil
}

// Names are the games' names in commands and routes.
func (l List) Names() []string {
	names := make([]string, len(l))
	for i, g := range l {
		names[i] = g.Info().Name
	}
	return names
}
