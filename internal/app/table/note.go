package table

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"parlor/internal/app/table/clock"
	"parlor/internal/game"
	"parlor/internal/store"
)

// Nodes may differ by this much, in milliseconds, before a note is saved for that alone.
const (
	clockSlack    = 250
	lagSlack      = 150
	presenceSlack = 1000
)

// note is what the tables of one game share besides the game: who is there, and the
// running clock. Times are the store's, and like all else here are in milliseconds.
type note struct {
	// Nodes are those that have the game in memory.
	Nodes map[string]audience
	// Runner is the one whose computer thinks: the one that took the last move.
	Runner  string
	Clock   notedClock
	Seats   [2]notedSeat
	Counted int64
	// Until is team.until.
	Until map[string]int64 `json:",omitempty"`
}

// audience is the watchers at one node.
type audience struct {
	Seats      [2]int
	Spectators int      `json:",omitempty"`
	Roles      []string `json:",omitempty"`
}

// notedSeat is an attendance, without its watchers.
type notedSeat struct {
	Standing         standing
	OnScreen         bool
	Seen, Until, Lag int64
}

// notedClock has run for Seat since a moment, unless that is zero.
type notedClock struct {
	Left  [2]int64
	Seat  game.Seat
	Since int64
}

// readNote takes one that it cannot read for none.
func readNote(text string) (n note) {
	if json.Unmarshal([]byte(text), &n) != nil {
		return note{}
	}
	return n
}

func (n note) String() string {
	text, _ := json.Marshal(n) // It is plain data.
	return string(text)
}

// note is the table as this node knows it.
func (t *Table) note() note {
	r := t.replica
	n := note{Nodes: map[string]audience{}, Runner: r.stored.Runner, Counted: t.presence.counted.UnixMilli()}
	if maps.Copy(n.Nodes, r.others); !r.leaving {
		n.Nodes[r.node] = t.audience()
	}
	if t.runsHere() {
		n.Runner = r.node
	}
	if t.timed() && !t.slow() {
		if n.Clock = noteClock(t.clock); !n.Clock.differs(r.stored.Clock, t.now()) {
			n.Clock = r.stored.Clock
		}
	}
	for seat, a := range t.presence.seats {
		n.Seats[seat] = notedSeat{a.standing, a.onScreen, a.seen.UnixMilli(), a.until.UnixMilli(), a.lag.Milliseconds()}
	}
	if t.shared() {
		n.Until = map[string]int64{}
		for role, until := range t.team.until {
			n.Until[role] = until.UnixMilli()
		}
	}
	return n
}

// noteSave amends a note to be true once some progress is saved. The next turn's
// clock is likely to run if this one's does; if not, carrying on will say so.
func (t *Table) noteSave(progress store.Progress, turn game.Seat) func(*note) {
	if progress.Rev == t.saved.Rev && !progress.Paused {
		return nil
	}
	return func(n *note) {
		next := clock.Stopped(progress.Clocks)
		if t.clock.Running() && progress.Outcome == nil && !progress.Paused && turn.Plays() && !t.isComputer(turn) {
			next = next.Start(turn, t.now())
		}
		if n.Runner = t.replica.node; t.timed() && !t.slow() {
			n.Clock = noteClock(next)
		}
	}
}

// differs overlooks when a player was last seen for as long as they are watching.
func (n note) differs(from note, now time.Time) bool {
	if n.Runner != from.Runner || n.Clock.differs(from.Clock, now) || !maps.EqualFunc(n.Nodes, from.Nodes, audience.equals) {
		return true
	}
	all := together(n.Nodes)
	for role, until := range n.Until {
		if !slices.Contains(all.Roles, role) && apart(until, from.Until[role], presenceSlack) {
			return true
		}
	}
	return slices.ContainsFunc(game.BothSeats(), func(seat game.Seat) bool { return n.Seats[seat].differs(from.Seats[seat], all.Seats[seat] > 0) })
}

func (s notedSeat) differs(from notedSeat, watching bool) bool {
	return s.Standing != from.Standing || s.OnScreen != from.OnScreen || apart(s.Lag, from.Lag, lagSlack) ||
		!watching && (apart(s.Seen, from.Seen, presenceSlack) || apart(s.Until, from.Until, presenceSlack))
}

func apart(a, b, slack int64) bool { return max(a-b, b-a) > slack }

