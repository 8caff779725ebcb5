package table

import (
	"time"

	"parlor/internal/game"
)

const (
	// MaxLag is the most that one move is forgiven for the network's delay.
	MaxLag = 500 * time.Millisecond
	// linger is how long after a request a player with no watcher still shows
	// as connected, as a bot is between its polls.
	linger = 5 * time.Second
	// silence is how long a program at one screen may think without a request,
	// before it is taken to have left.
	silence = 2 * time.Minute
)

// standing is what a player can be taken to know of the game.
type standing int

const (
	// excused players may not know that play has begun, or begun again. No clock
	// runs, and no win can be claimed from them.
	excused standing = iota
	// awaited players know of the game, but have not come since it was loaded or
	// the process was suspended. Their own clock waits.
	awaited
	// arrived players have shown their token.
	arrived
)

// presence is who is at a table. Spectators leave no mark on it.
type presence struct {
	seats [2]attendance
	// counted is the earliest that an absence counts from.
	counted time.Time
}

type attendance struct {
	standing standing
	watchers int
	// onScreen is set if the latest watcher was a page or a terminal. Such a player
	// is gone when it closes, whereas a program that makes requests may be thinking.
	onScreen bool
	// seen is the latest sign of life, and until is when it stops showing.
	seen, until time.Time
	lag         time.Duration
}

// newPresence is that of a table just loaded, whose players may have met before.
func newPresence(met bool, now time.Time) presence {
	p := presence{counted: now}
	if met {
		p.seats[game.First].standing, p.seats[game.Second].standing = awaited, awaited
	}
	return p
}

// arrive records that a seat's player is there now.
func (p *presence) arrive(seat game.Seat, now time.Time) {
	if p.seats[seat].standing != arrived {
		p.seats[seat].standing, p.counted = arrived, now
	}
	p.seats[seat].seen = now
}

func (p *presence) request(seat game.Seat, now time.Time) {
	p.arrive(seat, now)
	p.seats[seat].until = now.Add(linger)
}

func (p *presence) watch(seat game.Seat, onScreen bool, now time.Time) {
	p.arrive(seat, now)
	p.seats[seat].watchers++
	p.seats[seat].onScreen = onScreen
}

func (p *presence) leave(seat game.Seat, onScreen bool, now time.Time) {
	a := &p.seats[seat]
	a.watchers--
	a.seen, a.until = now, now
	if !onScreen {
		a.until = now.Add(linger)
	} else if !p.met() {
		p.excuseIfAway(seat) // They left a game that was not going on.
	}
}

func (p *presence) excuseIfAway(seat game.Seat) {
	if p.seats[seat].watchers == 0 {
		p.seats[seat].standing = excused
	}
}

// suspend doubts every connection, since one that died meanwhile still looks open.
// A player who had been gone for long already is only awaited.
func (p *presence) suspend(at time.Time, long time.Duration) {
	for seat := range p.seats {
		if a := &p.seats[seat]; a.watchers > 0 || at.Before(later(a.until, p.counted).Add(long)) {
			a.standing = excused
		} else {
			a.standing = min(a.standing, awaited)
		}
	}
}

// met reports whether both players know that the game is going on.
func (p *presence) met() bool {
	return p.seats[game.First].standing != excused && p.seats[game.Second].standing != excused
}

func (p *presence) connected(seat game.Seat, now time.Time) bool {
	return p.seats[seat].watchers > 0 || now.Before(p.seats[seat].until)
}

// attended reports whether anyone is playing a game at one screen.
func (p *presence) attended(now time.Time) bool {
	for _, a := range p.seats {
		if a.standing == arrived && (a.watchers > 0 || !a.onScreen && now.Before(a.seen.Add(silence))) {
			return true
		}
	}
	return false
}

func (p *presence) lastSeen() time.Time {
	return later(p.seats[game.First].seen, p.seats[game.Second].seen)
}

// goneSince is when a seat's absence began, if it can be held against them.
func (p *presence) goneSince(seat game.Seat) (since time.Time, gone bool) {
	a := p.seats[seat]
	return later(a.until, p.counted), a.watchers == 0 && a.standing != excused
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
