package game

import "context"

// Engine is a player at full strength that shows its thinking. It keeps what
// it has learnt between calls, and takes one call at a time.
type Engine interface {
	Player
	// Analyse looks for the best few lines until a limit is reached or ctx
	// ends; with no limits, only ctx stops it. It calls progress, if not nil,
	// as it gets deeper. Unless the game is over there is at least one line.
	// Lines begin with view.Moves, which the caller may narrow.
	Analyse(ctx context.Context, view View, limits Limits, lines int, progress func(Analysis)) Analysis
	// Forget makes the engine behave as if it were new.
	Forget()
}

// EngineOptions size an engine. A zero field takes a small default.
type EngineOptions struct {
	HashMB  int
	Threads int
	// Resident has all the engine's memory touched at once, and not on its clock.
	Resident bool
}

// Analysis is what an engine has found so far.
type Analysis struct {
	Depth int   `json:"depth"`
	Nodes int64 `json:"nodes"`
	// Lines begin with different moves, the best first.
	Lines []Line `json:"lines"`
}

// Line is a move, the play expected after it, and its worth to the mover.
type Line struct {
	Moves []string `json:"moves"`
	// Score is in the engine's own units, as engine protocols report it.
	Score int `json:"score"`
	// WinIn is the number of plies to a forced win, negative for a forced
	// loss, or 0 if the search saw neither.
	WinIn int `json:"win_in,omitempty"`
	// Chances are the points that the mover can expect, from 0 to 1.
	Chances float64 `json:"chances"`
}

// Proof is a win against every defence.
type Proof struct {
	Winner Seat
	// Plain is set if the win takes no thought: the most obvious move, every
	// time, beats every defence. The winner's Moves are then those.
	Plain bool
	// Moves are one way in which it goes, to the end of the game, with any forced passes.
	Moves []string
}
