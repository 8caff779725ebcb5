package odds_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// watcher is a crew that shows its facts before each action.
type watcher struct {
	bot.Crew
	see func(*hunt.Facts)
}

func (w watcher) Act(budget *bot.Budget, f *hunt.Facts) hunt.Action {
	w.see(f)
	return w.Crew.Act(budget, f)
}

func shipped(t *testing.T, i int) *seamap.Map {
	t.Helper()
	sea, err := seamap.Shipped()[i].Map()
	if err != nil {
		t.Fatal(err)
	}
	return sea
}

func TestTheOddsAreOnExactlyThePossibleCells(t *testing.T) {
	for i := range seamap.Shipped() {
		sea, rng := shipped(t, i), game.NewRand(1)
		crew := watcher{bot.Tracker(rng), func(f *hunt.Facts) {
			belief, total := odds.Of(f), 0.0
			for _, spot := range belief {
				total += spot.Chance
			}
			same := func(a, b hunt.Spot) bool { return a.Cell == b.Cell && a.Pasts == b.Pasts && a.Chance > 0 }
			if !slices.EqualFunc(belief, f.Possible, same) || math.Abs(total-1) > 1e-9 {
				t.Fatalf("%s, round %d: the odds are %v, and the possible cells %v", sea.Name, f.Round, belief, f.Possible)
			}
		}}
		bot.Duel{Crew: crew, Shark: bot.Cunning(rng)}.Play(t.Context(), hunt.Begin(sea, sea.Crews[2]), rng)
	}
}

// TestTheOddsAreHonest pools tracker's shots, which go where most swims end, and
// so are just those that a careful shark avoids. The sample is small, so the
// bound is loose; tools/jaws measures it closely.
func TestTheOddsAreHonest(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
	sea := shipped(t, 3)
	for name, shark := range map[string]func(*rand.Rand) bot.Shark{"drifter": bot.Drifter, "router": bot.Router, "cunning": bot.Cunning} {
		var shots, hits, stated, counted float64
		for rng := game.NewRand(1); shots < 200; {
			bot.Duel{Crew: bot.Tracker(rng), Shark: shark(rng), OnShot: func(f *hunt.Facts, shot hunt.Action, answer hunt.Answer) {
				shots, stated, counted = shots+1, stated+odds.Of(f).Chance(shot.Cell), counted+f.Possible.Chance(shot.Cell)
				if answer == hunt.Tag {
					hits++
				}
			}}.Play(t.Context(), hunt.Begin(sea, sea.Crews[0]), rng)
		}
		if off := math.Abs(stated - hits); off > 0.12*shots || name == "cunning" && off > math.Abs(counted-hits)/2 {
			t.Errorf("%s: %v of %v shots hit; the odds said %.0f, and the share of swims %.0f", name, hits, shots, stated, counted)
		}
	}
}
