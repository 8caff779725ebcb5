package table

import (
	"context"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// ages is longer than any clock or patience in these tests.
const ages = 10 * time.Minute

var halfAMinute = &Control{Seconds: 30}

func TestClosingTheTabStopsTheClock(t *testing.T) {
	for _, other := range []string{Human, "steady"} {
		t.Run(other, func(t *testing.T) {
			inRoom(t, func(r *room) {
				table := r.against(other, halfAMinute)
				seats := people(table.Saved().Seats)
				tab, second := watchAs(table, seats...), watchAs(table, seats...)
				second.Close()
				r.wait(5 * time.Second)
				tab.Close()
				r.play(table, "more") // A move that was on its way does not bring the player back.
				table.Close()
				r.wait(ages)

				table = r.open(table.ID())
				r.clocks(table, 25_000, 30_000)
				watchAs(table, seats...)
				r.wait(25 * time.Second)
				r.same(look(table).Outcome, game.OutOfTime(game.First))
			})
		})
	}
}

func TestASpectatorNeitherStartsAClockNorKeepsOneRunning(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.restart(r.against("steady", halfAMinute))
		spectator := watchAs(table)
		r.wait(ages)
		r.clocks(table, 30_000, 30_000)

		tab := watchAs(table, game.First)
		spectator.Close()
		r.wait(time.Second)
		watchAs(table)
		tab.Close()
		r.wait(ages)
		r.clocks(table, 29_000, 30_000)
	})
}

func TestASpectatorDoesNotStartTheComputersClock(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", halfAMinute)
		r.play(table, "go")
		table = r.restart(table)
		watchAs(table)
		r.same(record(r.play(table, "… … …")), "go go")
		r.clocks(table, 30_000, 30_000)
	})
}

func TestABotThatMakesOnlyRequestsIsFlagged(t *testing.T) {
	inRoom(t, func(r *room) {
		alone := r.against("steady", halfAMinute)
		r.did(alone.Await(r.Context(), game.First, r.play(alone, "go").Rev))
		alone.Close()

		friends, host := r.create(Plan{Players: [2]string{Human, Friend}, Clock: halfAMinute})
		r.join(friends, host)
		friends.Snapshot(game.First)
		friends.Close()

		r.wait(30 * time.Second)
		r.same([]any{look(alone).Outcome, look(friends).Outcome}, []any{game.OutOfTime(game.First), game.OutOfTime(game.First)})
	})
}

func TestABotLongSilentAtOneScreenHasLeft(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", &Control{Seconds: 600})
		watchAs(table)
		r.wait(time.Minute)
		table.Snapshot(game.First)
		r.wait(ages)
		r.clocks(table, 540_000, 600_000)
	})
}

func TestASuspensionCostsNobodyTheGame(t *testing.T) {
	for name, monotonic := range map[string]time.Duration{"a stopped process": time.Hour, "a sleep that stops the monotonic clock": 0} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, func(r *room) {
				alone := r.against("steady", halfAMinute)
				tab := watchAs(alone, game.First)
				friends, sockets := r.friends(halfAMinute)
				r.wait(10 * time.Second)
				r.suspend(monotonic)
				tab.Lag(time.Second) // It was sent before the suspension.
				r.wait(time.Minute)  // Dead sockets look open for a while.
				r.clocks(alone, 20_000, 30_000)
				r.clocks(friends, 20_000, 30_000)
				tab.Lag(0)
				r.same(look(alone).Ticking, true)

				sockets[game.First].Close()
				sockets[game.Second].Close()
				for range 2 {
					watchAs(friends, game.Second)
					r.wait(ages)
					r.refused(problem.Conflict)(friends.Claim(game.Second))
					r.clocks(friends, 20_000, 30_000)
					friends = r.restart(friends)
				}
				watchAs(friends, game.First)
				watchAs(friends, game.Second)
				r.same(look(friends).Ticking, true)
			})
		})
	}
}

func TestAPollThatOutlastsASuspensionIsNoSignOfLife(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", halfAMinute)
		ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second)
		defer cancel()
		time.AfterFunc(time.Second, func() { r.suspend(time.Hour) })
		r.same(r.did(table.Await(ctx, game.First, 0)).Ticking, false)
	})
}

func TestASuspensionDoesNotExcuseAFriendAlreadyLongGone(t *testing.T) {
	inRoom(t, func(r *room) {
		table, sockets := r.friends(nil)
		sockets[game.First].Close()
		r.wait(ages)
		r.suspend(0)
		sockets[game.Second].Lag(0)
		r.wait(2 * time.Minute)
		r.same(r.did(table.Claim(game.Second)).Outcome, game.Abandoned(game.First))
	})
}

func TestAHostWhoLeftBeforeTheFriendCameLosesNothing(t *testing.T) {
	for name, clock := range map[string]*Control{"timed": halfAMinute, "untimed": nil} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, func(r *room) {
				table, host := r.create(Plan{Players: [2]string{Friend, Human}, Clock: clock})
				watchAs(table, game.Second).Close()
				table.Snapshot(game.Second)
				r.join(table, host)
				r.play(table, "go")
				for range 2 {
					watchAs(table, game.First)
					r.wait(ages)
					r.refused(problem.Conflict)(table.Claim(game.First))
					r.same(look(table).Outcome == nil, true)
					table = r.restart(table)
				}

				watchAs(table, game.First)
				watchAs(table, game.Second).Close()
				r.wait(2 * time.Minute)
				now := table.Snapshot(game.First)
				r.same([]bool{now.Outcome != nil, now.Can.Claim}, []bool{clock != nil, clock == nil})
			})
		})
	}
}

func TestAFriendWhoGaveUpWaitingForTheHostLosesNothing(t *testing.T) {
	inRoom(t, func(r *room) {
		table, host := r.create(Plan{Players: [2]string{Friend, Human}, Clock: halfAMinute})
		r.join(table, host)
		watchAs(table, game.First).Close()
		watchAs(table, game.Second)
		r.wait(ages)
		r.refused(problem.Conflict)(table.Claim(game.Second))
		r.clocks(table, 30_000, 30_000)
	})
}

func TestWithNoClockOnlyAbsenceFromOnesOwnTurnCounts(t *testing.T) {
	inRoom(t, func(r *room) {
		table, sockets := r.friends(nil)
		sockets[game.Second].Close()
		r.wait(ages)
		r.refused(problem.Conflict)(table.Claim(game.First))
		r.play(table, "go")
		r.wait(2*time.Minute - time.Second)
		r.refused(problem.Conflict)(table.Claim(game.First))
		r.wait(time.Second)
		r.same(r.did(table.Claim(game.First)).Outcome, game.Abandoned(game.Second))
	})
}
