package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Idle is the crew that ends every turn at once.
func Idle(*rand.Rand) Crew { return idle{} }

type idle struct{}

func (idle) Act(context.Context, *hunt.Facts) hunt.Action { return hunt.Action{} }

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

// BestCrew also works out what kind of shark it faces, lies in wait for its
// next swim, and mixes its shots.
func BestCrew(rng *rand.Rand) Crew {
	return &planningCrew{weights: &bestWeights, salt: rng.Uint64(), foresee: new(detective).foresee}
}

// weights is what a crew thinks things are worth, where a tag is worth 1.
type weights struct {
	// firstBarrel and spareBarrel are in Quint's hands; afloat is one that he has
	// fired; and carried is the share that one in other hands is worth.
	firstBarrel, spareBarrel, afloat, carried float64
	// aim is for each point that a ping or a look adds to Quint's chance of a
	// hit, and insight for how finely it splits the possible cells.
	aim, insight float64
	// save, by Quint and by Hooper, and closure are at a beach that the shark is
	// sure to go for.
	save    [2]float64
	closure float64
	// These are costs for each step: of Quint and the others from the threatened
	// beaches, of an empty hand from a barrel, and of a barrel from its place.
	guard, escort, fetch, deliver float64
	// ambush is for Quint's chance of a hit next round.
	ambush float64
	// shotCost is the cost of any shot, and mix how far Quint follows a hunch rather
	// than the odds.
	shotCost, mix float64
	// alone, if set, is the weights of a Quint who has no crew.
	alone *weights
}

// The weights were fitted by simulation: tracker's to be an even match for the
// shipped maps' numbers, and best's to win against sharks of every style.
var (
	chaserWeights = weights{
		firstBarrel: 0.1, carried: 0.3,
		insight: 0.01, save: [2]float64{0.02, 0.02}, closure: 0.01,
		guard: 0.02, escort: 0.01, fetch: 0.05, deliver: 0.005, mix: 0.1,
	}
	trackerWeights = weights{
		firstBarrel: 0.32, spareBarrel: 0.06, afloat: 0.026, carried: 0.64,
		aim: 0.2, insight: 0.006, save: [2]float64{0.51, 0.11}, closure: 0.06,
		guard: 0.012, escort: 0.033, fetch: 0.071, deliver: 0.038, shotCost: 0.16, mix: 0.01,
		// With nobody to ping or look for him, his shots are his only questions.
		alone: &weights{
			firstBarrel: 0.32, spareBarrel: 0.03, afloat: 0.07, save: [2]float64{0.51},
			guard: 0.007, fetch: 0.071, shotCost: 0.02, mix: 0.01,
		},
	}
	bestWeights = weights{
		firstBarrel: 0.22, spareBarrel: 0.1, afloat: 0.15, carried: 0.6,
		aim: 0.95, insight: 0.22, save: [2]float64{0.04, 0.06}, closure: 0.13,
		guard: 0.024, escort: 0.015, fetch: 0.06, deliver: 0.04, ambush: 0.8, shotCost: 0.015, mix: 0.45,
	}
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

// planningCrew lets each member plan his own actions, afresh at every step.
type planningCrew struct {
	weights *weights
	salt    uint64
	foresee func(context.Context, *hunt.Facts) outlook
	// outlook holds for as long as nothing is learnt, which would replace the
	// facts' list of possible cells that begins at basis.
	outlook outlook
	basis   *hunt.Spot
}

func (c *planningCrew) Act(ctx context.Context, f *hunt.Facts) hunt.Action {
	if f.Crew.Size == 1 && c.weights.alone != nil {
		c.weights = c.weights.alone
	}
	if basis := &f.Possible[0]; basis != c.basis {
		c.outlook, c.basis = c.foresee(ctx, f), basis
	}
	// Whatever helps Quint comes before his actions, and the rest after them.
	var later hunt.Action
	for member := hunt.Member(f.Crew.Size - 1); member >= hunt.Quint; member-- {
		if f.Hands[member].Actions == 0 {
			continue
		}
		switch plan := c.plan(f, member); {
		case plan.first.Verb == hunt.End:
		case plan.helps || member == hunt.Quint:
			return plan.first
		default:
			later = plan.first
		}
	}
	return later
}

func chase(_ context.Context, f *hunt.Facts) outlook {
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

func track(_ context.Context, f *hunt.Facts) outlook {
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
		total += threat[i]
	}
	for i := range threat {
		threat[i] /= total
	}
	return threat
}
