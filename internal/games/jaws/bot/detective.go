package bot

import (
	"context"
	"math"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// style is a guess at how a shark chooses: it takes each swim with a
// chance that rises with the judge's score, the more steeply the cooler it is.
type style struct {
	judge       judge
	temperature float64
	// prior is how likely it seems before anything is known.
	prior float64
}

var styles = [...]style{
	{drift, 0.3, 0.15},
	{route, 0.5, 0.15},
	{scheme, 0.15, 0.35},
	{evade, 0.3, 0.35},
}

// randomness is the chance that any shark swims at random.
const randomness = 0.06

// suspicion has, by style and then by Cell, the chance that the shark is
// of that style and on that cell.
type suspicion [len(styles)][]float64

// detective infers the shark's style and its cell together from the
// reports. It remembers its last result only to save working it out again.
type detective struct {
	evidence  *hunt.Evidence
	suspicion suspicion
}

func (d *detective) foresee(ctx context.Context, f *hunt.Facts) outlook {
	if f.PowersUsed > 0 {
		return track(ctx, f)
	}
	if d.evidence != f.Last {
		followed, ok := d.follow(ctx, f.Map, f.Last)
		if !ok {
			return track(ctx, f)
		}
		d.evidence, d.suspicion = f.Last, followed
	}
	now := d.suspicion.within(f)
	weights := make([]float64, f.Map.Span())
	for _, row := range now {
		for _, spot := range f.Possible {
			weights[spot.Cell] += row[spot.Cell]
		}
	}
	o := outlook{belief: hunt.Gather(weights)}
	o.threat = threats(f, o.belief)
	if f.Round < f.Crew.Rounds {
		o.future = 1
		if ctx.Err() == nil {
			o.lookAhead(f, now)
		}
	}
	return o
}

// follow gives the suspicion just after a report, unless time runs out.
func (d *detective) follow(ctx context.Context, c *seamap.Map, evidence *hunt.Evidence) (suspicion, bool) {
	var next suspicion
	if evidence == nil {
		for t, kind := range styles {
			next[t] = slices.Repeat([]float64{kind.prior}, c.Span())
		}
		return next, true
	}
	if evidence == d.evidence {
		return d.suspicion, true
	}
	earlier, ok := d.follow(ctx, c, evidence.Before.Last)
	if !ok || ctx.Err() != nil {
		return next, false
	}
	for t := range next {
		next[t] = make([]float64, c.Span())
	}
	before := &evidence.Before
	w := assess(before)
	earlier = earlier.within(before)
	for _, spot := range before.Possible {
		fits := func(swim seamap.Swim) bool { return before.ReportOf(swim) == evidence.Report }
		if !slices.ContainsFunc(before.Swims(spot.Cell, seamap.NoPower), fits) {
			continue
		}
		earlier.swim(w, spot.Cell, func(t int, to seamap.Cell, report hunt.Report, chance float64) {
			if report == evidence.Report {
				next[t][to] += chance
			}
		})
	}
	return next, true
}

// within keeps only the cells that are still possible, and adds up to 1.
func (s suspicion) within(f *hunt.Facts) suspicion {
	total := 0.0
	for _, row := range s {
		for _, spot := range f.Possible {
			total += row[spot.Cell]
		}
	}
	var kept suspicion
	for t, row := range s {
		kept[t] = make([]float64, len(row))
		for _, spot := range f.Possible {
			// The floor lets a shark change its ways, and rules no cell out.
			kept[t][spot.Cell] = 0.99*row[spot.Cell]/total + 0.01*spot.Chance*styles[t].prior
		}
	}
	return kept
}

// swim visits each swim from a cell, for each style, with the chance that
// the shark is such a one, is there, and takes it.
func (s suspicion) swim(w *situation, from seamap.Cell, visit func(t int, to seamap.Cell, report hunt.Report, chance float64)) {
	ways := w.ways(from)
	odds := make([]float64, len(ways))
	swims := float64(len(w.Swims(from, seamap.NoPower)))
	for t, kind := range styles {
		for i, way := range ways {
			odds[i] = kind.judge(w, from, way.swim.End, way.report) / kind.temperature
		}
		top, total := slices.Max(odds), 0.0
		for i, way := range ways {
			odds[i] = math.Exp(odds[i]-top) * way.swims
			total += odds[i]
		}
		for i, way := range ways {
			visit(t, way.swim.End, way.report, s[t][from]*((1-randomness)*odds[i]/total+randomness*way.swims/swims))
		}
	}
}

// lookAhead plays out the shark's next swim, to find which beaches it will go
// for, whether it will win, and where Quint should wait for it.
func (o *outlook) lookAhead(f *hunt.Facts, now suspicion) {
	// Cells less likely than this are not worth the work.
	const faint = 0.004
	w := assess(usualNews(*f))
	var reports []hunt.Report
	var ends [][]float64
	for _, spot := range o.belief {
		if spot.Chance < faint {
			continue
		}
		now.swim(w, spot.Cell, func(_ int, to seamap.Cell, report hunt.Report, chance float64) {
			i := slices.Index(reports, report)
			if i < 0 {
				i, reports, ends = len(reports), append(reports, report), append(ends, make([]float64, f.Map.Span()))
			}
			ends[i][to] += chance
		})
	}
	o.ambush = make([]float64, f.Map.Span())
	for beach := range o.threat {
		o.threat[beach] /= 2
	}
	for i, report := range reports {
		chance := 0.0
		for _, share := range ends[i] {
			chance += share
		}
		for beach := range hunt.Tally(report.Kills()) {
			o.threat[f.Map.BeachAt(beach)] += chance / 2
		}
		if f.Toll+len(report.Kills()) >= f.Crew.Kills {
			// The news is not certain, so there is always some hope.
			o.future -= 0.8 * chance
			continue
		}
		o.addAmbush(f, hunt.Gather(ends[i]), chance)
	}
}

// addAmbush credits each of Quint's posts with the best shot that it would give
// him after a report of some chance.
func (o *outlook) addAmbush(f *hunt.Facts, belief hunt.Belief, chance float64) {
	for post, steps := range f.Map.Distances(f.Hands[hunt.Quint].Cell) {
		if steps > hunt.QuintActions {
			continue
		}
		distances, best := f.Map.Distances(seamap.Cell(post)), 0.0
		for _, spot := range belief {
			if steps := distances[spot.Cell]; steps <= hunt.QuintActions {
				// A near shot leaves him actions to get the barrel back.
				best = max(best, spot.Chance*(1-0.06*float64(steps)))
			}
		}
		o.ambush[post] += chance * best
	}
}
