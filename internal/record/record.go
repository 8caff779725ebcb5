// Package record writes games down and reads them back: as PGN or, for a
// game with ReadRecord, in its own notation with the same tags in comments.
package record

import (
	"fmt"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Record is a game as a plain value.
type Record struct {
	// Game is the name of the game that was played: "ataxx".
	Game    string
	Setup   game.Setup
	Players [2]Player
	// Date is when play began, or zero if nobody knows.
	Date time.Time
	// Allowance is each seat's time, or zero in a game without clocks.
	Allowance, Increment time.Duration
	// Days is set in a slow game, where every turn has the whole Allowance, which is that long.
	Days int
	// Clocks are the time that each seat had left at the end, if that is known.
	Clocks [2]time.Duration
	// Moves are canonical, and include chance's and forced passes.
	Moves []string
	// Annotations are PGN's comments, marks and variations, if it has any. Play
	// may have gone on, or back, since they were made: see Tree.
	Annotations Tree
	// Outcome is nil if the game is unfinished. It need not follow from the
	// moves: a player may have resigned, run out of time or agreed a draw.
	Outcome *game.Outcome
	// Tags are whatever else is known, such as the Event and the Round. A Date
	// here is written in the place of the field.
	Tags map[string]string
}

// Player is who sat in a seat.
type Player struct {
	// Name is a person's name, perhaps empty, or a program's: "level:3".
	Name     string
	Computer bool
	// Remote marks a person other than the one who exported the game.
	Remote bool
}

// Replay calls visit with each move's seat and step, and returns the last state.
func (r Record) Replay(rules game.Rules, visit func(game.Seat, game.Step)) (game.State, error) {
	state, err := rules.Start(r.Setup)
	if err != nil {
		return nil, err
	}
	for i, move := range r.Moves {
		next, step, err := state.Play(move)
		if err != nil {
			return nil, fmt.Errorf("move %d, %s: %w", i+1, textfile.Quote(move), err)
		}
		visit(state.Turn(), step)
		state = next
	}
	return state, nil
}

// The results of PGN, in which the first seat is Black and is scored first.
const (
	firstWon   = "1-0"
	secondWon  = "0-1"
	drawn      = "1/2-1/2"
	unfinished = "*"
)

var colours = [2]string{"Black", "White"}

func resultOf(outcome *game.Outcome) string {
	switch {
	case outcome == nil:
		return unfinished
	case outcome.Winner == nil:
		return drawn
	case *outcome.Winner == game.First:
		return firstWon
	default:
		return secondWon
	}
}

// Extension is how the name of a file of the game's records should end.
func Extension(g game.Game) string {
	if transcribed(g) {
		return ".txt"
	}
	return ".pgn"
}

func transcribed(g game.Game) bool {
	return g.ReadRecord != nil
}
