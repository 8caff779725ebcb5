package app

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/games/jaws"
	"parlor/internal/store"
	"parlor/internal/store/memory"
	"parlor/internal/store/sqlite"
)

func (r rig) progress(caller Caller) progress.Progress {
	r.Helper()
	sum, err := r.Progress(r.ctx, caller, progress.Calendar{})
	r.must(err)
	return sum
}

func (r rig) today(caller Caller) map[string]progress.Daily {
	r.Helper()
	today, err := r.Today(r.ctx, caller, progress.Calendar{})
	r.must(err)
	return today
}

func (r rig) seated(seating Seating, err error) Seating {
	r.Helper()
	r.must(err)
	return seating
}

// myTurn waits for the computer.
func (r rig) myTurn(v *Visit) table.Snapshot {
	r.Helper()
	now := v.View()
	for now.Outcome == nil && len(now.Moves) == 0 {
		now = r.did(v.table.Await(r.ctx, v.seat(), now.Rev))
	}
	return now
}

// playOut makes the move that pick chooses until the game is over.
func (r rig) playOut(v *Visit, pick func(moves []string) string) table.Snapshot {
	r.Helper()
	for {
		now := r.myTurn(v)
		if now.Outcome != nil {
			return now
		}
		r.did(v.Move(now.Rev, pick(now.Moves)))
	}
}

func lastMove(moves []string) string { return moves[len(moves)-1] }

func TestALossIsRatedOnceWhateverBecomesOfTheGame(t *testing.T) {
	r := run(t, Private())
	deleted := r.create(ann, against("level:3"))
	r.did(r.sit(ann, deleted).Resign())
	r.must(r.Delete(r.ctx, ann, deleted.ID))

	reopened := r.create(ann, against("level:3"))
	v := r.sit(ann, reopened)
	r.did(v.Undo(r.playOut(v, lastMove).Rev))
	r.myTurn(v)
	r.did(v.Resign())

	var file bytes.Buffer
	r.must(r.Export(r.ctx, ann, nil, &file, r.must))
	r.must(errorOf(r.Import(r.ctx, bo, &file)))

	first := r.progress(ann)
	r.same([]int{first.Ratings["ataxx"].Games, r.progress(bo).Ratings["ataxx"].Games}, []int{2, 0})
	r.same(r.progress(ann).Ratings["ataxx"].History, first.Ratings["ataxx"].History)
	earned, err := r.Earned(r.ctx, ann, reopened.ID)
	r.must(err)
	r.same(earned.Unrated, "A game with a hint or an undo is not rated.")
	r.refused(errorOf(r.Earned(r.ctx, bo, reopened.ID)), "no_saved_game")
}

func TestAFairMatchFollowsTheRating(t *testing.T) {
	r := run(t, Shared())
	var opponents []string
	for range 2 {
		v := r.sit(ann, r.seated(r.FairMatch(r.ctx, ann, FairMatch{Game: "boop"})))
		opponents = append(opponents, r.did(v.Resign()).Seats[1].Player)
	}
	r.same(opponents, []string{"rating:1000", "rating:830"})

	hunt := r.sit(ann, r.seated(r.FairMatch(r.ctx, ann, FairMatch{Game: "jaws", Seat: jaws.Shark})))
	r.same(r.did(hunt.Resign()).Setup.Layout.Name, "High Season")
	r.same(r.progress(ann).Ratings["jaws:shark"].Games, 1)
	r.refused(errorOf(r.FairMatch(r.ctx, ann, FairMatch{Game: "boop", Seat: 2})), "bad_field")
}

func TestAnyStopCanBeStartedAndARematchTriesItAgain(t *testing.T) {
	r := run(t, Private())
	for _, b := range games.All() {
		trail, err := r.Quest(r.ctx, ann, b.Info().Name)
		r.must(err)
		for _, stop := range trail.Stops() {
			v := r.sit(ann, r.seated(r.StartStop(r.ctx, ann, trail.Game, stop.ID)))
			r.same([]any{v.Seats(), r.did(v.Resign()).Seats[stop.Seat.Other()].Player}, []any{[]game.Seat{stop.Seat}, stop.Opponent.Name})
		}
	}
	v := r.sit(ann, r.seated(r.StartStop(r.ctx, ann, "boop", "first-pounce")))
	earned, err := r.Earned(r.ctx, ann, r.seated(v.Rematch(r.ctx)).ID)
	r.must(err)
	r.same([]any{earned.Stop.ID, earned.Feats, r.progress(ann).Ratings["boop"].Games}, []any{"first-pounce", []bool{false, false, false}, 0})
	r.refused(errorOf(r.StartStop(r.ctx, ann, "boop", "cellar")), "no_such_stop")
}

func TestTheDailyHuntDealsTheSameCardsHoweverItIsPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var dealt [2][]string
		for i, pick := range []func([]string) string{
			func([]string) string { return "end" },
			func(moves []string) string {
				return moves[max(slices.IndexFunc(moves, func(m string) bool { return strings.Contains(m, "move") }), 0)]
			},
		} {
			r := run(t, Shared())
			r.create(ann, against("random")) // This Parlor's own seeds are used up differently.
			end := r.playOut(r.sit(ann, r.seated(r.StartDaily(r.ctx, ann, "jaws", progress.Calendar{}))), pick)
			dealt[i] = slices.DeleteFunc(end.History, func(line string) bool { return !strings.HasPrefix(line, "news") && !strings.HasPrefix(line, "start") })
			r.same([]any{r.today(ann)["jaws"].Result, r.progress(ann).Streak}, []any{"it got away", 1})
		}
		if !slices.Equal(dealt[0][:5], dealt[1][:5]) {
			t.Errorf("one hunt had %q, and the other %q", dealt[0], dealt[1])
		}
	})
}

