package bot

import (
	"cmp"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// AppraiseSwim searches for the best swim, and says how much of its chance of
// winning the shark gave up by the one that it made.
func AppraiseSwim(budget *Budget, f *hunt.Facts, shark hunt.Shark, made seamap.Swim) (best seamap.Swim, loss float64) {
	situation := odds.Assess(f)
	options, way := odds.Mixed(situation).Options(shark), situation.WayOf(made)
	taken := options[slices.IndexFunc(options, func(o odds.Option) bool {
		return o.Sign == way.Sign && o.End == way.End && o.Power == way.Power
	})]
	slices.SortStableFunc(options, func(a, b odds.Option) int { return cmp.Compare(b.Chance(), a.Chance()) })
	options = slices.Insert(options[:min(len(options), sharkBreadth)], 0, taken)
	chances := make([]float64, len(options))
	for i, option := range options {
		chances[i] = option.Chance()
	}
	search := raceSwims(budget, situation, shark, options, chances, uint64(f.Round))
	leader := search.leader()
	return options[leader].Swim, max(0, search.retry(leader, 0)+options[leader].Chance()-taken.Chance())
}

// AppraisePlan does the same for the crew's actions as far as an answer, or the
// end of their turn.
func AppraisePlan(budget *Budget, f *hunt.Facts, made []hunt.Action) (best []hunt.Action, loss float64) {
	search := newCrewSearch(budget, f, foresee(f), game.NewRand(uint64(f.Round)))
	plan := crewPlan{actions: made, then: *f}
	for _, action := range made[:len(made)-1] {
		plan.then.Do(action, hunt.NoAnswer)
	}
	taken := search.consider(plan)
	leader := search.run()
	return search.plans[leader].actions, max(0, search.retry(leader, taken))
}

// retry measures what one choice gains on another in fresh playouts, since those
// that made it the leader flatter it.
func (r *race) retry(choice, other int) (gain float64) {
	const playouts = 32
	for n := 0; n < playouts && choice != other; n++ {
		gain += r.play(choice, 2*mostPlayouts+n) - r.play(other, 2*mostPlayouts+n)
	}
	return gain / playouts
}
