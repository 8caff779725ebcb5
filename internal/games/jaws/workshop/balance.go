package workshop

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/engine/yield"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// rung is a toll and a supply of barrels.
type rung struct{ kills, barrels, restock int }

// ladder climbs from terms that favour the shark to those that favour the crew.
var ladder = []rung{
	{2, 0, 6}, {3, 0, 6}, {4, 0, 5}, {5, 0, 5}, {6, 0, 4}, {6, 1, 5}, {7, 1, 5}, {8, 1, 5}, {8, 1, 4}, {9, 1, 4},
	{10, 1, 4}, {10, 2, 4}, {10, 2, 3}, {11, 2, 3}, {11, 3, 3}, {12, 3, 3}, {12, 4, 2}, {13, 5, 2}, {14, 6, 2},
	{16, 6, 2}, {18, 7, 2}, {21, 8, 2}, {25, 9, 1},
}

const (
	// Each crew plays some batches of games in search of its rung, some more to
	// trim its toll, and then fresh games with the numbers chosen, which are the
	// ones reported.
	climbs     = 5
	trims      = 5
	batchGames = 70
	proofGames = 300
	// longestSeason is the most rounds that anyone would care to play.
	longestSeason = 36
)

// yardstick is how the fairness of a map is measured.
type yardstick struct {
	// shark should win a share of its games against tracker.
	shark func(*rand.Rand) bot.Shark
	share float64
	// spare is the length of the season, as a multiple of what that shark needs.
	spare float64
}

// With panic and powers a careful shark is too much for tracker, so it plays the
// greedy one, in a season that is long enough for the careful.
var (
	classicYardstick = yardstick{bot.Cunning, 0.5, 1.05}
	seasonYardstick  = yardstick{bot.Router, 0.4, 2.4}
)

// on puts a crew on a rung, with a season in which a shark that makes so many
// kills a round has time to spare.
func (y yardstick) on(crew seamap.Crew, r rung, pace float64) seamap.Crew {
	crew.Kills = max(1, min(r.kills, int((longestSeason-1)*pace/y.spare)))
	crew.Rounds = int(min(math.Ceil(y.spare*float64(crew.Kills)/pace)+1, longestSeason))
	crew.Barrels, crew.Restock = r.barrels, r.restock
	return crew
}

// lead is below 0 if the shark won less than its share, and above if more.
func (y yardstick) lead(trial game.Trial) float64 {
	return 2 * (float64(trial.Wins[jaws.Shark])/float64(max(trial.Games, 1)) - y.share)
}

// seasonCrew is High Season's numbers, with more time on a larger map.
func seasonCrew(grid *seamap.Grid, size int) seamap.Crew {
	shipped := seamap.Shipped()
	model := shipped[slices.IndexFunc(shipped, func(d seamap.Draft) bool { return d.Name == jaws.Featured })]
	crew, side := model.Crews[size-1], math.Sqrt(float64(grid.Width*grid.Height))
	crew.Rounds = min(crew.Rounds+max(int(side)-8, 0), longestSeason)
	// Brody's shop may be further from a dock, so the docks are restocked sooner.
	crew.Restock = min(crew.Restock, 5)
	return crew
}

// usualCrew guesses a crew's numbers from the size of the map alone.
func usualCrew(grid *seamap.Grid, size int) seamap.Crew {
	crew := seamap.Crew{Size: size, Swimmers: 1}
	if size >= 2 {
		crew.HooperActions = 3
	}
	if size == 3 {
		crew.BrodyActions, crew.ShopBarrels = 3, 2
	}
	side := math.Sqrt(float64(grid.Width * grid.Height))
	return classicYardstick.on(crew, ladder[int(12+side/6)-size], 1.1-side/70)
}

