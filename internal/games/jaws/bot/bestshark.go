package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// BestShark plays out the rounds that could follow each of its likely swims for
// as long as it may, and draws at random among those that come out near the top.
// It plays to win: a draw is worth nothing to it.
func BestShark(rng *rand.Rand) Shark { return bestShark{rng} }

type bestShark struct{ rng *rand.Rand }

const (
	// sharkBreadth is the number of ways that are played out, and sharkDepth the
	// rounds that follow each.
	sharkBreadth = 16
	sharkDepth   = 2
)

// Start takes the best of a few cells, so that the crew cannot guess it.
func (s bestShark) Start(_ *Budget, f *hunt.Facts) seamap.Cell {
	const tries = 6
	situation := odds.Assess(odds.UsualNews(*f))
	order := s.rng.Perm(len(f.Possible))
	return f.Possible[odds.BestOf(order[:min(tries, len(order))], func(i int) (best float64) {
		shark := hunt.Shark{Cell: f.Possible[i].Cell}
		for _, way := range situation.Choices(shark) {
			best = max(best, situation.Estimate(shark, way)[0].Shark)
		}
		return best
	})].Cell
}

// raceSwims races some options, each with a head start, until the budget is spent
// or the choice is settled. A playout measures how far one is better than it looked.
func raceSwims(budget *Budget, s *odds.Situation, shark hunt.Shark, options []odds.Option, starts []float64, seed uint64) *race {
	r := &race{play: func(i, n int) float64 {
		return newPlayout(budget, s.Facts, shark, seed+uint64(n)).swim(s, options[i].Way, sharkDepth)[s.Tags].Shark - options[i].Chance()
	}}
	for _, start := range starts {
		r.enter(start)
	}
	for open := true; open && !budget.spent(); {
		open = r.step()
	}
	return r
}

// drawOptions puts a shark's options in a random order, in which each comes first
// as often as the mix says. For each it gives how far the draw favoured it, as a
// chance of winning. A way that wins at once is the only option.
func drawOptions(s *odds.Situation, shark hunt.Shark, rng *rand.Rand) (options []odds.Option, favour []float64) {
	// The log of the share that is given to an option that the mix leaves out, if
	// it looks as good as any.
	const outside = -5
	all := odds.Mixed(s).Options(shark)
	top := odds.BestOf(all, func(o odds.Option) float64 { return o.Chance() })
	if s.Wins(top.Way) {
		return []odds.Option{top}, []float64{0}
	}
	temperature := odds.Temperature(top.Chance())
	order, drawn := make([]int, len(all)), make([]float64, len(all))
	for i, option := range all {
		share := math.Max(math.Log(option.Share), outside+(option.Chance()-top.Chance())/temperature)
		order[i], drawn[i] = i, temperature*(share-math.Log(rng.ExpFloat64()))
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(drawn[b], drawn[a]) })
	for _, i := range order[:min(len(order), sharkBreadth)] {
		options, favour = append(options, all[i]), append(favour, drawn[i])
	}
	return options, favour
}

func (s bestShark) Swim(budget *Budget, f *hunt.Facts, shark hunt.Shark) seamap.Swim {
	situation := odds.Assess(f)
	options, favour := drawOptions(situation, shark, s.rng)
	return options[raceSwims(budget, situation, shark, options, favour, s.rng.Uint64()).leader()].Swim
}
