package bot

import (
	"math"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// situation is the facts on a shark's turn, with what has been worked out from
// them so far.
type situation struct {
	*hunt.Facts
	inRange func(seamap.Cell) bool
	// lures is by Cell, and 0 until known: a lure is always negative.
	lures    []float64
	foreseen map[hunt.Report]hunt.Belief
}

// assess begins a situation.
func assess(f *hunt.Facts) *situation {
	return &situation{Facts: f, inRange: shotRange(f), lures: make([]float64, f.Map.Span())}
}

// lure says how promising a cell is for a shark: near a beach, best a full one.
func (w *situation) lure(cell seamap.Cell) float64 {
	if w.lures[cell] == 0 {
		w.lures[cell] = lure(w.Facts, cell)
	}
	return w.lures[cell]
}

func lure(f *hunt.Facts, cell seamap.Cell) float64 {
	distances := f.Map.Distances(cell)
	best := math.Inf(-1)
	for i, beach := range f.Map.Beaches {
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

// deduced is where the crew would place the shark after a report.
func (w *situation) deduced(report hunt.Report) hunt.Belief {
	if w.foreseen == nil {
		w.foreseen = w.Foresee()
	}
	return w.foreseen[report]
}

// danger is the chance of being tagged on a cell after a report, by a crew that
// mostly shoots at the likeliest cell in range.
func (w *situation) danger(report hunt.Report, cell seamap.Cell) float64 {
	const atRandom = 0.3
	if !w.inRange(cell) {
		return 0
	}
	belief := w.deduced(report)
	own := belief.Chance(cell)
	targets, odds := 0.0, 0.0
	for _, spot := range belief {
		if w.inRange(spot.Cell) {
			ratio := spot.Chance / own
			targets++
			odds += ratio * ratio * ratio * ratio
		}
	}
	// Hooper and Brody narrow the choice, and nobody wastes a barrel on a guess.
	help := 1 + 0.25*float64(w.Crew.Size-1)
	return min(1, help*(atRandom/targets+(1-atRandom)/odds)) * min(1, 8/float64(len(belief)))
}

// shotRange tells which cells Quint could hit with a fresh turn's actions.
func shotRange(f *hunt.Facts) func(seamap.Cell) bool {
	quint := f.Hands[hunt.Quint]
	from, reach := quint.Cell, int16(hunt.QuintActions)
	if quint.Barrels == 0 && f.Hands[hunt.Hooper].Barrels == 0 {
		var steps int16
		from, steps = nearest(f.Map, quint.Cell, looseBarrels(f))
		// Taking it up is an action, and so is firing at his own cell.
		if reach -= steps + 1; reach < 1 {
			reach = -1
		}
	}
	distances := f.Map.Distances(from)
	return func(cell seamap.Cell) bool { return distances[cell] <= reach }
}

// looseBarrels lists where a boat can take up a barrel.
func looseBarrels(f *hunt.Facts) []seamap.Cell {
	cells := append(make([]seamap.Cell, 0, len(f.Afloat)+seamap.MaxDocks+1), f.Afloat...)
	for i, dock := range f.Map.Docks {
		if f.DockBarrels[i] > 0 {
			cells = append(cells, dock.Cell)
		}
	}
	return cells
}

// nearest is the closest of some cells. With none, it is from itself, and Far.
func nearest(c *seamap.Map, from seamap.Cell, cells []seamap.Cell) (seamap.Cell, int16) {
	distances := c.Distances(from)
	best, steps := from, int16(seamap.Far)
	for _, cell := range cells {
		if distances[cell] < steps {
			best, steps = cell, distances[cell]
		}
	}
	return best, steps
}

// usualNews is the facts at the next swim if a typical card is drawn.
func usualNews(f hunt.Facts) *hunt.Facts {
	deck := f.Deck()
	var mean [seamap.MaxBeaches]float64
	for _, card := range deck {
		for beach, add := range f.Map.News[card].Add {
			mean[beach] += float64(add) / float64(len(deck))
		}
	}
	f.Draw(bestOf(deck, func(card int) float64 {
		likeness := 0.0
		for beach, add := range f.Map.News[card].Add {
			likeness -= math.Abs(float64(add) - mean[beach])
		}
		return likeness
	}))
	return &f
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

// way stands for all the swims from a cell that have one end and one report,
// between which nobody could tell or care.
type way struct {
	swim   seamap.Swim
	report hunt.Report
	swims  float64
}

func (w *situation) ways(from seamap.Cell) []way {
	ways := make([]way, 0, 32)
	for _, swim := range w.Swims(from, seamap.NoPower) {
		report := w.ReportOf(swim)
		i := slices.IndexFunc(ways, func(other way) bool { return other.swim.End == swim.End && other.report == report })
		if i < 0 {
			i, ways = len(ways), append(ways, way{swim: swim, report: report})
		}
		ways[i].swims++
	}
	return ways
}
