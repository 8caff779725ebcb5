package bot

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"parlor/internal/jaws/chart"
	"parlor/internal/jaws/hunt"
)

// BestShark plays out the crew's reply to each of its likely swims, and then
// its own next swim, and draws lots among those that come out near the top.
// It plays to win: a draw is worth nothing to it.
func BestShark(lots *rand.Rand) Shark { return bestShark{lots} }

type bestShark struct{ lots *rand.Rand }

var (
	// breadth is the number of swims that are played out.
	breadth = 10.0
	// surprise is the chance that the crew do not do as it expects.
	surprise = 0.25
	// scatter is the most by which lots can raise a swim's worth.
	scatter = 0.03
	// travel is the kills that each point of lure is worth.
	travel                        = 0.25
	watched, watchedRisk, starved = 0.5, 0.15, 0.2
)

func (s bestShark) Start(ctx context.Context, f *hunt.Facts) chart.Cell {
	w := sound(usualNews(*f))
	return bestOf(f.Possible, func(spot hunt.Spot) float64 {
		if ctx.Err() != nil {
			return 0
		}
		// The first cell matters little, and must be hard to guess.
		return w.prospects(spot.Cell)[0] * (1 + 4*scatter*s.lots.Float64())
	}).Cell
}

func (s bestShark) Swim(ctx context.Context, f *hunt.Facts, from chart.Cell) chart.Swim {
	type candidate struct {
		way
		worth float64
	}
	w := sound(f)
	var candidates []candidate
	for _, way := range w.ways(from) {
		if f.Toll+len(way.report.Kills()) >= f.Crew.Kills {
			return way.swim
		}
		candidates = append(candidates, candidate{way, w.estimate(way)[f.Tags]})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return bestOf(candidates[:min(len(candidates), int(breadth))], func(c candidate) float64 {
		if ctx.Err() != nil {
			return 0
		}
		return s.playOut(ctx, w, c.way) * (1 + scatter*s.lots.Float64())
	}).swim
}

// playOut is the chance of winning after a swim and a tracker's reply to it.
func (s bestShark) playOut(ctx context.Context, w *waters, way way) float64 {
	cell := way.swim.End()
	after := *w.Facts
	after.Hear(way.report)
	takeTurn(ctx, &after, Tracker(s.lots), cell)
	risk := surprise*w.danger(way.report, cell) + (1-surprise)*float64(after.Tags-w.Tags)
	if after.Round == after.Crew.Rounds {
		return (1 - risk) * hope(0, 0, 1)
	}
	return sound(usualNews(after)).prospects(cell).risking(risk)[w.Tags]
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
func (w *waters) prospects(from chart.Cell) (best chances) {
	for _, way := range w.ways(from) {
		for tags, chance := range w.estimate(way) {
			best[tags] = max(best[tags], chance)
		}
	}
	return best
}

// estimate is the chances after a swim, without playing anything out.
func (w *waters) estimate(way way) (c chances) {
	needed := w.Crew.Kills - w.Toll - len(way.report.Kills())
	if needed <= 0 {
		return chances{1, 1}
	}
	// The beaches as it leaves them, with a newcomer at each that is open.
	left := *w.Facts
	for _, cell := range way.report.Kills() {
		left.Swimmers[w.Chart.BeachAt(cell)]--
	}
	for beach := range left.Swimmers {
		left.Swimmers[beach]++
	}
	effort := float64(needed) - travel*(lure(&left, way.swim.End())+0.5)
	for tags := range hunt.TagsToWin {
		c[tags] = hope(tags, w.Crew.Rounds-w.Round, effort)
	}
	return c.risking(w.danger(way.report, way.swim.End()))
}

// hope is a rough chance of making some kills in the rounds left. Even a lost
// cause is worth a trifle more the nearer it comes, so the shark never gives up.
func hope(tags, rounds int, kills float64) float64 {
	row := &hopes()[tags][rounds]
	whole := min(int(kills), len(row)-2)
	part := min(kills-float64(whole), 1)
	return 0.999*(row[whole]*(1-part)+row[whole+1]*part) + 0.001*math.Exp(-kills/4)/float64(1+tags)
}

const mostRounds, mostKills = 99, 99

// hopes solves a sketch of the game in which each round finds the shark far from
// food, or feeding unwatched, or watched and so choosing how much to dare.
var hopes = sync.OnceValue(solveHopes)

func solveHopes() *[hunt.TagsToWin + 1][mostRounds + 1][mostKills + 2]float64 {
	var table [hunt.TagsToWin + 1][mostRounds + 1][mostKills + 2]float64
	for tags := hunt.TagsToWin - 1; tags >= 0; tags-- {
		for rounds := range table[tags] {
			table[tags][rounds][0] = 1
			for kills := 1; rounds > 0 && kills < len(table[tags][rounds]); kills++ {
				after := func(eaten int, risk float64) float64 {
					if eaten >= kills {
						return 1
					}
					return (1-risk)*table[tags][rounds-1][kills-eaten] + risk*table[tags+1][rounds-1][kills-eaten]
				}
				table[tags][rounds][kills] = starved*after(0, 0.02) + (1-starved-watched)*after(2, 0) +
					watched*max(after(0, 0.02), after(1, watchedRisk), after(2, 0.9))
			}
		}
	}
	return &table
}
