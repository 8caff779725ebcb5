package bot

import (
	"context"
	"math"
	"math/rand/v2"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Drifter takes any swim that eats, or else any that keeps up the lure.
func Drifter(rng *rand.Rand) Shark { return scripted{rng, drift, 0.5} }

// Router eats all that it can and heads for the next meal, whoever is watching.
func Router(rng *rand.Rand) Shark { return scripted{rng, route, 0.4} }

// Cunning weighs each meal against how much it would tell the crew.
func Cunning(rng *rand.Rand) Shark { return scripted{rng, scheme, 0.25} }

// judge scores a swim from one cell to another that brings a given report.
type judge func(w *situation, from, to seamap.Cell, report hunt.Report) float64

// scripted is a shark that starts anywhere and takes the swim that it scores
// highest, after adding some noise.
type scripted struct {
	rng   *rand.Rand
	judge judge
	noise float64
}

func (s scripted) Start(_ context.Context, f *hunt.Facts) seamap.Cell {
	return f.Possible[s.rng.IntN(len(f.Possible))].Cell
}

func (s scripted) Swim(_ context.Context, f *hunt.Facts, from seamap.Cell) seamap.Swim {
	w := assess(f)
	return bestOf(f.Swims(from, seamap.NoPower), func(swim seamap.Swim) float64 {
		return s.judge(w, from, swim.End, f.ReportOf(swim)) + s.noise*s.rng.Float64()
	})
}

func drift(w *situation, from, to seamap.Cell, report hunt.Report) float64 {
	switch {
	case len(report.Kills()) > 0:
		return 2
	case w.lure(to) >= w.lure(from):
		return 1
	default:
		return 0
	}
}

func route(w *situation, _, to seamap.Cell, report hunt.Report) float64 {
	return 10*float64(len(report.Kills())) + w.lure(to)
}

func scheme(w *situation, _, to seamap.Cell, report hunt.Report) float64 {
	size := float64(len(w.deduced(report)))
	risk := 0.0
	if w.inRange(to) {
		risk = min(1, 0.5*float64(1+w.Crew.Size)/size)
	}
	worth := appetite(w, to, report, risk) + 0.15*math.Log(size)
	if len(report.Barrels()) > 0 {
		worth -= 0.1
	}
	return worth
}

// evade is no opponent of ours, but it is how a thoughtful person plays the
// shark: away from the obvious cell.
func evade(w *situation, _, to seamap.Cell, report hunt.Report) float64 {
	return appetite(w, to, report, w.danger(report, to))
}

// appetite sets a swim's meal, and the promise of the next, against its risk.
func appetite(w *situation, to seamap.Cell, report hunt.Report, risk float64) float64 {
	const winning = 1000
	eaten, needed := float64(len(report.Kills())), float64(w.Crew.Kills-w.Toll)
	if eaten >= needed {
		return winning
	}
	hunger := 0.6 + needed/float64(w.Crew.Rounds-w.Round+1)
	return (eaten+0.2*w.lure(to))*hunger - risk*float64(3+2*w.Tags)
}
