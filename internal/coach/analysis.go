package coach

import (
	"cmp"
	"context"
	"slices"
	"sync"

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
	// Proved is set once the result is certain.
	Proved *Proved `json:"proved,omitempty"`
}

// Variation is a move and the play expected after it.
type Variation struct {
	Moves []string `json:"moves"`
	// Events are what the first move does.
	Events []game.Event `json:"events"`
	// Chances are First's winning chances, whoever is to move. Only a proof makes them 0 or 1.
	Chances float64 `json:"chances"`
	// WinIn is the moves in which the mover forces a win, negative for a loss.
	WinIn int `json:"win_in,omitempty"`
}

// Analyse looks for the best three lines until ctx ends or, if it is not 0, a
// depth is reached. It calls progress at each depth, and returns the deepest.
func Analyse(ctx context.Context, g game.Game, state game.State, depth int, progress func(Analysis)) Analysis {
	if depth <= 0 || depth > maxAnalysisDepth {
		depth = maxAnalysisDepth
	}
	view, proofs := state.View(state.Turn()), proofsFrom(state, g.Prove)
	deepest := Analysis{Lines: []Variation{}}
	g.NewEngine(game.EngineOptions{}).Analyse(ctx, view, game.Limits{Depth: depth}, analysisLines, func(found game.Analysis) {
		deepest = Analysis{Depth: found.Depth, Nodes: found.Nodes}
		lines, proved := proofs.settle(found.Lines)
		if proved {
			deepest.Proved = provedBy(g.Info(), view.Turn, lines[0])
		}
		for _, line := range lines {
			deepest.Lines = append(deepest.Lines, variation(state, line))
		}
		progress(deepest)
	})
	return deepest
}

// proofs are those of one position and of its moves, each looked for once.
type proofs struct {
	mover game.Seat
	here  func() *game.Proof
	after map[string]func() *game.Proof
}

func proofsFrom(state game.State, prove Prover) proofs {
	of := func(s game.State) func() *game.Proof {
		return sync.OnceValue(func() *game.Proof {
			if prove == nil || s.Outcome() != nil {
				return nil
			}
			return prove(s.View(game.Referee))
		})
	}
	all := proofs{state.Turn(), of(state), map[string]func() *game.Proof{}}
	for _, move := range state.Moves() {
		next, _, _ := state.Play(move) // It is legal.
		all.after[move] = of(next)
	}
	return all
}

// settle corrects a finished depth's lines by the proofs, and reports whether the result is certain.
func (p proofs) settle(found []game.Line) (lines []game.Line, proved bool) {
	here := p.here()
	lost := found[0].WinIn < 0 || here != nil && here.Winner != p.mover
	for _, line := range found {
		if line = candid(line); line.WinIn == 0 {
			switch proof := p.after[line.Moves[0]](); {
			case lost || proof != nil && proof.Winner != p.mover:
				line.Chances = 0
			case proof != nil:
				line.Chances = 1
			}
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b game.Line) int { return cmp.Compare(b.Chances, a.Chances) })
	if here != nil && !lost && lines[0].Chances < 1 {
		others := slices.DeleteFunc(lines, func(line game.Line) bool { return line.Moves[0] == here.Moves[0] })
		lines = append([]game.Line{{Moves: here.Moves, Chances: 1}}, others...)[:len(found)]
	}
	return lines, lost || lines[0].Chances == 1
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
