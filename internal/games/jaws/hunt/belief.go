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
		belief[i] = Spot{cell, Past(0), 1 / float64(len(cells))}
	}
	return belief
}

// Normalise scales the chances, in place, so that they add up to 1.
func (b Belief) Normalise() Belief {
	total := 0.0
	for _, spot := range b {
		total += spot.Chance
	}
	for i := range b {
		b[i].Chance /= total
	}
	return b
}

// Add gives a cell more weight and more pasts. The belief is left unnormalised.
func (b Belief) Add(cell seamap.Cell, pasts Pasts, weight float64) Belief {
	i := b.Index(cell)
	if i == len(b) || b[i].Cell != cell {
		b = slices.Insert(b, i, Spot{Cell: cell})
	}
	b[i].Pasts |= pasts
	b[i].Chance += weight
	return b
}

// Follow moves a belief on by one report, counting every swim that fits alike.
func (f *Facts) Follow(belief Belief, report Report) Belief {
	next := make(Belief, 0, 16)
	for _, spot := range belief {
		for _, power := range Strokes(report) {
			pasts := spot.Pasts.After(power)
			for _, swim := range f.Swims(spot.Cell, power) {
				if pasts != 0 && f.ReportOf(swim) == report {
					next = next.Add(swim.End, pasts, spot.Chance)
				}
			}
		}
	}
	return next.Normalise()
}

// Keep is the belief given that the shark's cell passes a test.
func (b Belief) Keep(test func(seamap.Cell) bool) Belief {
	kept := make(Belief, 0, len(b))
	for _, spot := range b {
		if test(spot.Cell) {
			kept = append(kept, spot)
		}
	}
	return kept.Normalise()
}

// Chance is the chance that the shark is on a cell.
func (b Belief) Chance(cell seamap.Cell) float64 {
	if i := b.Index(cell); i < len(b) && b[i].Cell == cell {
		return b[i].Chance
	}
	return 0
}

// Index finds where a cell is, or would go.
func (b Belief) Index(cell seamap.Cell) int {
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