// Balance looks, for each crew, for the toll, season and barrels with which
// the yardstick's shark wins its share, and few games are drawn.
func (Workshop) Balance(ctx context.Context, layout game.Layout, seed uint64, progress func(done, total int)) (game.Balanced, error) {
	draft, err := jaws.DraftOf(layout)
	if err != nil {
		return game.Balanced{}, err
	}
	c, err := draft.Map()
	if err != nil {
		return game.Balanced{}, err
	}
	s := balancing{yardstick: seasonYardstick, seaMap: c, rng: game.NewRand(seed), progress: progress, total: len(c.Crews) * ((climbs+trims)*batchGames + proofGames)}
	if c.Classic() {
		s.yardstick = classicYardstick
	}
	var trials []game.Trial
	draft.Crews = nil
	for _, crew := range c.Crews {
		r, pace := s.climb(ctx, crew)
		crew = s.trim(ctx, crew, r, pace)
		trial, _ := s.try(ctx, crew, proofGames)
		draft.Crews, trials = append(draft.Crews, crew), append(trials, trial)
	}
	if err := ctx.Err(); err != nil {
		return game.Balanced{}, err
	}
	return game.Balanced{Layout: jaws.LayoutOf(draft), Trials: trials}, nil
}

// balancing plays the games of one call of Balance.
type balancing struct {
	yardstick
	seaMap      *seamap.Map
	rng         *rand.Rand
	progress    func(done, total int)
	done, total int
}

// climb goes up or down the ladder by as much as each batch was lopsided, in
// ever smaller steps so that luck evens out. It also gives the kills a round.
func (s *balancing) climb(ctx context.Context, crew seamap.Crew) (rung, float64) {
	height, pace := float64(len(ladder)/2), 1.0
	for batch := range climbs {
		trial, measured := s.try(ctx, s.on(crew, ladder[int(math.Round(height))], pace), batchGames)
		height = min(max(height+s.lead(trial)*14/float64(batch+2), 0), float64(len(ladder)-1))
		pace += (measured - pace) / min(float64(batch+1), 2)
	}
	return ladder[int(math.Round(height))], pace
}

// trim moves the toll by one kill at a time, since fair terms may lie between
// two rungs, and keeps the least lopsided terms that it played.
func (s *balancing) trim(ctx context.Context, crew seamap.Crew, r rung, pace float64) seamap.Crew {
	pooled := map[seamap.Crew]game.Trial{}
	var tried []seamap.Crew
	for range trims {
		terms := s.on(crew, r, pace)
		batch, _ := s.try(ctx, terms, batchGames)
		all := pooled[terms]
		all.Games += batch.Games
		all.Wins[jaws.Shark] += batch.Wins[jaws.Shark]
		pooled[terms], tried = all, append(tried, terms)
		if s.lead(all) > 0 {
			r.kills = terms.Kills + 1
		} else {
			r.kills = terms.Kills - 1
		}
	}
	return slices.MinFunc(tried, func(a, b seamap.Crew) int {
		return cmp.Compare(math.Abs(s.lead(pooled[a])), math.Abs(s.lead(pooled[b])))
	})
}

// try plays some games, or fewer if ctx ends, and also gives the kills a round.
func (s *balancing) try(ctx context.Context, crew seamap.Crew, games int) (game.Trial, float64) {
	trial := game.Trial{Variant: crew.Name()}
	start := hunt.Begin(s.seaMap, crew)
	kills, rounds := 1, 1
	for ; trial.Games < games && ctx.Err() == nil; trial.Games++ {
		yield.IfDue()
		end, _ := bot.Duel{Crew: bot.Tracker(s.rng), Shark: s.shark(s.rng)}.Play(ctx, start, s.rng)
		kills, rounds = kills+end.Toll, rounds+end.Round
		switch {
		case end.CrewWon():
			trial.Wins[jaws.Crew]++
		case end.SharkWon():
			trial.Wins[jaws.Shark]++
		default:
			trial.Draws++
		}
		if s.done++; s.progress != nil && s.done%10 == 0 {
			s.progress(s.done, s.total)
		}
	}
	return trial, float64(kills) / float64(rounds)
}
