package table

import (
	"sync"
	"time"

	"parlor/internal/app/table/clock"
	"parlor/internal/game"
	"parlor/internal/store"
)

// Table is one game in progress. It is safe for concurrent use, does one thing
// at a time, and stores every change before it answers or shows it.
//
// Its methods trust the seat that they are given. A front end that serves
// strangers gets the seat from Identify.
type Table struct {
	hall *Hall
	id   string
	box  game.Game

	mu sync.Mutex
	// saved is what the store holds, except the moves, which are in the history.
	saved store.Game
	history
	residence
	clock    clock.Clock
	presence presence
	watchers watchers
	computer computer
	trouble  trouble
	team     team
	gestures gestures
	// replica is nil unless nodes share the store.
	replica *replica
}

// ID names the game.
func (t *Table) ID() string { return t.id }

// act does something for a seat, and answers with what that seat then sees. The
// action is done again if another node's save comes before its own.
func (t *Table) act(seat game.Seat, action func() error) (Snapshot, error) {
	return afresh(func() (Snapshot, error) { return t.actOnce(seat, action) })
}

func (t *Table) actOnce(seat game.Seat, action func() error) (Snapshot, error) {
	t.lock()
	defer t.mu.Unlock()
	if t.closed != nil {
		return Snapshot{}, t.closed
	}
	if !seat.Plays() || t.isComputer(seat) {
		return Snapshot{}, errNotAPlayer
	}
	t.notice(seat)
	err := t.checkFlag()
	if err == nil {
		err = action()
	}
	t.carryOn()
	if err != nil {
		return Snapshot{}, err
	}
	return t.snapshot(seat), nil
}

// notice records a request by a seat's player.
func (t *Table) notice(seat game.Seat) {
	now := t.now()
	if !t.presence.connected(seat, now) {
		t.watchers.signal()
	}
	t.presence.request(seat, now)
}

// carryOn starts what should be running, and stops what should not. Every
// change ends with it.
func (t *Table) carryOn() {
	t.carryOnTeam()
	if t.goingOn() && t.isComputer(t.state.Turn()) {
		t.startComputer(t.state.Turn())
	}
	now := t.now()
	t.setClock(now)
	t.setAlarm(now)
	t.share()
}

// playing is nil if moves can be made now, and otherwise says why not.
func (t *Table) playing() error {
	switch {
	case t.over():
		return errOver
	case t.waiting():
		return errWaiting
	case t.saved.Paused:
		return errPaused
	}
	return nil
}

// goingOn reports whether a move could be both made and stored.
func (t *Table) goingOn() bool { return t.closed == nil && t.trouble.err == nil && t.playing() == nil }

func (t *Table) over() bool { return t.saved.Outcome != nil || t.state.Outcome() != nil }

func (t *Table) isComputer(seat game.Seat) bool { return t.saved.Seats[seat].Kind == Computer }

func (t *Table) now() time.Time {
	now, _ := t.hall.uptime.now()
	return now
}
