// Package clock is a game clock for two seats. It is an immutable value that is
// handed the time, and it has no opinion on when it should run.
package clock

import (
	"time"

	"parlor/internal/game"
)

// Clock is the time that two seats have left. At most one side of it runs.
type Clock struct {
	left [2]time.Duration
	// seat has been running since that moment, unless the moment is zero.
	seat  game.Seat
	since time.Time
}

// Stopped is a clock that stands at these readings.
func Stopped(left [2]time.Duration) Clock { return Clock{left: left} }

// Running reports whether either side runs.
func (c Clock) Running() bool { return !c.since.IsZero() }

// Since says whose side runs, and from when, if one does.
func (c Clock) Since() (game.Seat, time.Time) { return c.seat, c.since }

// Left is what the clock reads at a moment. It is never below zero, and a
// moment before the clock started costs nothing.
func (c Clock) Left(at time.Time) [2]time.Duration {
	if c.Running() && at.After(c.since) {
		c.left[c.seat] = max(0, c.left[c.seat]-at.Sub(c.since))
	}
	return c.left
}

// Start runs a seat's side from a moment, and stops the other's.
func (c Clock) Start(seat game.Seat, at time.Time) Clock {
	return Clock{left: c.Left(at), seat: seat, since: at}
}

// Stop keeps the readings of a moment.
func (c Clock) Stop(at time.Time) Clock { return Stopped(c.Left(at)) }

// RunsOut is when the running side reaches zero, if one runs.
func (c Clock) RunsOut() (at time.Time, running bool) {
	return c.since.Add(c.left[c.seat]), c.Running()
}
