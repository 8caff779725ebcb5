// Package example is Pebbles, the game of docs/adding-a-game.md. Parlor does not
// ship it. Its tests put it on the list, and play it through every door.
package example

import (
	"fmt"
	"strings"

	"parlor/internal/box"
	"parlor/internal/game"
)

// Box is Pebbles.
func Box() box.Box {
	sage := game.Casting{Name: "Sage", Face: "sage", Plays: []string{"level:7", "level:8"}}
	return box.Box{
		Game: game.Game{
			Rules:     rules{},
			Diagram:   diagram,
			Endings:   []game.Ending{lastPebble},
			Events:    []game.EventKind{{Kind: "took", Always: game.Count}},
			Opponents: game.Cast(spec.Opponents(), sage),
			NewEngine: spec.Engine,
		},
		Terminal: &kit,
	}
}

func diagram(now game.View) string {
	return fmt.Sprint("1", strings.Repeat(" o", now.Board.(pile).Left))
}