// adopt takes all of a note, for a table that knows nothing yet.
func (t *Table) adopt(theirs note) {
	t.presence.counted = time.Time{}
	t.merge(note{}, theirs)
	t.countFromLastMove()
}

// merge takes what has changed in the stored note. Where this node has news of
// the same seat, the later sign of life counts.
func (t *Table) merge(mine, theirs note) {
	r, before := t.replica, t.replica.stored
	r.stored, r.others = theirs, maps.Clone(theirs.Nodes)
	delete(r.others, r.node)
	here, elsewhere := t.audience(), together(r.others)
	for seat, noted := range theirs.Seats {
		a := &t.presence.seats[seat]
		fresher := mine.Seats[seat].differs(before.Seats[seat], false) && mine.Seats[seat].Seen > noted.Seen
		if noted != before.Seats[seat] && !fresher {
			a.standing, a.onScreen, a.seen, a.until = noted.Standing, noted.OnScreen, time.UnixMilli(noted.Seen), time.UnixMilli(noted.Until)
		}
		if here.Seats[seat] == 0 {
			a.lag = time.Duration(noted.Lag) * time.Millisecond
		}
		if a.watchers = elsewhere.Seats[seat]; !r.leaving {
			a.watchers += here.Seats[seat]
		}
		if a.watchers > 0 {
			a.standing = arrived
		}
	}
	t.presence.counted = later(t.presence.counted, time.UnixMilli(theirs.Counted))
	for role, until := range theirs.Until {
		if until != before.Until[role] && t.shared() {
			t.team.until[role] = time.UnixMilli(until)
		}
	}
	if theirs.Clock != before.Clock {
		t.clock = theirs.Clock.clock()
	}
	if !t.runsHere() {
		t.computer.stop()
	}
}

// countFromLastMove does for another node's move what saveMoves does for this one's.
func (t *Table) countFromLastMove() {
	if !t.timed() {
		t.presence.counted = later(t.presence.counted, t.saved.Updated)
	}
}

// lose takes away watchers who did not choose to go. As after a restart, their own
// clock waits for them, and their absence counts from now.
func (t *Table) lose(lost audience) {
	now := t.now()
	for seat, watchers := range lost.Seats {
		a := &t.presence.seats[seat]
		if a.watchers -= watchers; watchers > 0 && a.watchers == 0 {
			a.standing, a.until = min(a.standing, awaited), now
		}
	}
	for _, role := range lost.Roles {
		t.lastSee(role, true)
	}
}

func (t *Table) audience() (here audience) {
	here.Spectators = t.watchers.spectators()
	for _, w := range t.watchers {
		for _, seat := range w.watch.Seats {
			here.Seats[seat]++
		}
		if w.watch.role != "" {
			here.Roles = append(here.Roles, w.watch.role)
		}
	}
	return here
}

// elsewhere is all who watch through other nodes.
func (t *Table) elsewhere() audience {
	if t.replica == nil {
		return audience{}
	}
	return together(t.replica.others)
}

func together(nodes map[string]audience) (all audience) {
	for _, a := range nodes {
		all.Seats[game.First] += a.Seats[game.First]
		all.Seats[game.Second] += a.Seats[game.Second]
		all.Spectators += a.Spectators
		all.Roles = append(all.Roles, a.Roles...)
	}
	return all
}

func (a audience) equals(b audience) bool {
	return a.Seats == b.Seats && a.Spectators == b.Spectators && slices.Equal(a.Roles, b.Roles)
}

func noteClock(c clock.Clock) (noted notedClock) {
	seat, since := c.Since()
	for i, left := range c.Left(since) {
		noted.Left[i] = left.Milliseconds()
	}
	if c.Running() {
		noted.Seat, noted.Since = seat, since.UnixMilli()
	}
	return noted
}

func (n notedClock) clock() clock.Clock {
	c := clock.Stopped([2]time.Duration{time.Duration(n.Left[0]) * time.Millisecond, time.Duration(n.Left[1]) * time.Millisecond})
	if n.Since != 0 {
		c = c.Start(n.Seat, time.UnixMilli(n.Since))
	}
	return c
}

func (n notedClock) differs(from notedClock, now time.Time) bool {
	mine, theirs := n.clock().Left(now), from.clock().Left(now)
	return (n.Since == 0) != (from.Since == 0) || n.Seat != from.Seat ||
		slices.ContainsFunc(game.BothSeats(), func(seat game.Seat) bool {
			return apart(mine[seat].Milliseconds(), theirs[seat].Milliseconds(), clockSlack)
		})
}
