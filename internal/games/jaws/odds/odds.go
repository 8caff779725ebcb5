// Package odds is how sharks choose their swims, and so where one probably is.
// The heat map, the coach and the computer players all weigh cells by it. It
// works from the public facts alone.
package odds

import (
	"slices"

	"parlor/internal/games/jaws/hunt"
)

// Suspect is a state that the shark may be in.
type Suspect struct {
	hunt.Shark
	// weights has, by style, the chance that it is in this state and of that style.
	weights shares
}

// Chance is that of the shark being in this state.
func (s Suspect) Chance() (chance float64) {
	for _, weight := range s.weights {
		chance += weight
	}
	return chance
}

// Suspects has every state that the shark can be in, with chances that add up to 1.
type Suspects []Suspect

// Of is the possible cells, each with its odds of holding the shark.
func Of(f *hunt.Facts) hunt.Belief { return Suspicion(f).Belief() }

// Belief adds up the suspects on each cell.
func (s Suspects) Belief() hunt.Belief {
	belief := make(hunt.Belief, 0, len(s))
	for _, suspect := range s {
		belief = belief.Add(suspect.Cell, hunt.Past(suspect.Spent), suspect.Chance())
	}
	return belief.Normalise()
}

// Suspicion infers the shark's style and its state together from the reports.
func Suspicion(f *hunt.Facts) Suspects {
	if f.Last == nil {
		return spread(f.Possible, priors(f.Map))
	}
	return after(f.Last).within(f)
}

// Heard is the odds as they stood just after a report.
func Heard(evidence *hunt.Evidence) hunt.Belief { return after(evidence).Belief() }

// after is the suspects just after a report, which are worked out once.
func after(evidence *hunt.Evidence) Suspects {
	if known, ok := evidence.Memo.Load().(Suspects); ok {
		return known
	}
	// Among more cells than this no shot is worth taking, so the work is saved.
	const mostCells = 120
	before := &evidence.Before
	earlier := Suspicion(before)
	var next Suspects
	if len(before.Possible) > mostCells {
		next = spread(before.Follow(before.Possible, evidence.Report), earlier.styles())
	} else {
		next = earlier.follow(Assess(before), evidence.Report)
	}
	evidence.Memo.Store(next)
	return next
}

// styles is the chance of each, wherever the shark is.
func (s Suspects) styles() (chances shares) {
	for _, suspect := range s {
		for t, weight := range suspect.weights {
			chances[t] += weight
		}
	}
	return chances
}

// spread makes suspects of a belief, each with the same chances of the styles.
func spread(belief hunt.Belief, styles shares) (suspects Suspects) {
	for _, spot := range belief {
		pasts := spot.Pasts.List()
		for _, spent := range pasts {
			suspect := Suspect{Shark: hunt.Shark{Cell: spot.Cell, Spent: spent}}
			for t, share := range styles {
				suspect.weights[t] = share * spot.Chance / float64(len(pasts))
			}
			suspects = append(suspects, suspect)
		}
	}
	return suspects
}

func (s Suspects) follow(situation *Situation, report hunt.Report) (next Suspects) {
	mix, sign := s.mix(situation), situation.SignOf(report)
	for i, suspect := range s {
		options := mix.options[i]
		if !slices.ContainsFunc(options, func(option Option) bool { return option.Sign == sign }) {
			continue
		}
		suspect.swim(situation, options, func(way Way, weights shares) {
			if way.Sign != sign {
				return
			}
			shark := suspect.After(way.Swim)
			i := slices.IndexFunc(next, func(other Suspect) bool { return other.Shark == shark })
			if i < 0 {
				i, next = len(next), append(next, Suspect{Shark: shark})
			}
			for t, weight := range weights {
				next[i].weights[t] += weight
			}
		})
	}
	return next.hedge().normalise(priors(situation.Map))
}

// hedge spreads some of the searching shark's weight evenly, since such a one
// goes where it is least expected.
func (s Suspects) hedge() Suspects {
	const hedging = 0.3
	even := s.styles()[searching] / float64(len(s))
	for i := range s {
		s[i].weights[searching] += hedging * (even - s[i].weights[searching])
	}
	return s
}

// swim visits each of a suspect's ways, with the chance by style that it is the
// shark and takes it.
func (s Suspect) swim(situation *Situation, options []Option, visit func(Way, shares)) {
	chances := make([]float64, len(styles)*len(options))
	for t, st := range styles {
		if s.weights[t] > 0 {
			st.chances(situation, s.Shark, options, chances[t*len(options):])
		}
	}
	for i, option := range options {
		weights := s.weights
		for t := range weights {
			weights[t] *= chances[t*len(options)+i]
		}
		visit(option.Way, weights)
	}
}

// Expect visits the shark's likely next swims, each with its chance.
func (s Suspects) Expect(situation *Situation, visit func(way Way, chance float64)) {
	// Suspects less likely than this are not worth the work.
	const faint = 0.01
	likely := slices.DeleteFunc(slices.Clone(s), func(suspect Suspect) bool { return suspect.Chance() < faint })
	for i, options := range likely.mix(situation).options {
		likely[i].swim(situation, options, func(way Way, weights shares) {
			visit(way, Suspect{weights: weights}.Chance())
		})
	}
}

// within keeps those on the cells that are still possible.
func (s Suspects) within(f *hunt.Facts) Suspects {
	return slices.DeleteFunc(slices.Clone(s), func(suspect Suspect) bool { return f.Possible.Chance(suspect.Cell) == 0 }).normalise(priors(f.Map))
}

// normalise also lets a shark change its ways, and leaves no state quite ruled out.
func (s Suspects) normalise(priors shares) Suspects {
	const drift, floor = 0.01, 1e-6
	total := 0.0
	for _, suspect := range s {
		total += suspect.Chance()
	}
	for i := range s {
		chance := s[i].Chance() / total
		for t, prior := range priors {
			s[i].weights[t] = (1-drift-floor)*s[i].weights[t]/total + (drift*chance+floor/float64(len(s)))*prior
		}
	}
	return s
}
