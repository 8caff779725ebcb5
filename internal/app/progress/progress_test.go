package progress_test

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/app/progress"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/quest/questtest"
	"parlor/internal/store"
)

const me = store.LocalOwner

var (
	boxes = games.All()
	noon  = time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)
)

func find(name string) box.Box {
	b, _ := boxes.Find(name)
	return b
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// player gathers facts, as a store would.
type player struct {
	facts progress.Facts
	games int
}

func newPlayer() *player { return &player{facts: progress.Facts{}} }

func (p *player) ledger() *progress.Ledger { return progress.Read(boxes, p.facts) }

func (p *player) progress() progress.Progress { return p.ledger().Progress(progress.DayAt(noon), noon) }

// finish judges a game that one side gave up at once, unless a change says otherwise.
func (p *player) finish(name, opponent string, won bool, changes ...func(*store.Game)) store.Game {
	p.games++
	g := store.Game{ID: strconv.Itoa(p.games), Game: name, Seats: [2]store.Seat{{Kind: store.Local, Owner: me}, {Kind: store.Computer, Player: opponent}}}
	if g.Outcome = game.Resigned(game.First); won {
		g.Outcome = game.Resigned(game.Second)
	}
	for _, change := range changes {
		change(&g)
	}
	g.Complete(noon.Add(time.Duration(p.games) * time.Minute))
	maps.Copy(p.facts, progress.Judge(boxes, g, me))
	return g
}

func (p *player) earned(g store.Game) progress.Earned { return p.ledger().Earned(find(g.Game), g, me) }

func swapped(g *store.Game) {
	g.Seats[0], g.Seats[1] = g.Seats[1], g.Seats[0]
	g.Outcome = game.Resigned(*g.Outcome.Winner)
}

func ids(medals []progress.Medal) (ids []string) {
	for _, medal := range medals {
		ids = append(ids, medal.ID)
	}
	return ids
}

func TestANewcomerHasEverythingStillToEarn(t *testing.T) {
	got := newPlayer().progress()
	same(t, slices.Sorted(maps.Keys(got.Ratings)), []string{"ataxx", "boop", "jaws", "jaws:shark"})
	for key, r := range got.Ratings {
		same(t, []any{key, r.Rating, r.Deviation, r.Games, r.Provisional}, []any{key, 1000, 350, 0, true})
		if !slices.Contains(r.Fair.Seats, r.Seat.Other()) {
			t.Errorf("%s: %s cannot take the other seat", key, r.Fair.Name)
		}
	}
	same(t, got.Ratings["boop"].Fair.Name, "rating:1000")
	same(t, []int{len(got.Medals), len(slices.Compact(slices.Sorted(slices.Values(ids(got.MedalsLeft))))), got.Streak}, []int{0, 32, 0})
	same(t, got.Quests["jaws"].Next.Number, 1)
}

func TestOnlyAnHonestGameAgainstTheComputerIsRated(t *testing.T) {
	const lopsided = "xxxxxxx/7/7/7/7/7/o6 x 0 1"
	for name, c := range map[string]struct {
		change        func(*store.Game)
		rated, medals bool
	}{
		"plain":              {func(*store.Game) {}, true, true},
		"moving second":      {swapped, true, true},
		"a shipped level":    {func(g *store.Game) { g.Setup.Layout = find("ataxx").Layouts.Shipped()[3] }, true, true},
		"a stop":             {func(g *store.Game) { g.Origin = store.AtStop("lift-off") }, false, true},
		"an unknown rival":   {func(g *store.Game) { g.Seats[1].Player = "gone" }, false, true},
		"aided":              {change: func(g *store.Game) { g.Aided = true }},
		"a position":         {change: func(g *store.Game) { g.Setup.Position = lopsided }},
		"a level of its own": {change: func(g *store.Game) { g.Setup.Layout = game.Layout{Name: "Level 1", Data: lopsided} }},
		"moves given":        {change: func(g *store.Game) { g.Given, g.Moves = 1, []store.Move{{Move: "b6"}} }},
		"imported":           {change: func(g *store.Game) { g.Origin = store.Imported }},
		"a trial":            {change: func(g *store.Game) { g.Origin = store.Trial }},
		"the computer flags": {change: func(g *store.Game) { g.Outcome = game.OutOfTime(game.Second) }},
	} {
		p := newPlayer()
		earned := p.earned(p.finish("ataxx", "rating:1000", true, c.change))
		same(t, []any{name, earned.Rating != nil, earned.Unrated == "", p.progress().Ratings["ataxx"].Games == 1, slices.Contains(ids(earned.Medals), "first-win")},
			[]any{name, c.rated, c.rated, c.rated, c.medals})
	}
}

func TestEachSideOfJawsHasItsOwnRating(t *testing.T) {
	p := newPlayer()
	p.finish("jaws", "router", false)
	change := p.earned(p.finish("jaws", "tracker", true, swapped)).Rating
	crew, shark := p.progress().Ratings["jaws"], p.progress().Ratings["jaws:shark"]
	if crew.Games != 1 || crew.Rating >= 1000 || shark.Games != 1 || shark.Rating <= 1000 {
		t.Errorf("the crew have %+v, and the shark %+v", crew, shark)
	}
	same(t, *change, progress.RatingChange{Key: "jaws:shark", Title: "Jaws, as the shark", Before: 1000, After: shark.Rating, Provisional: true})
}

func TestANewBestIsASettledRatingAboveAllBefore(t *testing.T) {
	p := newPlayer()
	var bests []int
	for i, won := range []bool{true, true, false, false, true, false, true, false, true, true, true, false, false, true, true, true, true} {
		if p.earned(p.finish("boop", "rating:1200", won)).Rating.Best {
			bests = append(bests, i+1)
		}
	}
	same(t, bests, []int{11, 16, 17})
	r := p.progress().Ratings["boop"]
	same(t, []any{r.Best, r.History[16].Rating, len(r.History), r.Provisional}, []any{r.Rating, r.Rating, 17, false})
}

func TestALongHistoryIsThinnedButKeepsItsEnds(t *testing.T) {
	p := newPlayer()
	first := p.earned(p.finish("boop", "rating:1200", true)).Rating.After
	for i := range 450 {
		p.finish("boop", "rating:1200", i%3 == 0)
	}
	r := p.progress().Ratings["boop"]
	same(t, []int{len(r.History), r.History[0].Rating, r.History[199].Rating}, []int{200, first, r.Rating})
}

// TestPlayersArePlacedWithinTwentyFairMatches draws each result by Elo's formula.
func TestPlayersArePlacedWithinTwentyFairMatches(t *testing.T) {
	runs := 200
	if testing.Short() {
		runs = 20
	}
	for _, strength := range []int{800, 1600, 2400} {
		rng, placed := game.NewRand(uint64(strength)), 0
		for range runs {
			p := newPlayer()
			for range 20 {
				fair, _ := p.ledger().Fair(find("boop"), game.First)
				p.finish("boop", fair.Name, rng.Float64() < 1/(1+math.Pow(10, float64(fair.Rating-strength)/400)))
			}
			if miss := p.progress().Ratings["boop"].Rating - strength; max(miss, -miss) <= 200 {
				placed++
			}
		}
		if t.Logf("a player of %d is placed in %d of %d runs", strength, placed, runs); placed*100 < runs*80 {
			t.Fail()
		}
	}
}

func TestMedalsForSeveralGamesGoToTheGameThatCompletesThem(t *testing.T) {
	p := newPlayer()
	play := func(want []string, times int, name, opponent string, won bool, changes ...func(*store.Game)) {
		t.Helper()
		var last store.Game
		for range times {
			last = p.finish(name, opponent, won, changes...)
		}
		shared := slices.DeleteFunc(p.earned(last).Medals, func(m progress.Medal) bool { return m.Game != "" })
		same(t, ids(shared), want)
	}
	play(nil, 1, "ataxx", "level:1", false)
	play([]string{"first-win"}, 1, "ataxx", "level:1", true)
	play(nil, 1, "boop", "level:1", true)
	play([]string{"triple-crown"}, 1, "jaws", "drifter", true)
	play(nil, 1, "boop", "level:1", false)
	play([]string{"on-a-roll"}, 5, "boop", "level:1", true)
	play(nil, 1, "boop", "rating:2000", false)
	play(nil, 3, "boop", "level:1", true)
	play([]string{"giant-killer"}, 1, "boop", "rating:2000", true)
	play([]string{"photo-finish"}, 1, "boop", "level:1", true, func(g *store.Game) { g.Allowance, g.Clocks[0] = time.Minute, time.Second })
	play([]string{"good-company"}, 1, "boop", "", false, func(g *store.Game) { g.Seats[1].Kind, g.Moves = store.Remote, make([]store.Move, 20) })
	play(nil, 200, "boop", "level:1", false)
	play([]string{"regular"}, 100-13, "boop", "level:1", true)
}

func atStop(name, id string, moves []string, outcome *game.Outcome) func(*store.Game) {
	return func(g *store.Game) {
		stop, _ := find(name).Quest.Trail().Find(id)
		if g.Origin, g.Setup = store.AtStop(id), stop.Setup; stop.Seat == game.Second {
			swapped(g)
		}
		for _, move := range moves {
			g.Moves = append(g.Moves, store.Move{Move: move})
		}
		if outcome != nil {
			g.Outcome = outcome
		}
	}
}

func TestStarsAreNewOnceAndAnAidedGameEarnsOnlyTheFirst(t *testing.T) {
	b := find("ataxx")
	stop := b.Quest.Trail().Stops()[0]
	var perfect func(*store.Game)
	for seed := uint64(0); perfect == nil; seed++ {
		if played, moves := questtest.Play(t, b, stop, "rating:2000", seed); stop.Feats[1].Done(played) && stop.Feats[2].Done(played) {
			perfect = atStop("ataxx", stop.ID, moves, &played.Outcome)
		}
	}
	p := newPlayer()
	lost := p.finish("ataxx", stop.Opponent, false, atStop("ataxx", stop.ID, nil, nil))
	aided := p.finish("ataxx", stop.Opponent, true, perfect, func(g *store.Game) { g.Aided = true })
	clean, again := p.finish("ataxx", stop.Opponent, true, perfect), p.finish("ataxx", stop.Opponent, true, perfect)
	for i, g := range []store.Game{lost, aided, clean, again} {
		earned := p.earned(g)
		same(t, earned.Feats, [][]bool{{false, false, false}, {true, false, false}, {true, true, true}, {true, true, true}}[i])
		same(t, earned.NewStars, [][]int{{}, {0}, {1, 2}, {}}[i])
		same(t, []int{earned.Stop.Stars, earned.Next.Number}, []int{3, 2})
	}
}

func TestTheNextStopFollowsTheFurthestAndThenFillsTheGaps(t *testing.T) {
	p, stops := newPlayer(), find("boop").Quest.Trail().Stops()
	win := func(number int) store.Game {
		return p.finish("boop", stops[number-1].Opponent, true, atStop("boop", stops[number-1].ID, nil, nil))
	}
	for _, c := range [][2]int{{1, 2}, {10, 11}, {3, 11}, {24, 2}} {
		win(c[0])
		same(t, p.progress().Quests["boop"].Next.Number, c[1])
	}
	for number := 2; number < 23; number++ {
		win(number)
	}
	same(t, ids(p.earned(win(23)).Medals), []string{"trailblazer"})
}

func TestAFactThatCannotBeReadSpoilsNoOther(t *testing.T) {
	p := newPlayer()
	p.finish("boop", "level:1", true)
	p.finish("chess", "level:1", true)
	p.facts["ending:x@1"], p.facts["daily:x"], p.facts["later"] = []byte(`{"at": "soon"}`), []byte(`{"kind": "solved"}`), []byte("1")
	same(t, p.progress().Ratings["boop"].Games, 1)
}
