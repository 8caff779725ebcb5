package table

import (
	"sync"
	"time"
)

const (
	// The hall reads the time at least every beatEvery. So a gap of suspendedAfter
	// between two readings means that the process was not running.
	beatEvery      = 500 * time.Millisecond
	suspendedAfter = 2 * time.Second
)

// reading is both of the system's clocks. A stopped process sees both jump, but
// on some systems the monotonic one stands still while the machine sleeps.
type reading struct {
	wall      time.Time
	monotonic time.Duration
}

func systemTime() func() reading {
	start := time.Now()
	return func() reading {
		now := time.Now()
		return reading{now.Round(0), now.Sub(start)}
	}
}

// uptime is the time that tables go by. It stands still while the process is
// suspended, so no clock and no absence can count that.
type uptime struct {
	read func() reading
	// shared is set among nodes, whose time goes on while any of them runs.
	shared func() time.Time

	mu     sync.Mutex
	last   reading
	awake  time.Time
	latest suspension
}

// suspension is a time when the process did not run. They count from 1, and
// number 0 is the time before it began.
type suspension struct {
	number int
	at     time.Time
}

func newUptime(read func() reading) *uptime {
	first := read()
	return &uptime{read: read, last: first, awake: first.wall, latest: suspension{at: first.wall}}
}

// now is the present moment, and the latest suspension before it.
func (u *uptime) now() (time.Time, suspension) {
	if u.shared != nil {
		return u.shared(), suspension{}
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	next := u.read()
	passed := next.monotonic - u.last.monotonic
	if max(passed, next.wall.Sub(u.last.wall)) >= suspendedAfter {
		u.latest = suspension{u.latest.number + 1, u.awake}
	} else {
		u.awake = u.awake.Add(passed)
	}
	u.last = next
	return u.awake, u.latest
}
