package example

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// In Pebbles the seats take one to three from a pile, and the last pebble wins.
const fullPile = 10

const lastPebble game.Ending = "last_pebble"

var takes = []string{"one", "two", "three"}

type rules struct{}

func (rules) Info() game.Info {
	return game.Info{Name: "pebbles", Title: "Pebbles", Seats: [2]string{"North", "South"}}
}

func (rules) Start(setup game.Setup) (game.State, error) {
	if setup.Variant != "" || setup.Layout.Data != "" {
		return nil, game.ErrBadVariant.Saying("there are no variants or layouts in Pebbles")
	}
	if setup.Position == "" {
		return pile{Left: fullPile}, nil
	}
	var p pile
	_, err := fmt.Sscanf(setup.Position, "%d %d", &p.Left, &p.Mover)
	if err != nil || p.Left < 0 || p.Left > fullPile || !p.Mover.Plays() {
		return nil, game.ErrBadPosition.Saying("%.20q is no position: give 0 to %d pebbles and the seat to move", setup.Position, fullPile)
	}
	return p, nil
}

// pile is the state and, since nothing is hidden, the board too.
type pile struct {
	Left  int       `json:"left"`
	Mover game.Seat `json:"mover"`
}

func (p pile) Turn() game.Seat { return p.Mover }

func (p pile) Moves() []string { return slices.Clone(takes[:p.most()]) }

func (p pile) most() int { return min(len(takes), p.Left) }

func (p pile) take(count int) pile { return pile{p.Left - count, p.Mover.Other()} }

func (p pile) Play(move string) (game.State, game.Step, error) {
	if p.Left == 0 {
		return nil, game.Step{}, game.ErrOver
	}
	count := 1 + slices.Index(p.Moves(), strings.ToLower(strings.TrimSpace(move)))
	if count == 0 {
		return nil, game.Step{}, game.ErrIllegalMove.Saying("take %s", prose.List(p.Moves(), "or"))
	}
	text := fmt.Sprintf("%s takes %d.", rules{}.Info().Seats[p.Mover], count)
	events := []game.Event{{Kind: "took", Seat: p.Mover, Count: count}}
	return p.take(count), game.OpenStep(takes[count-1], text, events), nil
}

func (p pile) Outcome() *game.Outcome {
	if p.Left > 0 {
		return nil
	}
	return game.Win(p.Mover.Other(), lastPebble, "the last pebble was taken")
}

func (p pile) View(viewer game.Seat) game.View {
	return game.View{
		Position: fmt.Sprint(p.Left, p.Mover),
		Turn:     p.Mover,
		Moves:    game.MovesFor(viewer, p),
		Outcome:  p.Outcome(),
		Board:    p,
	}
}
