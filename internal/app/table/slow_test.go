package table

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// serveFor lets a long time pass at once, as if the server had run through it.
func (r *room) serveFor(d time.Duration) {
	r.Helper()
	r.must(r.hall.calendar.tally(r.Context(), r.hall.calendar.now()+d))
}

func (r *room) stored(id string) store.Game {
	r.Helper()
	g, err := r.db.Load(r.Context(), id)
	r.must(err)
	return g
}

func (r *room) left(id string, want time.Duration) {
	r.Helper()
	got, running := r.hall.TimeLeft(r.stored(id))
	r.same([]any{got, running}, []any{want, true})
}

// leftAlone is a slow game that both friends have walked away from.
func (r *room) leftAlone() string {
	t, seating := r.create(Plan{Players: [2]string{Human, Friend}, Clock: &Control{Days: 1}})
	r.join(t, seating)
	t.Close()
	t.yield()
	return t.ID()
}

func TestASlowGameGivesEachWholeTurnItsDays(t *testing.T) {
	inRoom(t, func(r *room) {
		table, seating := r.create(Plan{Players: [2]string{Human, Friend}, Clock: &Control{Days: 3}})
		r.wait(time.Minute)
		r.same(r.stored(table.ID()).Deadline, time.Duration(0))
		r.join(table, seating)
		r.serveFor(Day)
		r.play(table, "more")
		r.left(table.ID(), 2*Day)
		r.play(table, "roll")
		r.clocks(table, 3*Day.Milliseconds(), 3*Day.Milliseconds())
		r.serveFor(Day)
		r.play(table, "block") // The other's forced pass makes it a new turn.
		r.left(table.ID(), 3*Day)
		r.same(r.stored(table.ID()).Turn, new(game.Second))

		r.wait(10 * time.Minute)
		r.refused(errClaimSlow)(table.Claim(game.First))
		r.did(table.Resign(game.First))
		r.did(table.Propose(game.First, Rematch, admitAll))
		r.left(r.did(table.Propose(game.Second, Rematch, admitAll)).Rematch, 3*Day)
	})
}

func TestASlowGameEndsOnTimeInNobodysMemory(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.leftAlone()
		r.serveFor(Day - time.Minute)
		r.wait(time.Minute - time.Second)
		r.same(r.stored(id).Outcome == nil, true)
		r.wait(tallyEvery + time.Second)
		ended := r.stored(id)
		r.same([]any{ended.Outcome, ended.Deadline, ended.Turn == nil}, []any{game.OutOfTime(game.First), time.Duration(0), true})
		r.same(len(r.hall.all()), 0)
	})
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.leftAlone()
		r.wait(62 * time.Second)
		r.stop()
		terminal := NewHall(r.data.Open(), make(toys), Options{})
		r.wait(time.Minute) // Nobody can reach a game through that.
		terminal.Close()
		r.wait(30 * Day)
		r.start()
		r.wait(0)
		r.left(id, Day-62*time.Second)
		r.suspend(time.Hour)
		r.hall.uptime.now() // It wakes.
		r.wait(time.Minute)
		r.left(id, Day-122*time.Second)
	})
}

func TestServersWhoseClocksDifferCountTheSameTimeOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		id, system := r.leftAlone(), systemTime()
		ahead := NewHall(r.data.Open(), make(toys), Options{Serving: true, readTime: func() reading {
			return reading{system().wall.Add(9 * Day), system().monotonic}
		}})
		defer ahead.Close()
		r.wait(time.Minute)
		r.left(id, Day-time.Minute)
		r.stop()
		r.wait(time.Minute + time.Second)
		r.start()
		r.wait(0)
		r.left(id, Day-2*time.Minute)
	})
}

func TestAClockHasDaysOrSeconds(t *testing.T) {
	for _, control := range []Control{{Days: 2}, {Days: -1}, {Days: 1, Seconds: 60}, {Days: 7, Increment: 1}} {
		if found := problem.Of(control.check()); found == nil || found.Field != "clock.days" {
			t.Errorf("%+v gave %v", control, found)
		}
	}
}
