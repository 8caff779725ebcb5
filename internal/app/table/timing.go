package table

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// clockRuns alone decides whether the clock of the seat to move runs, unless the game is slow.
func (t *Table) clockRuns(now time.Time) bool {
	if !t.timed() || !t.goingOn() {
		return false
	}
	switch turn := t.state.Turn(); {
	case t.betweenFriends():
		// To leave stops nothing, or nobody need ever lose on time.
		return t.presence.met() && t.presence.seats[turn].standing == arrived && (!t.isComputer(turn) || t.computer.thinking())
	case t.isComputer(turn):
		return t.computer.thinking() && (t.isComputer(turn.Other()) || t.presence.attended(now))
	default:
		return t.presence.attended(now)
	}
}

// setClock makes the clock do as clockRuns says.
func (t *Table) setClock(now time.Time) {
	if t.slow() {
		t.setSlowClock(now)
		return
	}
	switch runs := t.clockRuns(now); {
	case runs == t.clock.Running():
		return
	case !t.runsHere() && t.goingOn() && t.isComputer(t.state.Turn()): // Only its own node knows whether it thinks.
		return
	case runs:
		t.clock = t.clock.Start(t.state.Turn(), now)
	case t.betweenFriends():
		t.clock = t.clock.Stop(now)
	default:
		t.clock = t.clock.Stop(t.presence.lastSeen()) // That is when its player walked away.
	}
	t.watchers.signal()
}

func (t *Table) timed() bool { return t.saved.Allowance > 0 }

// flagFalls is when the running clock loses the game, allowing for a move that
// is still on its way.
func (t *Table) flagFalls() (at time.Time, running bool) {
	if at, running = t.clock.RunsOut(); running {
		at = at.Add(t.presence.seats[t.state.Turn()].lag)
	}
	return at, running
}

func (t *Table) checkFlag() error {
	if t.slow() {
		t.showDeadline(t.now())
	}
	if at, running := t.flagFalls(); !running || t.now().Before(at) {
		return nil
	}
	return t.finish(game.OutOfTime(t.state.Turn()))
}

var (
	errPauseWithFriend = problem.New(problem.Conflict, "no_pause_with_friend", "a game with a friend cannot be paused")
	errClaimSlow       = problem.New(problem.Conflict, "cannot_claim", "a slow game cannot be claimed: it ends by itself if their time runs out")
)

// Pause stops the clocks and the computer until Resume, even across a restart.
func (t *Table) Pause(seat game.Seat) (Snapshot, error) { return t.setPaused(seat, true) }

// Resume ends a pause.
func (t *Table) Resume(seat game.Seat) (Snapshot, error) { return t.setPaused(seat, false) }

func (t *Table) setPaused(seat game.Seat, paused bool) (Snapshot, error) {
	return t.act(seat, func() error {
		switch {
		case t.over():
			return errOver
		case t.betweenFriends():
			return errPauseWithFriend
		case t.saved.Paused == paused:
			return nil
		}
		progress := t.progress()
		progress.Paused = paused
		return t.save(progress)
	})
}

// Claim wins a game against a friend who has long been gone.
func (t *Table) Claim(seat game.Seat) (Snapshot, error) {
	return t.act(seat, func() error {
		if err := t.playing(); err != nil {
			return err
		}
		if t.mayClaim(seat, t.now()) {
			return t.finish(game.Abandoned(seat.Other()))
		}
		if t.slow() {
			return errClaimSlow
		}
		wait, when := t.hall.options.ClaimAfter.Seconds(), ""
		if !t.timed() {
			when = " of their own turn"
		}
		return problem.New(problem.Conflict, "cannot_claim",
			"a win can be claimed only from a friend who has been gone for %.0f seconds%s", wait, when).With(problem.Facts{Limit: wait})
	})
}

func (t *Table) mayClaim(seat game.Seat, now time.Time) bool {
	at, ever := t.abandons(seat.Other())
	return ever && !now.Before(at)
}

// abandons is when a seat will have abandoned the game, if nothing changes.
// With no clock, a player need not sit through the other's turn.
func (t *Table) abandons(seat game.Seat) (at time.Time, ever bool) {
	since, gone := t.presence.goneSince(seat)
	return since.Add(t.hall.options.ClaimAfter),
		gone && t.betweenFriends() && !t.isComputer(seat) && !t.slow() && t.playing() == nil && (t.timed() || t.state.Turn() == seat)
}
