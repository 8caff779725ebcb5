package table

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// retrySaveEvery is how soon a table tries the disk again after a failure.
const retrySaveEvery = 2 * time.Second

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
			return problem.New(problem.Conflict, "no_pause_with_friend", "a game with a friend cannot be paused")
		case t.saved.Paused == paused:
			return nil
		}
		progress := t.progress()
		progress.Paused = paused
		return t.save(progress, t.line, 0)
	})
}

func (t *Table) timed() bool { return t.saved.Allowance > 0 }

// clocks are the time that each seat has left at a moment.
func (t *Table) clocks(at time.Time) [2]time.Duration {
	left := t.saved.Clocks
	if !t.since.IsZero() && at.After(t.since) {
		seat := t.state.Turn()
		left[seat] = max(0, left[seat]-at.Sub(t.since))
	}
	return left
}

func (t *Table) startClock() {
	if t.timed() && t.since.IsZero() {
		t.since, t.saved.Started = time.Now(), true
		t.broadcast()
	}
}

func (t *Table) stopClock(at time.Time) {
	t.saved.Clocks, t.since = t.clocks(at), time.Time{}
}

// flagFalls is when the running clock loses the game, allowing for a move that
// is still on its way.
func (t *Table) flagFalls() time.Time {
	seat := t.state.Turn()
	return t.since.Add(t.saved.Clocks[seat] + t.presence[seat].lag)
}

func (t *Table) checkFlag() error {
	if t.since.IsZero() || time.Now().Before(t.flagFalls()) {
		return nil
	}
	return t.finish(game.OutOfTime(t.state.Turn()))
}

// idles reports whether the table may leave memory if nobody comes. A friend's
// clock must be left to run.
func (t *Table) idles() bool {
	return t.visitors == 0 && (t.since.IsZero() || !t.betweenFriends())
}

// setAlarm wakes the table at the next moment when time alone changes something.
func (t *Table) setAlarm() {
	if t.closed != nil {
		if t.alarm != nil {
			t.alarm.Stop()
		}
		return
	}
	now := time.Now()
	next := now.Add(MaxAllowance)
	consider := func(applies bool, at time.Time) {
		if applies && at.Before(next) {
			next = at
		}
	}
	consider(t.idles(), t.visited.Add(idleAfter))
	consider(t.trouble != nil, now.Add(retrySaveEvery))
	if !t.since.IsZero() {
		consider(true, t.flagFalls())
	}
	for _, p := range t.presence {
		if t.betweenFriends() && p.watchers == 0 {
			claimable := p.until.Add(t.hall.options.ClaimAfter)
			consider(p.until.After(now), p.until)
			consider(claimable.After(now), claimable)
		}
	}
	if t.alarm == nil {
		t.alarm = time.AfterFunc(next.Sub(now), t.wake)
	} else {
		t.alarm.Reset(next.Sub(now))
	}
}

// wake leaves a failed save to the next alarm: save has noted the trouble.
func (t *Table) wake() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed != nil {
		return
	}
	if t.trouble != nil {
		_ = t.save(t.progress(), t.line, 0)
	}
	_ = t.checkFlag()
	if t.idles() && time.Since(t.visited) >= idleAfter {
		t.unload(errUnloaded)
		return
	}
	t.carryOn()
	t.broadcast()
}
