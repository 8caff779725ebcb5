// Package box is all that one game brings to Parlor: the game itself, and the
// extras that are written against other contracts. Each game packs its own.
package box

import (
	"slices"

	"parlor/internal/coach"
	"parlor/internal/coach/opening"
	"parlor/internal/coach/puzzle"
	"parlor/internal/engine/neural"
	"parlor/internal/game"
	"parlor/internal/quest"
)

// Box is a game with its extras. One that the game lacks is nil.
type Box struct {
	game.Game
	// Tutor gives hints and reviews.
	Tutor    coach.Tutor
	Puzzles  *puzzle.Book
	Openings *opening.Spec
	Quest    quest.Book
	// Neural is the engine's network, which self-play can train.
	Neural   *neural.Spec
	Terminal Terminal
}

// Boxes are the games on offer.
type Boxes []Box

// Find returns the box of that name, in any case, or game.ErrNoSuchGame.
func (b Boxes) Find(name string) (Box, error) {
	i, err := b.Games().Index(name)
	if err != nil {
		return Box{}, err
	}
	return b[i], nil
}

// Names are the games' names in commands and routes.
func (b Boxes) Names() []string { return b.Games().Names() }

// Games are the games without their extras.
func (b Boxes) Games() game.List {
	games := make(game.List, len(b))
	for i := range b {
		games[i] = b[i].Game
	}
	return games
}

// Where are the boxes that pass a test.
func (b Boxes) Where(test func(Box) bool) Boxes {
	return slices.DeleteFunc(slices.Clone(b), func(box Box) bool { return !test(box) })
}
