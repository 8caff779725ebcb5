// Package catalog lists Parlor's games. It is the only package that imports
// all of their rules.
package catalog

import (
	"fmt"
	"strings"

	"parlor/internal/game"
)

// Catalog is a list of games.
type Catalog []game.Game

// All is every game that Parlor ships.
func All() Catalog {
	var all Catalog
	for _, b := range boxes() {
		all = append(all, b.game)
	}
	return all
}

// Find returns the game of that name, in any case.
func (c Catalog) Find(name string) (game.Game, error) {
	for _, g := range c {
		if strings.EqualFold(g.Info().Name, name) {
			return g, nil
		}
	}
	return game.Game{}, fmt.Errorf("there is no game %q: choose from %s", name, strings.Join(c.Names(), ", "))
}

// Names are the games' names in commands and routes.
func (c Catalog) Names() []string {
	names := make([]string, len(c))
	for i, g := range c {
		names[i] = g.Info().Name
	}
	return names
}
