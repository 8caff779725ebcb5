package bot

import (
	"math/rand/v2"

	"parlor/internal/games/jaws/hunt"
)

// Idle is the crew that ends every turn at once.
func Idle(*rand.Rand) Crew { return idle{} }

type idle struct{}

func (idle) Act(*Budget, *hunt.Facts) hunt.Action { return hunt.Action{} }

// Chaser goes to the last kill, fires at or beside it, and fetches barrels when
// it runs out. It deduces nothing.
func Chaser(rng *rand.Rand) Crew {
	return &planningCrew{weights: &chaserWeights, salt: rng.Uint64(), foresee: chase}
}

// Tracker keeps the exact set of cells, weighted by swims, and shoots at the
// likeliest.
func Tracker(rng *rand.Rand) Crew {
	return &planningCrew{weights: &trackerWeights, salt: rng.Uint64(), foresee: track}
}

// planningCrew lets each member plan his own actions, afresh at every step.
type planningCrew struct {
	weights *weights
	salt    uint64
	foresee func(*hunt.Facts) outlook
	// outlook holds for as long as nothing is learnt, which would replace the
	// facts' list of possible cells that begins at basis.
	outlook outlook
	basis   *hunt.Spot
}

func (c *planningCrew) Act(budget *Budget, f *hunt.Facts) hunt.Action {
	if basis := &f.Possible[0]; basis != c.basis {
		c.weights, c.outlook, c.basis = c.weights.suiting(f), c.foresee(f), basis
	}
	return c.next(budget, f)[0]
}

// next is one member's actions as far as an answer, or else the end of the turn.
func (c *planningCrew) next(budget *Budget, f *hunt.Facts) []hunt.Action {
	return c.nextOf(budget, f, true, func(hunt.Member) bool { return true })
}

// nextOf is next for some of the crew. Unless they are the last to act, they only help Quint.
func (c *planningCrew) nextOf(budget *Budget, f *hunt.Facts, last bool, plays func(hunt.Member) bool) []hunt.Action {
	// Whatever helps Quint comes before his actions, and the rest after them.
	later := []hunt.Action{{}}
	for member := hunt.Member(f.Crew.Size - 1); member >= hunt.Quint; member-- {
		if f.Hands[member].Actions == 0 || !plays(member) {
			continue
		}
		plan := c.plan(budget, f, member)
		switch actions := plan.actions(*f); {
		case len(actions) == 0:
		case plan.helps || member == hunt.Quint:
			return actions
		case last:
			later = actions
		}
	}
	return later
}
