package game

import (
	"context"
	"math/rand/v2"
	"time"
)

// Player chooses the moves of one seat in one game, one call at a time. It may
// not count on seeing every position: moves are undone and games are resumed.
type Player interface {
	// Choose returns one of view.Moves. When ctx ends it returns promptly,
	// with its best move so far or with ctx's error.
	Choose(ctx context.Context, view View, limits Limits) (Choice, error)
}

// Limits bound a player's thinking. A zero field sets no bound, and with none
// at all the player keeps to its own pace.
type Limits struct {
	// MoveTime covers a side's whole turn, even one of several moves.
	MoveTime time.Duration
	Nodes    int64
	Depth    int
	// Clocks and Increments are indexed by seat.
	Clocks     [2]time.Duration
	Increments [2]time.Duration
	// MovesToGo is how many moves the mover must make before it gets more time.
	MovesToGo int
	// Overhead is the time that each move loses on its way to the clock.
	Overhead time.Duration
}

// Choice is a player's move, with what it thinks of its position.
type Choice struct {
	Move string
	// Chances are the points that the player expects, from 0 to 1, or nil.
	Chances *float64
	Nodes   int64
	// Depth is that of its search, if it says. Score and WinIn are then as in a Line.
	Depth, Score, WinIn int
}

// Random is the opponent that every game can offer: it plays any legal move.
func Random(seats ...Seat) Opponent {
	return Opponent{Name: "random", Seats: seats, New: func(seed uint64) Player {
		return randomPlayer{NewRand(seed)}
	}}
}

type randomPlayer struct{ rng *rand.Rand }

func (p randomPlayer) Choose(_ context.Context, view View, _ Limits) (Choice, error) {
	return Choice{Move: view.Moves[p.rng.IntN(len(view.Moves))]}, nil
}

// NewRand is the random source for a seed.
func NewRand(seed uint64) *rand.Rand {
	const stream = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(seed, stream))
}
