// Package coach turns the computer's play into teaching: hints, reviews,
// analysis and the choice of an opponent. Each game's tutor supplies the words.
package coach

import (
	"context"
	"errors"

	"parlor/internal/game"
)

// Tutor teaches one game. It is safe for concurrent use, and gives the same
// answer to the same question. When ctx ends it returns ctx's error.
type Tutor interface {
	// Hint advises the seat to move, from that seat's view alone.
	Hint(ctx context.Context, view game.View) (Hint, error)
	// Review judges the moves made from start, calling progress after each.
	Review(ctx context.Context, start game.State, moves []string, progress func(done, total int)) (Review, error)
}

// ErrNoMove refuses a hint for a view whose viewer has nothing to play.
var ErrNoMove = errors.New("it is not your turn, so there is no move to hint at")

// Hint is advice in two steps: Look first, and then the rest.
type Hint struct {
	Look Look   `json:"look"`
	Move string `json:"move"`
	// Text is a sentence that gives the move, and Cells are those that it goes from and to.
	Text  string   `json:"text"`
	Cells []string `json:"cells"`
	// Events are what the move would do. A game with secrets gives none.
	Events []game.Event `json:"events,omitempty"`
	Reason string       `json:"reason"`
	// Chances are the points that the mover can then expect, from 0 to 1. A game
	// with secrets gives its odds in the reason instead.
	Chances *float64 `json:"chances,omitempty"`
	// Proved is set if the result is certain. The reason then says so.
	Proved *Proved `json:"proved,omitempty"`
}

// Look says where to look without giving the move away.
type Look struct {
	Cells []string `json:"cells"`
	Text  string   `json:"text"`
}

// Review is a game judged. A game with secrets has Shots and Rounds in place of Moves.
type Review struct {
	Moves []Judgement `json:"moves"`
	// Accuracy is each seat's, from 0 to 100.
	Accuracy *[2]float64 `json:"accuracy,omitempty"`
	// Chances are First's winning chances before any move.
	Chances *float64     `json:"chances,omitempty"`
	Shots   []Shot       `json:"shots,omitempty"`
	Rounds  []RoundNotes `json:"rounds,omitempty"`
	// Nodes were spent on each position, if an engine judged them.
	Nodes int64 `json:"nodes,omitempty"`
	// Summary is the review in a sentence or two.
	Summary string `json:"summary"`
}

// Judgement is one move, beside the best that the search found.
type Judgement struct {
	// Ply counts from 1.
	Ply  int       `json:"ply"`
	Seat game.Seat `json:"seat"`
	Move string    `json:"move"`
	// Name is the move in words: "jump from a7 to c5".
	Name string `json:"name"`
	// Best is Move unless there was a better.
	Best       string       `json:"best"`
	BestEvents []game.Event `json:"best_events"`
	// Loss is the winning chances that the move gave up, from 0 to 1.
	Loss    float64 `json:"loss"`
	Verdict Verdict `json:"verdict" jsonschema:"enum=best,enum=good,enum=inaccuracy,enum=mistake,enum=blunder"`
	// Forced is set if there was no other move.
	Forced bool `json:"forced,omitempty"`
	// Chances are First's winning chances after the move.
	Chances float64 `json:"chances"`
	// Proved is set if the game goes on after the move, and its result is certain.
	Proved *Proved `json:"proved,omitempty"`
	// Position is the one that the move was made in, to try again from.
	Position string `json:"position"`
	// Reason says why Best is better. It is empty if Best is Move.
	Reason string `json:"reason,omitempty"`
}

// Shot is a guess at a hidden piece, beside the best guess that was on offer.
type Shot struct {
	Ply    int    `json:"ply"`
	Round  int    `json:"round"`
	Move   string `json:"move"`
	Target string `json:"target"`
	// Chance is that of a hit, from 0 to 1, on what the shooter knew.
	Chance     float64 `json:"chance"`
	Hit        bool    `json:"hit"`
	BestTarget string  `json:"best_target"`
	BestChance float64 `json:"best_chance"`
}

// RoundNotes judge one round of a game with secrets.
type RoundNotes struct {
	Round int `json:"round"`
	// Ply is the hidden move that opens the round's play, and EndPly its last move.
	Ply    int    `json:"ply"`
	EndPly int    `json:"end_ply"`
	Notes  []Note `json:"notes"`
}

// Note judges one decision, on what its seat knew then.
type Note struct {
	Seat    game.Seat `json:"seat"`
	Ply     int       `json:"ply"`
	Topic   string    `json:"topic" jsonschema:"enum=swim,enum=ping,enum=shot,enum=save,enum=position"`
	Verdict Verdict   `json:"verdict" jsonschema:"enum=best,enum=good,enum=inaccuracy,enum=mistake,enum=blunder"`
	// Text is a sentence or two, and Cells are those that it speaks of.
	Text  string   `json:"text"`
	Cells []string `json:"cells"`
}

// Verdict names the size of a loss.
type Verdict string

// The verdicts, from the kindest.
const (
	Best       Verdict = "best"
	Good       Verdict = "good"
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// The least loss that earns each verdict.
const (
	inaccuracyLoss = 0.05
	mistakeLoss    = 0.10
	blunderLoss    = 0.15
)

// VerdictOn names a loss of winning chances.
func VerdictOn(loss float64) Verdict {
	switch {
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	case loss > 0:
		return Good
	default:
		return Best
	}
}

// Sound reports whether a move with this verdict needs no correction.
func (v Verdict) Sound() bool { return v == Best || v == Good }
