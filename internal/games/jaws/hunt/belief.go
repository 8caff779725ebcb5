package hunt

import (
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// Belief lists cells in reading order, each with its chance of holding the
// shark. The chances are above 0 and add up to 1.
type Belief []Spot

// Spot is one cell of a Belief.
type Spot struct {
	Cell seamap.Cell
	// Pasts are the sets of powers that a shark on this cell can have spent.
	Pasts  Pasts
	Chance float64
}

// Evenly is the belief that gives each of some cells the same chance.
func Evenly(cells []seamap.Cell) Belief {
	belief := make(Belief, len(cells))
	for i, cell := range cells {
		belief[i] = Spot{cell, unspent, 1 / float64(len(cells))}
	}
	return belief
}

// Gather makes a Belief from weights that are indexed by Cell.
func Gather(weights []float64) Belief {
	belief := make(Belief, 0, 8)
	for cell, weight := range weights {
		if weight > 0 {
			belief = append(belief, Spot{Cell: seamap.Cell(cell), Chance: weight})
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

// add gives a cell more weight and more pasts. The belief is left unnormalised.
func (b Belief) add(cell seamap.Cell, pasts Pasts, weight float64) Belief {
	i := b.search(cell)
	if i == len(b) || b[i].Cell != cell {
		b = slices.Insert(b, i, Spot{Cell: cell})
	}
	b[i].Pasts |= pasts
	b[i].Chance += weight
	return b
}

// swims visits each swim that the shark could make from a spot, among those with
// some powers, with the pasts that it would then have.
func (f *Facts) swims(spot Spot, powers []seamap.Power, visit func(seamap.Swim, Pasts)) {
	for _, power := range powers {
		if pasts := spot.Pasts.After(power); pasts != 0 {
			for _, swim := range f.Swims(spot.Cell, power) {
				visit(swim, pasts)
			}
		}
	}
}

// Follow moves a belief on by one report, counting every swim that fits alike.
func (f *Facts) Follow(belief Belief, report Report) Belief {
	next := make(Belief, 0, 16)
	for _, spot := range belief {
		f.swims(spot, Strokes(report), func(swim seamap.Swim, pasts Pasts) {
			if f.ReportOf(swim) == report {
				next = next.add(swim.End, pasts, spot.Chance)
			}
		})
	}
	return next.normalise()
}

// Foresee gives, for each report that the next swim could bring, what the crew
// would then deduce.
func (f *Facts) Foresee() map[Report]Belief {
	beliefs := map[Report]*Belief{}
	var last Report
	var belief *Belief
	for _, spot := range f.Possible {
		f.swims(spot, AllStrokes, func(swim seamap.Swim, pasts Pasts) {
			// Neighbouring swims mostly share a report, which saves looking it up.
			if report := f.ReportOf(swim); belief == nil || report != last {
				if last, belief = report, beliefs[report]; belief == nil {
					belief = new(make(Belief, 0, 8))
					beliefs[report] = belief
				}
			}
			*belief = belief.add(swim.End, pasts, spot.Chance)
		})
	}
	foreseen := make(map[Report]Belief, len(beliefs))
	for report, belief := range beliefs {
		foreseen[report] = belief.normalise()
	}
	return foreseen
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
	if i := b.search(cell); i < len(b) && b[i].Cell == cell {
		return b[i].Chance
	}
	return 0
}

// search finds where a cell is, or would go.
func (b Belief) search(cell seamap.Cell) int {
	low, high := 0, len(b)
	for low < high {
		if middle := (low + high) / 2; b[middle].Cell < cell {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// Cells lists where the shark can be.
func (b Belief) Cells() []seamap.Cell {
	cells := make([]seamap.Cell, len(b))
	for i, spot := range b {
		cells[i] = spot.Cell
	}
	return cells
}
