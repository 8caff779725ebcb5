package coach

import (
	"context"

	"parlor/internal/game"
)

const (
	analysisLines = 3
	// maxAnalysisDepth ends the analysis of a position that has been solved.
	maxAnalysisDepth = 40
)

// Analysis is the best few lines that have been found so far.
type Analysis struct {
	Depth int   `json:"depth"`
	Nodes int64 `json:"nodes"`
	// Lines has the mover's best first. It is empty if the game is over.
	Lines []Variation `json:"lines"`
}

// Variation is a move and the play expected after it.
type Variation struct {
	Moves []string `json:"moves"`
	// Events are what the first move does.
	Events []game.Event `json:"events"`
	// Chances are First's winning chances, whoever is to move.
	Chances float64 `json:"chances"`
	// WinIn is the moves in which the mover forces a win, negative for a loss.
	WinIn int `json:"win_in,omitempty"`
}

// Analyse looks for the best three lines until ctx ends or, if it is not 0, a
// depth is reached. It calls progress at each depth, and returns the deepest.
func Analyse(ctx context.Context, engine game.Engine, state game.State, depth int, progress func(Analysis)) Analysis {
	if depth <= 0 || depth > maxAnalysisDepth {
		depth = maxAnalysisDepth
	}
	deepest := Analysis{Lines: []Variation{}}
	engine.Analyse(ctx, state.View(state.Turn()), game.Limits{Depth: depth}, analysisLines, func(found game.Analysis) {
		deepest = Analysis{Depth: found.Depth, Nodes: found.Nodes}
		for _, line := range found.Lines {
			deepest.Lines = append(deepest.Lines, variation(state, line))
		}
		progress(deepest)
	})
	return deepest
}

func variation(state game.State, line game.Line) Variation {
	seat := state.Turn()
	_, step, _ := state.Play(line.Moves[0]) // An engine's moves are legal.
	v := Variation{Moves: line.Moves, Events: step.Told[seat].Events, Chances: FirstChances(seat, line.Chances), WinIn: turns(line.WinIn)}
	if line.WinIn < 0 {
		v.WinIn = -v.WinIn
	}
	return v
}
