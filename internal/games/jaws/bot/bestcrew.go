package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
)

// BestCrew works out what kind of shark it faces, plays out several plans against
// sharks drawn by the odds for as long as it may, and mixes its shots.
func BestCrew(rng *rand.Rand) Crew { return &bestCrew{rng: rng, salt: rng.Uint64()} }

type bestCrew struct {
	rng  *rand.Rand
	salt uint64
	// agreed is what is left of the plan, which holds while the game is as expected.
	agreed   []hunt.Action
	expected hunt.Facts
	// outlook is that of the report heard.
	outlook outlook
	heard   *hunt.Evidence
}

const (
	// crewBreadth is the number of plans that are played out, and crewDepth the
	// rounds that follow each.
	crewBreadth = 16
	crewDepth   = 1
	// hunches is how far chance moves the log of each cell's odds.
	hunches = 0.4
	// novelty is what a plan is taken to lose by not being the usual one.
	novelty = 0.003
	// drawWorth is that of a draw to the crew, where a win is 1.
	drawWorth = 0.3
)

func (c *bestCrew) Act(budget *Budget, f *hunt.Facts) hunt.Action {
	if len(c.agreed) == 0 || !samePlace(f, &c.expected) {
		if c.heard != f.Last {
			c.outlook, c.heard = foresee(f), f.Last
			c.outlook.belief = c.withHunches(c.outlook.belief, f.Round)
		}
		search := newCrewSearch(budget, f, c.outlook.within(f), c.rng)
		c.agreed = search.plans[search.run()].actions
	}
	action := c.agreed[0]
	if c.agreed, c.expected = c.agreed[1:], *f; len(c.agreed) > 0 {
		c.expected.Do(action, hunt.NoAnswer)
	}
	return action
}

// samePlace reports whether two moments of a turn leave the crew the same choices.
func samePlace(a, b *hunt.Facts) bool {
	return a.Last == b.Last && a.Hands == b.Hands && a.Swimmers == b.Swimmers && a.Closed == b.Closed &&
		a.DockBarrels == b.DockBarrels && a.ShopBarrels == b.ShopBarrels && slices.Equal(a.Afloat, b.Afloat)
}

// withHunches tilts a belief at random, so that no shark can count on where the
// shot will fall.
func (c *bestCrew) withHunches(belief hunt.Belief, round int) hunt.Belief {
	rng := game.NewRand(c.salt + uint64(round))
	for i := range belief {
		belief[i].Chance *= math.Exp(hunches * rng.NormFloat64())
	}
	return belief
}

// crewPlan is the crew's actions as far as the next answer, or the end of the turn.
type crewPlan struct {
	actions []hunt.Action
	// then is the facts just before the last of them.
	then hunt.Facts
}

// crewSearch races the plans of crews with all sorts of weights.
type crewSearch struct {
	race
	budget   *Budget
	facts    *hunt.Facts
	outlook  outlook
	suspects odds.Suspects
	rng      *rand.Rand
	seed     uint64
	plans    []crewPlan
}

func newCrewSearch(budget *Budget, f *hunt.Facts, o outlook, rng *rand.Rand) *crewSearch {
	s := &crewSearch{budget: budget, facts: f, outlook: o, suspects: odds.Suspicion(f), rng: rng, seed: rng.Uint64()}
	s.play = s.playOutPlan
	s.consider(s.planBy(&bestWeights))
	return s
}

// run searches until the budget is spent or the choice is settled, and gives the best plan.
func (s *crewSearch) run() int {
	// A new plan is looked for after every few playouts, up to a limit.
	const playoutsEach, tries = 3, 50
	for try := 0; !s.budget.spent(); try++ {
		looking := try < tries && len(s.plans) < crewBreadth
		if looking {
			s.consider(s.planBy(bestWeights.shaken(s.rng)))
		}
		for n := 0; n < playoutsEach && !s.budget.spent(); n++ {
			if !s.step() && !looking {
				return s.leader()
			}
		}
	}
	return s.leader()
}

func (s *crewSearch) planBy(w *weights) crewPlan {
	crew, plan := &planningCrew{weights: w, outlook: s.outlook, salt: s.rng.Uint64()}, crewPlan{then: *s.facts}
	for {
		for _, action := range crew.next(s.budget, &plan.then) {
			if plan.actions = append(plan.actions, action); action.Verb == hunt.End || action.Verb.Probes() {
				return plan
			}
			plan.then.Do(action, hunt.NoAnswer)
		}
	}
}

// consider enters a plan unless another comes to the same, and gives its place.
func (s *crewSearch) consider(plan crewPlan) int {
	last := func(p crewPlan) hunt.Action { return p.actions[len(p.actions)-1] }
	if last(plan).Verb == hunt.End {
		plan.then.EndTurn()
	}
	i := slices.IndexFunc(s.plans, func(other crewPlan) bool { return last(other) == last(plan) && samePlace(&other.then, &plan.then) })
	if i < 0 {
		i = len(s.plans)
		s.plans = append(s.plans, plan)
		s.enter(-novelty * float64(min(i, 1)))
	}
	return i
}

func (s *crewSearch) playOutPlan(i, n int) float64 {
	// Successive multiples of this fall evenly, so a few sharks stand for all.
	const golden = 0.6180339887498949
	_, draw := math.Modf(float64(s.seed%1000)/1000 + golden*float64(n))
	at := 0
	for ; at+1 < len(s.suspects) && draw > s.suspects[at].Chance(); at++ {
		draw -= s.suspects[at].Chance()
	}
	p := newPlayout(s.budget, s.facts, s.suspects[at].Shark, s.seed+uint64(n))
	p.suspect(s.outlook.belief)
	crew := &planningCrew{weights: &bestWeights, outlook: s.outlook}
	risk := p.do(crew, s.plans[i].actions)
	risk += (1 - risk) * p.finishTurn(crew)
	value := p.onward(crewDepth).Risking(risk)[s.facts.Tags]
	return value.Crew + drawWorth*(1-value.Crew-value.Shark)
}
