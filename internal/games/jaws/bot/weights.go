package bot

import (
	"math"
	"math/rand/v2"

	"parlor/internal/games/jaws/hunt"
)

// weights are what a crew thinks things are worth, where a tag is worth 1.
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
	// season, if set, takes their place on a map with rules of its own, by crew size.
	season [3]*weights
	// wander is the most by which chance raises the worth of a post.
	wander float64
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
		// A quick Quint has more shots to choose from, and is choosier and less regular.
		season: [3]*weights{seasonTracker(0.3), seasonTracker(0.29), seasonTracker(0.17)},
	}
	bestWeights = weights{
		firstBarrel: 0.22, spareBarrel: 0.1, afloat: 0.15, carried: 0.6,
		aim: 0.95, insight: 0.22, save: [2]float64{0.04, 0.06}, closure: 0.13,
		guard: 0.024, escort: 0.015, fetch: 0.06, deliver: 0.04, ambush: 0.8, shotCost: 0.015,
	}
)

func seasonTracker(shotCost float64) *weights {
	return &weights{
		firstBarrel: 0.32, spareBarrel: 0.06, afloat: 0.026, carried: 0.64,
		aim: 0.2, insight: 0.006, save: [2]float64{0.51, 0.22}, closure: 0.06,
		guard: 0.012, escort: 0.033, fetch: 0.071, deliver: 0.038, shotCost: shotCost, mix: 0.3,
	}
}

// suiting picks the weights for a game.
func (w *weights) suiting(f *hunt.Facts) *weights {
	if season := w.season[f.Crew.Size-1]; season != nil && !f.Map.Classic() {
		return season
	}
	if w.alone != nil && f.Crew.Size == 1 {
		return w.alone
	}
	return w
}

// shaken is a copy in which each weight has been halved, doubled or so, at random.
func (w weights) shaken(rng *rand.Rand) *weights {
	for _, weight := range []*float64{
		&w.firstBarrel, &w.spareBarrel, &w.afloat, &w.carried, &w.aim, &w.insight, &w.save[0], &w.save[1], &w.closure,
		&w.guard, &w.escort, &w.fetch, &w.deliver, &w.ambush, &w.shotCost,
	} {
		*weight *= math.Exp(rng.NormFloat64())
	}
	w.wander, w.mix = 0.05*rng.Float64(), 0.5*rng.Float64()
	return &w
}
