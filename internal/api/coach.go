package api

import (
	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
)

// Hinted answers POST /api/games/{id}/hint.
type Hinted struct {
	// Rev is the revision of the view that the hint is for.
	Rev int `json:"rev"`
	coach.Hint
}

// Reviewing is one line of the answer to POST /api/games/{id}/review. Lines
// with done and total come first, and then one with a result or an error.
type Reviewing struct {
	Done   *int          `json:"done,omitempty"`
	Total  int           `json:"total,omitempty"`
	Result *coach.Review `json:"result,omitempty"`
	Error  string        `json:"error,omitempty"`
}

// Analyse is the body of POST /api/analysis.
type Analyse struct {
	Game string `json:"game"`
	Start
	Moves []string `json:"moves,omitempty"`
	// Seconds is how long to think: 5 by default, and at most 30.
	Seconds float64 `json:"seconds,omitempty"`
	// Depth, if set, ends the analysis sooner.
	Depth int `json:"depth,omitempty"`
}

// Analysing is one line of the answer to POST /api/analysis. There is one for
// each depth, and the deepest comes again with Done set.
type Analysing struct {
	coach.Analysis
	Done bool `json:"done"`
}

// Puzzles answers GET /api/puzzles/{game}.
type Puzzles struct {
	// Puzzles are those that come with Parlor, the easiest first.
	Puzzles []puzzle.Puzzle `json:"puzzles"`
	// Daily is the id of the puzzle of the day.
	Daily string `json:"daily"`
	// Own are made from the caller's blunders in reviewed games, the latest first.
	Own []puzzle.Puzzle `json:"own"`
}

// Try is the body of POST /api/puzzles/{game}/{id}.
type Try struct {
	// Moves are all of the solver's so far, without the answers. With none, the
	// puzzle is set up.
	Moves []string `json:"moves"`
}

// Tried answers POST /api/puzzles/{game}/{id}.
type Tried struct {
	puzzle.Attempt
	// Replay has a frame for each of Moves, and the previews of what may follow.
	Replay Replay `json:"replay"`
}