func TestTwoTabsShareTheDaysHuntAndOnlyItsFirstEndCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := run(t, Shared())
		var tabs [2]Seating
		var starting sync.WaitGroup
		for i := range tabs {
			starting.Go(func() { tabs[i], _ = r.StartDaily(r.ctx, ann, "jaws", progress.Calendar{}) })
		}
		starting.Wait()
		r.same([]string{tabs[1].ID, r.today(ann)["jaws"].GameID}, []string{tabs[0].ID, tabs[0].ID})

		r.did(r.sit(ann, tabs[1]).Resign())
		r.must(r.Delete(r.ctx, ann, tabs[0].ID))
		r.same([]any{r.today(ann)["jaws"].Done, r.today(ann)["jaws"].GameID}, []any{true, ""})
		time.Sleep(time.Second)
		again := r.seated(r.StartDaily(r.ctx, ann, "jaws", progress.Calendar{}))
		r.same(r.seated(r.StartDaily(r.ctx, ann, "jaws", progress.Calendar{})).ID, again.ID)
		earned, err := r.Earned(r.ctx, ann, again.ID)
		r.same([]any{earned.Daily == nil, err}, []any{true, nil})

		r.refused(errorOf(r.StartDaily(r.ctx, ann, "jaws", progress.Calendar{Date: "2000-01-05"})), "not_today")
		r.refused(errorOf(r.StartDaily(r.ctx, ann, "boop", progress.Calendar{})), "no_daily_game")
	})
}

func TestOnlyTheDaysOwnPuzzleKeepsTheStreak(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := run(t, Shared())
		restartAfter := func(away time.Duration) {
			r.Close()
			time.Sleep(away)
			r = runWith(t, Options{Store: r.store, Games: games.All(), Policy: Shared()})
		}
		b, _ := games.All().Find("boop")
		solve := func(of time.Time, calendar progress.Calendar) Tried {
			p, asked := b.Puzzles.Daily(of), Try{Calendar: calendar}
			for i := 0; i < len(p.Solution); i += 2 {
				asked.Moves = append(asked.Moves, p.Solution[i])
			}
			tried, err := r.TryPuzzle(r.ctx, ann, "boop", p.ID, asked)
			r.must(err)
			return tried
		}
		lastWeek := time.Now().AddDate(0, 0, -7)
		solve(lastWeek, progress.Calendar{})
		solve(lastWeek, progress.Calendar{Date: lastWeek.Format(time.DateOnly)})
		r.same(r.progress(ann).BestStreak, 0)
		for want := 1; want <= 7; want++ {
			tried := solve(time.Now(), progress.Calendar{})
			r.same([]any{tried.Daily.Result, r.progress(ann).Streak, len(tried.Medals)}, []any{"solved at the first try", want, want / 7})
			restartAfter(day)
		}
		restartAfter(100 * day)
		r.same([]int{r.progress(ann).Streak, r.progress(ann).BestStreak}, []int{0, 7})
	})
}

func lostGames(count int) (lost []store.Game) {
	for i := range count {
		g := store.Game{ID: fmt.Sprint("lost", i), Game: "boop", Seats: [2]store.Seat{annSeat, {Kind: store.Computer, Player: "level:2"}}}
		g.Outcome = game.Resigned(game.First)
		g.Complete(time.UnixMilli(int64(i)))
		lost = append(lost, g)
	}
	return lost
}

type fullDisk struct{ store.Store }

func (fullDisk) AddFacts(context.Context, store.Owner, map[string]json.RawMessage) error {
	return store.ErrFull
}

func TestGamesFromBeforeCountEvenIfNothingCanBeWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := memory.New().Open()
		r := runWith(t, Options{Store: fullDisk{data}, Games: games.All()})
		r.must(data.Create(r.ctx, ann.Owner, lostGames(450)...))
		r.same([]any{r.progress(ann).Ratings["boop"].Games, r.progress(ann).CatchingUp}, []any{450, false})
		r.must(r.Delete(r.ctx, ann, "lost7"))
	})
}

// BenchmarkProgress compares asking for progress with listing the same 20,000 games.
func BenchmarkProgress(b *testing.B) {
	ctx := b.Context()
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	data, err := sqlite.Open(ctx, b.TempDir())
	must(err)
	defer data.Close()
	must(data.Create(ctx, ann.Owner, lostGames(20_000)...))
	parlor, err := New(ctx, Options{Store: data, Games: games.All()})
	must(err)
	defer parlor.Close()
	for sum := (progress.Progress{CatchingUp: true}); sum.CatchingUp; {
		sum, err = parlor.Progress(ctx, ann, progress.Calendar{})
		must(err)
	}
	b.Run("progress", func(b *testing.B) {
		for b.Loop() {
			must(errorOf(parlor.Progress(ctx, ann, progress.Calendar{})))
		}
	})
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			must(errorOf(parlor.List(ctx, ann, Filter{})))
		}
	})
}
