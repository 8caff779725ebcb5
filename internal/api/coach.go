package api

import "parlor/internal/coach"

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
