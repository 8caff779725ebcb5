package bot

import (
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// outlook is what a crew makes of the facts.
type outlook struct {
	// belief is where they take the shark to be.
	belief hunt.Belief
	// threat is, by beach, the chance that the shark goes for it next.
	threat [seamap.MaxBeaches]float64
	// ambush is, by Cell, Quint's chance of a hit next round from there, or nil.
	ambush []float64
	// future is the chance that the crew get another turn.
	future float64
}

func chase(f *hunt.Facts) outlook {
	o := outlook{future: 1}
	evidence := f.Last
	for evidence != nil && len(evidence.Report.Kills()) == 0 {
		evidence = evidence.Before.Last
	}
	if evidence == nil {
		return o
	}
	beach := evidence.Report.Kills()[0]
	o.threat[f.Map.BeachAt(beach)] = 1
	if evidence == f.Last {
		around := beach.Around()
		cells := slices.DeleteFunc(append(around[:], beach), func(cell seamap.Cell) bool { return !f.Map.IsSea(cell) })
		slices.Sort(cells)
		o.belief = hunt.Evenly(cells)
	}
	return o
}

func track(f *hunt.Facts) outlook {
	return outlook{belief: f.Possible, threat: threats(f, f.Possible), future: min(1, float64(f.Crew.Rounds-f.Round))}
}

// threats shares the shark's attention among the beaches, the nearer and the
// fuller taking more.
func threats(f *hunt.Facts, belief hunt.Belief) (threat [seamap.MaxBeaches]float64) {
	total := 0.0
	for i, beach := range f.Map.Beaches {
		distances := f.Map.Distances(beach.Cell)
		for _, spot := range belief {
			steps := float64(max(distances[spot.Cell], 3))
			threat[i] += spot.Chance * float64(2+min(f.Swimmers[i], 2)) / (steps * steps * steps)
		}
		threat[i] /= 1 + 10*float64(f.Panic[i])
		total += threat[i]
	}
	for i := range threat {
		threat[i] /= total
	}
	return threat
}

// within is the outlook once an answer has ruled some cells out.
func (o outlook) within(f *hunt.Facts) outlook {
	o.belief = o.belief.Keep(func(cell seamap.Cell) bool { return f.Possible.Chance(cell) > 0 })
	return o
}

// foresee goes by the odds, and plays out the shark's next swim to find which
// beaches it will go for, whether it will win, and where Quint should wait for it.
func foresee(f *hunt.Facts) outlook {
	suspects := odds.Suspicion(f)
	o := outlook{belief: suspects.Belief()}
	o.threat = threats(f, o.belief)
	if f.Round == f.Crew.Rounds {
		return o
	}
	next := odds.Assess(odds.UsualNews(*f))
	var signs []*odds.Sign
	ends := map[*odds.Sign]hunt.Belief{}
	o.future, o.ambush = 1, make([]float64, f.Map.Span())
	for beach := range o.threat {
		o.threat[beach] /= 2
	}
	suspects.Expect(next, func(way odds.Way, chance float64) {
		for beach := range hunt.Tally(way.Report.Kills()) {
			o.threat[f.Map.BeachAt(beach)] += chance / 2
		}
		if next.Wins(way) {
			// The news is not certain, so there is always some hope.
			o.future -= 0.8 * chance
			return
		}
		if ends[way.Sign] == nil {
			signs = append(signs, way.Sign)
		}
		ends[way.Sign] = ends[way.Sign].Add(way.End, 0, chance)
	})
	for _, sign := range signs {
		o.addAmbush(next.Facts, ends[sign])
	}
	return o
}

// addAmbush credits each of Quint's posts with the best shot that it would give
// him after a report, whose cells have the chance that the shark ends there with it.
func (o *outlook) addAmbush(f *hunt.Facts, ends hunt.Belief) {
	stride, most := f.Stride(hunt.Quint), f.Range(hunt.QuintActions)
	for post, steps := range f.Map.Distances(f.Hands[hunt.Quint].Cell) {
		if steps > hunt.QuintActions*stride {
			continue
		}
		distances, best := f.Map.Distances(seamap.Cell(post)), 0.0
		for _, spot := range ends {
			if steps := distances[spot.Cell]; steps <= most {
				// A near shot leaves him actions to get the barrel back.
				best = max(best, spot.Chance*(1-0.06*float64(steps)/float64(stride)))
			}
		}
		o.ambush[post] += best
	}
}
