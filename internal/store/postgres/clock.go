package postgres

import (
	"sync/atomic"
	"time"
)

// jump is a change in the database's time that no delay or drift explains.
const jump = 2 * time.Second

// clock is the database's time. Between readings it goes by this machine's
// monotonic clock, and never by its time of day.
type clock struct{ latest atomic.Pointer[reading] }

// reading is what the database's clock said at a moment of this machine's.
type reading struct{ theirs, ours time.Time }

func (r *reading) at(ours time.Time) time.Time { return r.theirs.Add(ours.Sub(r.ours)) }

// set takes a time that was read between two moments. The clock moves no further
// than it must to agree, so a slow answer does not disturb it.
func (c *clock) set(theirs, asked, answered time.Time) (jumped bool) {
	earliest, latest := theirs, theirs.Add(answered.Sub(asked))
	next := reading{earliest, answered}
	if before := c.latest.Load(); before != nil {
		expected := before.at(answered)
		if expected.After(latest) {
			next.theirs = latest
		} else if expected.After(earliest) {
			next.theirs = expected
		}
		jumped = next.theirs.Sub(expected).Abs() >= jump
	}
	c.latest.Store(&next)
	return jumped
}

func (c *clock) sinceSet() time.Duration { return time.Since(c.latest.Load().ours) }

// Now implements store.Nodes.
func (s *Store) Now() time.Time { return s.clock.latest.Load().at(time.Now()) }
