package hunt

import "parlor/internal/games/jaws/seamap"

// Belief lists cells in reading order, each with its chance of holding the
// shark. The chances are above 0 and add up to 1.
type Belief []Spot

// Spot is one cell of a Belief.
type Spot struct {
	Cell   seamap.Cell
	Chance float64
}

// Evenly is the belief that gives each of some cells the same chance.
func Evenly(cells []seamap.Cell) Belief {
	belief := make(Belief, len(cells))
	for i, cell := range cells {
		belief[i] = Spot{cell, 1 / float64(len(cells))}
	}
	return belief
}

// Gather makes a Belief from weights that are indexed by Cell.
func Gather(weights []float64) Belief {
	belief := make(Belief, 0, 8)
	for cell, weight := range weights {
		if weight > 0 {
			belief = append(belief, Spot{seamap.Cell(cell), weight})
		}
	}
	return belief.normalise()
}

func (b Belief) normalise() Belief {
	total := 0.0
	for _, spot := range b {
		total += spot.Chance
	}
	for i := range b {
		b[i].Chance /= total
	}
	return b
}

// Follow moves a belief on by one report, counting every swim that fits alike.
func (f *Facts) Follow(belief Belief, report Report) Belief {
	var weights [seamap.Cells]float64
	for _, spot := range belief {
		for _, swim := range f.Map.Swims(spot.Cell) {
			if f.ReportOf(swim) == report {
				weights[swim.End()] += spot.Chance
			}
		}
	}
	return Gather(weights[:f.Map.Span()])
}

// Foresee gives, for each report that the next swim could bring, what the crew
// would then deduce.
func (f *Facts) Foresee() map[Report]Belief {
	weights := map[Report][]float64{}
	var last Report
	var row []float64
	for _, spot := range f.Possible {
		for _, swim := range f.Map.Swims(spot.Cell) {
			// Neighbouring swims mostly share a report, which saves looking it up.
			if report := f.ReportOf(swim); row == nil || report != last {
				if last, row = report, weights[report]; row == nil {
					row = make([]float64, f.Map.Span())
					weights[report] = row
				}
			}
			row[swim.End()] += spot.Chance
		}
	}
	beliefs := make(map[Report]Belief, len(weights))
	for report, row := range weights {
		beliefs[report] = Gather(row)
	}
	return beliefs
}

// Keep is the belief given that the shark's cell passes a test.
func (b Belief) Keep(test func(seamap.Cell) bool) Belief {
	kept := make(Belief, 0, len(b))
	for _, spot := range b {
		if test(spot.Cell) {
			kept = append(kept, spot)
		}
	}
	return kept.normalise()
}

// Chance is the chance that the shark is on a cell.
func (b Belief) Chance(cell seamap.Cell) float64 {
	low, high := 0, len(b)
	for low < high {
		if middle := (low + high) / 2; b[middle].Cell < cell {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low < len(b) && b[low].Cell == cell {
		return b[low].Chance
	}
	return 0
}

// Cells lists where the shark can be.
func (b Belief) Cells() []seamap.Cell {
	cells := make([]seamap.Cell, len(b))
	for i, spot := range b {
		cells[i] = spot.Cell
	}
	return cells
}
