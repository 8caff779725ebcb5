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

var (
	// sharkBreadth is the number of ways that are played out, and sharkDepth the
	// rounds that follow each.
	sharkBreadth = int(odds.Knob("SBREADTH", 16))
	sharkDepth   = int(odds.Knob("SDEPTH", 2))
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

// swimSearch races some of a shark's options. What a playout measures is how far
// an option is better than it looked.
type swimSearch struct {
	race
	options []odds.Option
}

func newSwimSearch(budget *Budget, s *odds.Situation, shark hunt.Shark, options []odds.Option, seed uint64) *swimSearch {
	search := &swimSearch{options: options}
	search.play = func(i, n int) float64 {
		return newPlayout(budget, s.Facts, shark, seed+uint64(n)).swim(s, options[i].Way, sharkDepth)[s.Tags].Shark - options[i].Chance()
	}
	return search
}

func (s bestShark) Swim(budget *Budget, f *hunt.Facts, shark hunt.Shark) seamap.Swim {
	situation := odds.Assess(f)
	options := odds.Mixed(situation).Options(shark)
	top := odds.BestOf(options, func(o odds.Option) float64 { return o.Chance() })
	if situation.Wins(top.Way) {
		return top.Swim
	}
	// With no playouts, the option whose share is largest after this draw is taken
	// just as often as the mix says.
	for i := range options {
		behind := (options[i].Chance() - top.Chance()) / odds.Temperature(top.Chance())
		options[i].Share = math.Max(math.Log(options[i].Share), behind-5) - math.Log(s.rng.ExpFloat64())
	}
	slices.SortStableFunc(options, func(a, b odds.Option) int { return cmp.Compare(b.Share, a.Share) })
	search := newSwimSearch(budget, situation, shark, options[:min(len(options), sharkBreadth)], s.rng.Uint64())
	for _, option := range search.options {
		search.enter(0, option.Share*odds.Temperature(top.Chance()))
	}
	for !budget.spent() && search.step() {
	}
	return options[search.leader()].Swim
}
