package coach

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// Prover is a game's Prove. It is nil for a game that has none.
type Prover func(game.View) *game.Proof

// Proved is a result that holds against every defence.
type Proved struct {
	Winner game.Seat `json:"winner"`
	// Text says so in a sentence: "Proved: Coral wins within 7 moves."
	Text string `json:"text"`
}

// settle gives the best line that a search found its true worth, if the prover
// can show what the search could not. A won position's line is then the proof's.
func (prove Prover) settle(view game.View, best game.Line) (_ game.Line, proved bool) {
	if best = candid(best); best.WinIn != 0 || prove == nil {
		return best, best.WinIn != 0
	}
	switch proof := prove(view); {
	case proof == nil:
		return best, false
	case proof.Winner == view.Turn:
		return game.Line{Moves: proof.Moves, Chances: 1}, true
	default:
		return game.Line{Moves: best.Moves}, true
	}
}

// provedBy puts the best line of a position into words, once it has been settled.
// A search may not have found the shortest win, so its length is only a bound.
func provedBy(info game.Info, mover game.Seat, best game.Line) *Proved {
	winner, moves := mover, turns(best.WinIn)
	if best.Chances == 0 {
		winner, moves = mover.Other(), -best.WinIn/2
	}
	how := ", whatever " + info.Seats[winner.Other()] + " does"
	if moves > 0 {
		how = " within " + prose.Count(moves, "move")
	}
	return &Proved{winner, fmt.Sprintf("Proved: %s wins%s.", info.Seats[winner], how)}
}

// slim is the least chance that is not none.
const slim = 0.001

// candid makes a line's chances 0 or 1 exactly when the search has forced its result.
func candid(line game.Line) game.Line {
	switch {
	case line.WinIn > 0:
		line.Chances = 1
	case line.WinIn < 0:
		line.Chances = 0
	default:
		line.Chances = min(max(line.Chances, slim), 1-slim)
	}
	return line
}
