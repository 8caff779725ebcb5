package game

import "context"

// Workshop makes layouts, and makes them fair. The same seed always
// gives the same result.
type Workshop interface {
	// Generate makes a layout that can be played at once, though its numbers are
	// a guess until it is balanced. An error says which sizes are allowed.
	Generate(seed uint64, width, height int) (Layout, error)
	// Complete fills in what a drawn layout lacks, drops what no longer fits the
	// drawing and keeps the rest. The result may still have Problems, if only
	// redrawing can mend them, and its Warnings say what could not be done.
	Complete(layout Layout, seed uint64) (Layout, error)
	// Balance proposes fair numbers for a valid layout by playing games on it.
	// It calls progress, if not nil, with a total that does not change, and
	// stops with ctx's error.
	Balance(ctx context.Context, layout Layout, seed uint64, progress func(done, total int)) (Balanced, error)
}

// Balanced is a layout with fair numbers, and how it played with them.
type Balanced struct {
	Layout Layout `json:"layout"`
	// Trials has one for each variant that the layout offers.
	Trials []Trial `json:"trials"`
}

// Trial counts the results of games between two well matched computer players.
type Trial struct {
	Variant string `json:"variant"`
	Games   int    `json:"games"`
	// Wins is indexed by seat.
	Wins  [2]int `json:"wins"`
	Draws int    `json:"draws"`
}
