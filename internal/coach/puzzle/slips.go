package puzzle

import (
	"fmt"
	"slices"

	"parlor/internal/coach"
	"parlor/internal/game"
)

// MaxSlips is how many of a player's blunders are kept for each game.
const MaxSlips = 50

// Slip is a blunder from a player's own game.
type Slip struct {
	// Game is the id of the game, and Ply the move's number in it.
	Game     string `json:"game"`
	Ply      int    `json:"ply"`
	Position string `json:"position"`
	Played   string `json:"played"`
	Better   string `json:"better"`
}

// Remember puts the blunders that some seats made in a game before the slips
// already kept. A position is kept once, and the oldest go to make room.
func Remember(kept []Slip, id string, review coach.Review, seats []game.Seat) []Slip {
	var slips []Slip
	add := func(slip Slip) {
		if len(slips) < MaxSlips && !slices.ContainsFunc(slips, func(s Slip) bool { return s.Position == slip.Position }) {
			slips = append(slips, slip)
		}
	}
	for _, j := range review.Moves {
		if j.Verdict == coach.Blunder && slices.Contains(seats, j.Seat) {
			add(Slip{Game: id, Ply: j.Ply, Position: j.Position, Played: j.Move, Better: j.Best})
		}
	}
	for _, slip := range kept {
		add(slip)
	}
	return slips
}

// Own makes puzzles of a player's slips, leaving out any that the rules refuse.
func (b Book) Own(slips []Slip) []Puzzle {
	const difficulty = 3 // Nothing is proved of them, so nothing is graded.
	puzzles := []Puzzle{}
	if b.Deduction != nil {
		return puzzles
	}
	for _, slip := range slips[:min(len(slips), MaxSlips)] {
		state, err := b.start(Puzzle{Position: slip.Position})
		if err != nil || !slices.Contains(state.Moves(), slip.Played) || !slices.Contains(state.Moves(), slip.Better) {
			continue
		}
		id := "own-" + b.idOf(state.View(game.Spectator))
		if slices.ContainsFunc(puzzles, func(p Puzzle) bool { return p.ID == id }) {
			continue
		}
		puzzles = append(puzzles, Puzzle{
			ID: id, Position: slip.Position, Turn: state.Turn(), Theme: "your blunder",
			Goal: Goal{Kind: Improve, Moves: 1}, Difficulty: difficulty, Solution: []string{slip.Better}, Slip: &slip,
			Text: fmt.Sprintf("You played a %s here. Find a better move for %s.", b.name(slip.Played), b.Tutor.Rules.Info().Seats[state.Turn()]),
		})
	}
	return puzzles
}
