package table

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

const (
	// MaxLag is the most that one move is forgiven for the network's delay.
	MaxLag = 500 * time.Millisecond
	// linger is how long after a request a player with no watcher still counts
	// as there, as a bot is between its polls.
	linger = 5 * time.Second
)

// presence is whether a seat's person is at the table.
type presence struct {
	watchers int
	// until is when a seat with no watchers left, or will be taken to have left.
	until time.Time
	lag   time.Duration
}

func (t *Table) connected(seat game.Seat) bool {
	p := t.presence[seat]
	return t.saved.Seats[seat].Kind == Computer || p.watchers > 0 || time.Now().Before(p.until)
}

// notice records a sign of life from a seat.
func (t *Table) notice(seat game.Seat) {
	if !t.connected(seat) {
		t.broadcast()
	}
	t.presence[seat].until = time.Now().Add(linger)
}

// ready reports whether a person's clock may run. Between friends it first
// waits for both. After a restart it waits for the one whose move it is, unless
// the other has just moved.
func (t *Table) ready() bool {
	turn := t.state.Turn()
	switch {
	case !t.betweenFriends() || t.underWay:
	case t.connected(turn) && (t.saved.Started || t.connected(turn.Other())):
		t.underWay = true
	default:
		return false
	}
	return true
}

// Claim wins a game against a friend who has long been gone.
func (t *Table) Claim(seat game.Seat) (Snapshot, error) {
	return t.act(seat, func() error {
		if err := t.playing(); err != nil {
			return err
		}
		if !t.abandonedBy(seat.Other()) {
			return problem.New(problem.Conflict, "cannot_claim", "a win can be claimed only from a friend who has been gone for %.0f seconds",
				t.hall.options.ClaimAfter.Seconds()).With(problem.Facts{Limit: t.hall.options.ClaimAfter.Seconds()})
		}
		return t.finish(game.Abandoned(seat.Other()))
	})
}

func (t *Table) abandonedBy(seat game.Seat) bool {
	p := t.presence[seat]
	return t.betweenFriends() && p.watchers == 0 && time.Since(p.until) >= t.hall.options.ClaimAfter
}
