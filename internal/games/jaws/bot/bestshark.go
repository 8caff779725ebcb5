package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// BestShark plays out the crew's reply to each of its likely swims, and then
// its own next swim, and draws random numbers among those that come out near the top.
// It plays to win: a draw is worth nothing to it.
func BestShark(rng *rand.Rand) Shark { return bestShark{rng} }

type bestShark struct{ rng *rand.Rand }

const (
	// breadth is the number of swims that are played out.
	breadth = 10
	// surprise is the chance that the crew do not do as it expects.
	surprise = 0.5
	// scatter is the most by which chance can raise a choice's worth.
	scatter = 0.4
	// travel is the kills that each point of lure is worth.
	travel = 0.3
)

func (s bestShark) Start(ctx context.Context, f *hunt.Facts) seamap.Cell {
	w := assess(usualNews(*f))
	return bestOf(f.Possible, func(spot hunt.Spot) float64 {
		if ctx.Err() != nil {
			return 0
		}
		return s.jitter(w.prospects(spot.Cell)[0])
	}).Cell
}

func (s bestShark) Swim(ctx context.Context, f *hunt.Facts, from seamap.Cell) seamap.Swim {
	type candidate struct {
		way
		worth float64
	}
	w := assess(f)
	var candidates []candidate
	for _, way := range w.ways(from) {
		if f.Toll+len(way.report.Kills()) >= f.Crew.Kills {
			return way.swim
		}
		candidates = append(candidates, candidate{way, w.estimate(way)[f.Tags]})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return bestOf(candidates[:min(len(candidates), breadth)], func(c candidate) float64 {
		if ctx.Err() != nil {
			return 0
		}
		return s.jitter(s.playOut(ctx, w, c.way))
	}).swim
}

// jitter raises a chance of winning at random, less so as the game is decided.
func (s bestShark) jitter(chance float64) float64 {
	return chance * (1 + scatter*(1-chance)*s.rng.Float64())
}

// playOut is the chance of winning after a swim and a tracker's reply to it.
func (s bestShark) playOut(ctx context.Context, w *situation, way way) float64 {
	cell := way.swim.End
	after := *w.Facts
	after.Hear(way.report)
	takeTurn(ctx, &after, Tracker(s.rng), cell)
	risk := surprise*w.danger(way.report, cell) + (1-surprise)*float64(after.Tags-w.Tags)
	if after.Round == after.Crew.Rounds {
		return (1 - risk) * hope(0, 0, 1)
	}
	return assess(usualNews(after)).prospects(cell).risking(risk)[w.Tags]
}

// chances are the shark's chances of winning, by the tags that it has taken.
type chances [hunt.TagsToWin + 1]float64

// risking is the chances before a shot that may hit.
func (c chances) risking(risk float64) chances {
	for tags := range hunt.TagsToWin {
		c[tags] += risk * (c[tags+1] - c[tags])
	}
	return c
}

// prospects are the chances of a shark that is about to swim from a cell.
func (w *situation) prospects(from seamap.Cell) (best chances) {
	for _, way := range w.ways(from) {
		for tags, chance := range w.estimate(way) {
			best[tags] = max(best[tags], chance)
		}
	}
	return best
}

// estimate is the chances after a swim, without playing anything out.
func (w *situation) estimate(way way) (c chances) {
	needed := w.Crew.Kills - w.Toll - len(way.report.Kills())
	if needed <= 0 {
		return chances{1, 1}
	}
	// The beaches as it leaves them, with a newcomer at each that is open.
	left := *w.Facts
	for _, cell := range way.report.Kills() {
		left.Swimmers[w.Map.BeachAt(cell)]--
	}
	for beach := range left.Swimmers {
		left.Swimmers[beach]++
	}
	effort := float64(needed) - travel*(lure(&left, way.swim.End)+0.5)
	for tags := range hunt.TagsToWin {
		c[tags] = hope(tags, w.Crew.Rounds-w.Round, effort)
	}
	return c.risking(w.danger(way.report, way.swim.End))
}
