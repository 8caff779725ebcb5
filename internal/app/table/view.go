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
	t.lock()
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
	knows, now := t.knowledge(viewer), t.now()
	s := Snapshot{
		View: t.latest.view(knows),
		ID:   t.id, Game: t.saved.Game, Setup: t.saved.Setup,
		Origin: t.saved.Origin, Trial: t.saved.Origin == store.Trial, Rated: t.saved.Origin.Rated(),
		Rev: t.saved.Rev, Seat: viewer, Seats: SeatViews(t.box, t.saved.Seats),
		History: orEmpty(slices.Clip(t.lines[knows])),
		Plies:   len(t.plies),
		Ticking: t.clock.Running(), Paused: t.saved.Paused, Waiting: t.waiting(),
		Spectators: t.watchers.spectators() + t.elsewhere().Spectators,
		Offers:     t.offers(), Offer: t.offers().latest(), Rematch: t.saved.Rematch,
		Can: t.can(viewer, now),
	}
	if t.saved.Outcome != nil {
		s.Outcome = t.saved.Outcome
	}
	if t.playing() != nil {
		s.Moves = []string{}
	}
	for _, seat := range game.BothSeats() {
		s.Seats[seat].Connected = t.isComputer(seat) || t.presence.connected(seat, now)
	}
	t.showTeam(&s)
	if len(t.plies) > 0 {
		s.Last = new(t.latest.ply(knows))
	}
	if t.timed() {
		left := t.clock.Left(now)
		s.Control = ControlOf(&t.saved)
		s.ClocksMS = &[2]int64{left[game.First].Milliseconds(), left[game.Second].Milliseconds()}
	}
	if err := t.trouble.err; err != nil {
		s.Trouble, s.TroubleCode = err.Error(), problem.Of(problem.Ensure(err, problem.Broken, "not_saved")).Code
	}
	return s
}

// SeatViews are what everyone may know of stored seats, where nobody is connected.
func SeatViews(g game.Game, seats [2]store.Seat) (views [2]SeatView) {
	for i, seat := range seats {
		views[i] = SeatView{Kind: seat.Kind, Player: seat.Player, Name: seat.Name, Team: participantViews(seat.Team)}
		if seat.Kind == Computer && g.Rules != nil {
			opponent := g.Identify(seat.Player, game.Seat(i))
			views[i].Title, views[i].Character = opponent.Title, opponent.Character
		}
	}
	return views
}

func (t *Table) can(seat game.Seat, now time.Time) Can {
	can := Can{Offer: []Proposal{}}
	if !seat.Plays() || t.closed != nil {
		return can
	}
	_, noUndo := t.undoPoint(seat)
	can.Undo = noUndo == nil
	can.Pause = !t.over() && !t.betweenFriends()
	can.Resign = !t.over() && !t.waiting()
	can.Hint = t.mayHint(seat) == nil
	can.Finish = t.mayFinish(seat) == nil
	can.GoOn = t.mayGoOn(seat)
	can.Claim = t.mayClaim(seat, now)
	can.CallOff = t.mayCallOff()
	for _, kind := range proposals {
		if !t.offers().has(kind, seat) && t.mayPropose(seat, kind) == nil {
			can.Offer = append(can.Offer, kind)
		}
	}
	return can
}
