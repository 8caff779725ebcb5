package bot

import (
	"context"
	"math"
	"math/rand/v2"

	"parlor/internal/jaws/chart"
	"parlor/internal/jaws/hunt"
)

// lure says how promising a cell is for a shark: near a beach, best a full one.
func lure(f *hunt.Facts, cell chart.Cell) float64 {
	distances := f.Chart.Distances(cell)
	best := math.Inf(-1)
	for i, beach := range f.Chart.Beaches {
		worth := 0.5*float64(min(f.Swimmers[i], 3)) - float64(max(distances[beach.Cell], 2))
		switch {
		case beach.Cell == f.Closed:
			worth -= 6
		case f.Swimmers[i] == 0:
			worth -= 4
		}
		best = max(best, worth)
	}
	return best
}

// bestOf is the first item with the highest score. There must be an item.
func bestOf[T any](items []T, score func(T) float64) T {
	best, most := items[0], math.Inf(-1)
	for _, item := range items {
		if worth := score(item); worth > most {
			best, most = item, worth
		}
	}
	return best
}

// scripted is a shark that starts anywhere and takes the swim that it scores
// highest.
type scripted struct {
	lots *rand.Rand
	// judge prepares the scores of one turn's swims.
	judge func(f *hunt.Facts, from chart.Cell) func(chart.Swim) float64
	noise float64
}

func (s scripted) Start(_ context.Context, f *hunt.Facts) chart.Cell {
	return f.Possible[s.lots.IntN(len(f.Possible))].Cell
}

func (s scripted) Swim(_ context.Context, f *hunt.Facts, from chart.Cell) chart.Swim {
	score := s.judge(f, from)
	return bestOf(f.Chart.Swims(from), func(swim chart.Swim) float64 { return score(swim) + s.noise*s.lots.Float64() })
}

func kills(f *hunt.Facts, swim chart.Swim) int {
	report := f.ReportOf(swim)
	return len(report.Kills())
}

// Drifter takes any swim that eats, or else any that keeps up the lure.
func Drifter(lots *rand.Rand) Shark {
	return scripted{lots: lots, noise: 0.5, judge: func(f *hunt.Facts, from chart.Cell) func(chart.Swim) float64 {
		here := lure(f, from)
		return func(swim chart.Swim) float64 {
			switch {
			case kills(f, swim) > 0:
				return 2
			case lure(f, swim.End()) >= here:
				return 1
			default:
				return 0
			}
		}
	}}
}

// Router eats all that it can and heads for the next meal, whoever is watching.
func Router(lots *rand.Rand) Shark {
	return scripted{lots: lots, noise: 0.4, judge: func(f *hunt.Facts, _ chart.Cell) func(chart.Swim) float64 {
		return func(swim chart.Swim) float64 { return 10*float64(kills(f, swim)) + lure(f, swim.End()) }
	}}
}

// Cunning weighs each meal against how much it would tell the crew.
func Cunning(lots *rand.Rand) Shark { return scripted{lots: lots, noise: 0.25, judge: judgeCunningly} }

func judgeCunningly(f *hunt.Facts, _ chart.Cell) func(chart.Swim) float64 {
	needed := f.Crew.Kills - f.Toll
	hunger := 0.6 + float64(needed)/float64(f.Crew.Rounds-f.Round+1)
	quint := f.Hands[hunt.Quint]
	sizes := map[hunt.Report]float64{}
	return func(swim chart.Swim) float64 {
		report := f.ReportOf(swim)
		eaten := len(report.Kills())
		if eaten >= needed {
			return 1000
		}
		size, known := sizes[report]
		if !known {
			size = float64(len(f.Follow(f.Possible, report)))
			sizes[report] = size
		}
		worth := (float64(eaten)+0.2*lure(f, swim.End()))*hunger + 0.15*math.Log(size)
		if quint.Barrels > 0 && f.Chart.Distances(quint.Cell)[swim.End()] <= hunt.QuintActions {
			worth -= min(1, 0.5*float64(1+f.Crew.Size)/size) * float64(3+2*f.Tags)
		}
		if len(report.Barrels()) > 0 {
			worth -= 0.1
		}
		return worth
	}
}
