package bot

import (
	"math/rand/v2"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// Drifter takes any swim that eats, or else any that keeps up the lure.
func Drifter(rng *rand.Rand) Shark { return scripted{rng, odds.Drift, 0.5} }

// Router eats all that it can and heads for the next meal, whoever is watching.
func Router(rng *rand.Rand) Shark { return scripted{rng, odds.Route, 0.4} }

// Cunning weighs each meal against how much it would tell the crew.
func Cunning(rng *rand.Rand) Shark { return cunning{scripted{rng, odds.Scheme, 0.25}} }

type cunning struct{ scripted }

// Swim counts cells only on a classic map. Panic and powers leave many that are
// possible and not likely, so there it has a glance at what best would search.
func (c cunning) Swim(budget *Budget, f *hunt.Facts, shark hunt.Shark) seamap.Swim {
	if f.Map.Classic() {
		return c.scripted.Swim(budget, f, shark)
	}
	const glance = 3000
	if budget.most == 0 || budget.most > glance {
		budget.most = glance
	}
	return bestShark{c.rng}.Swim(budget, f, shark)
}

// scripted is a shark that starts anywhere and takes the swim that it scores
// highest, after adding some noise.
type scripted struct {
	rng   *rand.Rand
	judge odds.Judge
	noise float64
}

func (s scripted) Start(_ *Budget, f *hunt.Facts) seamap.Cell {
	return f.Possible[s.rng.IntN(len(f.Possible))].Cell
}

func (s scripted) Swim(_ *Budget, f *hunt.Facts, shark hunt.Shark) seamap.Swim {
	situation := odds.Assess(f)
	return odds.BestOf(f.SwimsOf(shark), func(swim seamap.Swim) float64 {
		return s.judge(situation, shark, situation.WayOf(swim)) + s.noise*s.rng.Float64()
	})
}
