package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Snapshot is the table as a seat, or a Spectator, sees it now. To look is to
// be there: it can start a clock that was waiting for that seat.
func (t *Table) Snapshot(viewer game.Seat) Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !viewer.Plays() {
		viewer = game.Spectator
	} else if t.closed == nil {
		t.notice(viewer)
		t.carryOn()
	}
	return t.snapshot(viewer)
}

// knowledge is whose view a viewer is shown.
func (t *Table) knowledge(viewer game.Seat) game.Seat {
	switch {
	case t.over():
		return game.Referee
	case viewer.Plays():
		return viewer
	default:
		return game.Spectator
	}
}

func (t *Table) snapshot(viewer game.Seat) Snapshot {
	knows := t.knowledge(viewer)
	s := Snapshot{
		View: t.latest.view(knows),
		ID:   t.id, Game: t.saved.Game, Setup: t.saved.Setup,
		Origin: t.saved.Origin, Trial: t.saved.Origin == store.Trial,
		Rev: t.saved.Rev, Seat: viewer, Seats: SeatViews(t.saved.Seats),
		History: orEmpty(slices.Clip(t.history[knows])),
		Plies:   len(t.plies),
		Ticking: !t.since.IsZero(), Paused: t.saved.Paused, Waiting: t.waiting(),
		Offer: t.offer, Rematch: t.saved.Rematch,
		Can: t.can(viewer),
	}
	if t.saved.Outcome != nil {
		s.Outcome = t.saved.Outcome
	}
	if t.playing() != nil {
		s.Moves = []string{}
	}
	for _, seat := range game.BothSeats() {
		s.Seats[seat].Connected = t.connected(seat)
	}
	if len(t.plies) > 0 {
		s.Last = new(t.latest.ply(knows))
	}
	if t.timed() {
		left := t.clocks(time.Now())
		s.Control = &Control{Seconds: t.saved.Allowance.Seconds(), Increment: t.saved.Increment.Seconds()}
		s.ClocksMS = &[2]int64{left[game.First].Milliseconds(), left[game.Second].Milliseconds()}
	}
	for _, w := range t.watchers {
		if len(w.watch.Seats) == 0 {
			s.Spectators++
		}
	}
	if t.trouble != nil {
		s.Trouble, s.TroubleCode = t.trouble.Error(), problem.Of(problem.Ensure(t.trouble, problem.Broken, "not_saved")).Code
	}
	return s
}

// SeatViews are what everyone may know of stored seats, where nobody is connected.
func SeatViews(seats [2]store.Seat) (views [2]SeatView) {
	for i, seat := range seats {
		views[i] = SeatView{Kind: seat.Kind, Player: seat.Player, Name: seat.Name}
	}
	return views
}

func (t *Table) can(seat game.Seat) Can {
	can := Can{Offer: []Proposal{}}
	if !seat.Plays() || t.closed != nil {
		return can
	}
	_, noUndo := t.undoPoint(seat)
	playing := t.playing() == nil
	can.Undo = noUndo == nil
	can.Pause = !t.over() && !t.betweenFriends()
	can.Resign = !t.over() && !t.waiting()
	can.Hint = t.mayHint(seat) == nil
	can.Claim = playing && t.abandonedBy(seat.Other())
	for _, kind := range proposals {
		if !t.offered(seat, kind) && t.mayPropose(seat, kind) == nil {
			can.Offer = append(can.Offer, kind)
		}
	}
	return can
}
