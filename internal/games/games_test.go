package games_test

import (
	"fmt"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games"
)

func TestEveryOpponentKeepsTheContract(t *testing.T) {
	for _, g := range games.All() {
		t.Run(g.Info().Name, func(t *testing.T) { gametest.Opponents(t, g.Game) })
	}
}

// notation is a game's parser of moves or of positions, with text that it takes.
type notation struct {
	name, text string
	read       func(string) error
}

func notations() (all []notation) {
	for _, g := range games.All() {
		start, _ := g.Start(game.Setup{})
		all = append(all, notation{g.Info().Name + "/move", start.Moves()[0], func(text string) error {
			_, _, err := start.Play(text)
			return err
		}})
		if position := start.View(game.Referee).Position; position != "" {
			all = append(all, notation{g.Info().Name + "/position", position, func(text string) error {
				_, err := g.Start(game.Setup{Position: text})
				return err
			}})
		}
	}
	return all
}

func (n notation) paddedTo(size int) string { return n.text + strings.Repeat(" ", size-len(n.text)) }

func TestNotationIsReadUpToItsLimit(t *testing.T) {
	for _, n := range notations() {
		at, past := n.read(n.paddedTo(game.MaxNotation)), n.read(n.paddedTo(game.MaxNotation+1))
		if at != nil || !strings.Contains(fmt.Sprint(past), "200 characters") {
			t.Errorf("%s: at the limit %v, and past it %v", n.name, at, past)
		}
	}
}

func BenchmarkReadNotation(b *testing.B) {
	for _, n := range notations() {
		for _, size := range []int{len(n.text), min(10*len(n.text), game.MaxNotation), 1 << 20} {
			text := n.paddedTo(size)
			b.Run(fmt.Sprintf("%s/%d", n.name, size), func(b *testing.B) {
				for b.Loop() {
					if err := n.read(text); (err != nil) != (size > game.MaxNotation) {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
