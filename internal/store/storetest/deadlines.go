package storetest

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// slowSample is a slow game that Bo has joined.
func slowSample(id string, turn game.Seat, deadline time.Duration) store.Game {
	g := Sample(id)
	g.Outcome, g.Tokens, g.Days, g.Turn, g.Deadline = nil, g.Tokens[:1], 3, &turn, deadline
	return g
}

func theUptimeOnlyRises(t *testing.T, open Opener) {
	one, other := open(), open()
	raise := func(s store.Store, atLeast, want time.Duration) {
		t.Helper()
		got, err := s.Uptime(t.Context(), atLeast)
		must(t, err)
		same(t, got, want)
	}
	raise(one, time.Hour, 0) // No game goes by it yet.
	must(t, one.Create(t.Context(), "ann", slowSample("g", game.First, time.Hour)))
	raise(one, time.Minute, time.Minute)
	raise(other, time.Second, time.Minute)
	raise(other, 2*time.Minute, 2*time.Minute)
	must(t, other.Close())
	raise(open(), 0, 2*time.Minute)
}

func gamesAreFoundByTurnAndDeadline(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	late, invited, alone := slowSample("late", game.First, time.Hour), slowSample("invited", game.First, 0), slowSample("alone", game.First, 0)
	invited.Tokens, alone.Seats[1] = Sample("").Tokens, store.Seat{Kind: store.Computer, Player: "random"}
	must(t, s.Create(ctx, "ann", late, slowSample("soon", game.Second, time.Minute), invited, alone, Sample("over")))
	same(t, load(t, s, "late"), late)
	overdue := func(uptime time.Duration, limit int, want ...string) {
		t.Helper()
		got, err := s.Overdue(ctx, uptime, limit)
		must(t, err)
		same(t, got, want)
	}
	inbox := func(owner store.Owner, want ...string) {
		t.Helper()
		listed, err := s.List(ctx, store.Query{Owner: owner, ToMove: true})
		must(t, err)
		var got []string
		for _, g := range listed {
			got = append(got, g.ID)
		}
		same(t, got, want)
	}
	overdue(time.Second, 9)
	overdue(time.Hour, 9, "soon", "late")
	overdue(time.Hour, 1, "soon")
	inbox("ann", "late")
	inbox("bo", "soon")

	late.Turn, late.Deadline = new(game.Second), 2*time.Hour
	must(t, s.Save(ctx, lease(t, s, "late"), late.Rev, late.Progress, nil))
	overdue(time.Hour, 9, "soon")
	inbox("ann")
	inbox("bo", "late", "soon")
}
