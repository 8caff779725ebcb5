package puzzle

import (
	"context"
	"math/rand/v2"

	"parlor/internal/game"
)

// Deduction sets the puzzles of a game with secrets, which has no position to
// write down and no engine to search one.
type Deduction interface {
	// Find plays one game, and looks in it for what a book of count puzzles lacks.
	Find(ctx context.Context, rng *rand.Rand, have []Puzzle, count int) (Puzzle, bool)
	Check(Puzzle) error
	// Try gives nothing of the answer away, unless it is found or the solver is aided.
	Try(p Puzzle, tries []string, aided bool) (Attempt, error)
}

// Story is the game that leads up to a deduction, with its own copy of the layout.
type Story struct {
	Setup game.Setup `json:"setup"`
	Moves []string   `json:"moves"`
}

// Advice is the next step of a deduction.
type Advice struct {
	Move  string   `json:"move"`
	Text  string   `json:"text"`
	Cells []string `json:"cells"`
}

// Posed are the shipped puzzles as a solver may see them.
func (b Book) Posed() []Puzzle {
	var posed []Puzzle
	for _, p := range b.Shipped() {
		if p.Story != nil {
			p.Story, p.Solution = nil, []string{}
		}
		posed = append(posed, p)
	}
	return posed
}
