package table

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

func TestIncrementIsAddedWhenTheTurnPasses(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{Clock: &Control{Seconds: 60, Increment: 5}})
		r.play(table, "… more … more")
		r.clocks(table, 58_000, 60_000)
		r.play(table, "go … roll")
		r.clocks(table, 63_000, 64_000)
		r.play(table, "win … …")
		r.clocks(table, 63_000, 64_000)
	})
}

func TestTheTableFlagsWithNobodyAsking(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", &Control{Seconds: 5})
		began := time.Now()
		flagged := r.did(table.Await(r.Context(), game.First, 0))
		r.same([]any{time.Since(began), flagged.Rev}, []any{5 * time.Second, 1})
		table = r.restart(table)
		r.same(look(table).Outcome, game.OutOfTime(game.First))
		r.clocks(table, 0, 5000)
	})
}

func TestAPauseStopsTheClockAndTheComputer(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", &Control{Seconds: 10})
		r.play(table, "… go")
		r.wait(time.Second / 2)
		r.same(r.did(table.Pause(game.First)).Rev, 1)
		r.wait(time.Minute)
		table = r.restart(table)
		r.refused(problem.Conflict)(table.Move(game.First, 1, "go"))
		r.same(record(r.play(table, "… …")), "go")
		r.did(table.Resume(game.First))
		r.same(record(r.play(table, "…")), "go go")
		r.clocks(table, 9000, 8500)
	})
}

func TestDowntimeIsChargedToNoClock(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", &Control{Seconds: 600})
		r.wait(3 * time.Second)
		table = r.restart(table)
		r.clocks(table, 597_000, 600_000)

		table.Snapshot(game.First)
		r.wait(2 * time.Second)
		table.Snapshot(game.First)
		table.Close()
		r.wait(idleAfter)
		r.same(len(r.hall.tables), 0)
		r.clocks(r.open(table.ID()), 595_000, 600_000)
	})
}

func TestFriendsClocksWaitForBoth(t *testing.T) {
	inRoom(t, func(r *room) {
		table, seating := r.create(Plan{Players: [2]string{Human, Friend}, Clock: &Control{Seconds: 600}})
		r.wait(time.Minute)
		_, err := table.Join(r.Context(), "bo", seating.Invite, "", admitAll)
		r.must(err)
		watchAs(table, game.Second)
		r.wait(time.Minute)
		r.clocks(table, 600_000, 600_000)

		watchAs(table, game.First).Close() // Once begun, leaving stops nothing.
		r.wait(4 * time.Second)
		table = r.restart(table)
		watchAs(table, game.Second)
		r.wait(time.Minute)
		r.clocks(table, 596_000, 600_000)
		watchAs(table, game.First)
		r.wait(time.Second)
		r.clocks(table, 595_000, 600_000)
	})
}

func TestLagIsForgivenUpToACap(t *testing.T) {
	inRoom(t, func(r *room) {
		table, watchers := r.friends(&Control{Seconds: 2})
		watchers[game.First].Lag(200 * time.Millisecond)
		watchers[game.Second].Lag(time.Minute)
		r.play(table, "… go … go go")
		r.clocks(table, 1200, 1500)

		r.wait(1900 * time.Millisecond) // Its time is up, but its move may be on the way.
		r.play(table, "more")
		r.clocks(table, 1200, 100)
		r.wait(600 * time.Millisecond)
		r.same(look(table).Outcome, game.OutOfTime(game.Second))
	})
}
