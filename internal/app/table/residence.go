package table

import (
	"context"
	"errors"
	"time"

	"parlor/internal/app/table/clock"
	"parlor/internal/game"
	"parlor/internal/store"
)

// idleAfter is how long a table that nobody has open stays in memory.
const idleAfter = 2 * time.Minute

// residence is a table's stay in this process's memory.
type residence struct {
	lease store.Lease
	// visitors counts those who have opened the table and not yet closed it.
	visitors int
	visited  time.Time
	alarm    *time.Timer
	// suspension is the latest that the table has allowed for.
	suspension suspension
	// closed is why the table can no longer be used.
	closed error
}

// Close ends one Create or Open. The game goes on, and leaves memory when idle.
func (t *Table) Close() {
	t.lock()
	defer t.mu.Unlock()
	t.visitors--
	t.visited = t.now()
	t.setAlarm(t.visited)
}

func (t *Table) load(ctx context.Context) (err error) {
	if t.hall.nodes != nil {
		return t.joinNodes(ctx)
	}
	if t.lease, err = t.hall.store.Lease(ctx, t.id); err != nil {
		return err
	}
	if err = t.read(ctx); err == nil {
		t.visited, t.suspension = t.hall.uptime.now()
		t.presence = newPresence(t.saved.Started, t.visited)
		// A new or imported game may stand before a move that nobody chooses.
		err = t.advance(t.saved.Clocks)
	}
	if err != nil {
		return errors.Join(err, t.hall.store.Release(ctx, t.lease))
	}
	t.carryOn()
	return nil
}

func (t *Table) read(ctx context.Context) error {
	saved, err := t.hall.store.Load(ctx, t.id)
	if err != nil {
		return err
	}
	return t.take(ctx, saved)
}

// take makes a whole stored game the table's.
func (t *Table) take(ctx context.Context, saved store.Game) (err error) {
	t.saved = saved
	if t.box, err = t.hall.games.Find(t.saved.Game); err != nil {
		return ErrUnplayable.Saying("%v: %v", ErrUnplayable, err)
	}
	if t.history, err = replay(t.box, t.saved.Setup, t.saved.Moves); err != nil {
		return ErrUnplayable // The cause would quote a move, which may be secret.
	}
	t.saved.Moves, t.clock = nil, clock.Stopped(t.saved.Clocks)
	if err = t.readTeam(); err == nil && t.slow() {
		err = t.hall.calendar.ready(ctx)
		t.showDeadline(t.now())
	}
	return err
}

func (t *Table) loaded() bool { return t.state != nil }

// lock takes the table, and first allows for a suspension that it has not heard of.
func (t *Table) lock() {
	t.mu.Lock()
	if _, latest := t.hall.uptime.now(); latest.number != t.suspension.number && t.loaded() && t.closed == nil {
		t.suspension = latest
		t.clock = t.clock.Stop(latest.at)
		t.presence.suspend(latest.at, t.hall.options.ClaimAfter)
		t.carryOn()
		t.watchers.signal()
	}
}

// idles reports whether the table may leave memory if nobody comes. A friend's
// clock must be left to run, unless the sweep will see to it.
func (t *Table) idles() bool {
	return t.visitors == 0 && (!t.clock.Running() || !t.betweenFriends() || t.slow())
}

// setAlarm wakes the table at the next moment when time alone changes something.
func (t *Table) setAlarm(now time.Time) {
	if t.closed != nil {
		return
	}
	wait := MaxAllowance
	consider := func(at time.Time, applies bool) {
		if applies {
			wait = min(wait, at.Sub(now))
		}
	}
	consider(t.visited.Add(idleAfter), t.idles())
	consider(t.trouble.retry, t.trouble.err != nil)
	consider(t.flagFalls())
	for _, at := range t.teamAlarms(now) {
		consider(at, true)
	}
	if t.betweenFriends() {
		for seat, a := range t.presence.seats {
			consider(a.until, a.watchers == 0 && a.until.After(now))
			at, ever := t.abandons(game.Seat(seat))
			consider(at, ever && at.After(now))
		}
	} else if silent := t.presence.lastSeen().Add(silence); silent.After(now) {
		consider(silent, t.clock.Running())
	}
	if t.alarm == nil {
		t.alarm = time.AfterFunc(wait, t.wake)
	} else {
		t.alarm.Reset(wait)
	}
}

// wake leaves a failed save to the next alarm: save has noted the trouble.
func (t *Table) wake() {
	t.lock()
	defer t.mu.Unlock()
	if t.closed != nil || !t.loaded() {
		return
	}
	if t.trouble.err != nil {
		_ = t.save(t.progress())
	}
	_ = t.checkFlag()
	t.carryOn()
	t.watchers.signal()
	if t.idles() && t.now().Sub(t.visited) >= idleAfter {
		t.unload(errUnloaded)
	}
}

// yield unloads the table for another process, unless someone has it open.
func (t *Table) yield() {
	t.lock()
	defer t.mu.Unlock()
	if t.visitors == 0 && t.loaded() {
		t.unload(errUnloaded)
	}
}

// unload saves what has changed with time alone, and lets the game go.
func (t *Table) unload(why error) {
	if t.closed == nil && t.loaded() {
		if progress := t.progress(); !t.slow() && (progress.Clocks != t.saved.Clocks || progress.Started != t.saved.Started) {
			_ = t.save(progress) // It is logged, and only a clock reading is lost.
		}
		t.release()
	}
	t.shut(why)
}

func (t *Table) release() {
	if t.replica != nil {
		t.leaveNodes()
	} else if err := t.hall.store.Release(context.Background(), t.lease); err != nil {
		t.hall.options.Log.Error("cannot release a game", "game", t.id, "error", err)
	}
}

// shut ends this table for good. The next Open loads the game afresh.
func (t *Table) shut(why error) {
	if t.closed != nil {
		return
	}
	t.closed, t.clock = why, t.clock.Stop(t.now())
	t.computer.stop()
	if t.alarm != nil {
		t.alarm.Stop()
	}
	t.watchers.signal()
	t.hall.mu.Lock()
	defer t.hall.mu.Unlock()
	delete(t.hall.tables, t.id)
}

func (t *Table) disown(ctx context.Context, owner store.Owner) error {
	t.lock()
	defer t.mu.Unlock()
	if t.closed != nil {
		return t.closed
	}
	defer t.carryOn()
	mine := SeatsOf(t.saved.Seats, owner)
	if t.shared() {
		if err := t.walkOut(ctx, owner); err != nil {
			return err
		}
	} else if len(mine) == 1 && t.betweenFriends() && t.playing() == nil {
		if err := t.finish(game.Resigned(mine[0])); err != nil {
			return err
		}
	}
	deleted, err := t.takeOffList(ctx, owner)
	if err != nil {
		return err
	}
	for _, seat := range mine {
		t.saved.Seats[seat] = t.saved.Seats[seat].Without(owner)
	}
	if deleted {
		t.shut(errDeleted)
	}
	return nil
}

// takeOffList needs no lease, so it cannot tell the other nodes which version to expect.
func (t *Table) takeOffList(ctx context.Context, owner store.Owner) (deleted bool, err error) {
	defer t.announce(store.Notice{})
	return t.hall.store.Disown(ctx, owner, t.id)
}
