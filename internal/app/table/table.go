package table

import (
	"context"
	"errors"
	"sync"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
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
	// saved has no Moves: the line holds them.
	saved store.Game
	lease store.Lease
	line
	// since is when the running clock was last read, or zero if none runs.
	since time.Time
	// underWay is set once friends' clocks have stopped waiting for them.
	underWay bool
	presence [2]presence
	offer    *Offer
	watchers []*Watcher

	// turn is the computer's turn under way, if any.
	turn *computerTurn
	// players are the computers' players while they are not thinking.
	players [2]game.Player

	// visitors counts those who have opened the table and not yet closed it.
	visitors int
	visited  time.Time
	alarm    *time.Timer
	// trouble is why the latest save failed, until one succeeds.
	trouble error
	// closed is why the table can no longer be used.
	closed error
}

// ID names the game.
func (t *Table) ID() string { return t.id }

// Close ends one Create or Open. The game goes on, and leaves memory when idle.
func (t *Table) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.visitors--
	t.visited = time.Now()
	t.setAlarm()
}

func (t *Table) load(ctx context.Context) error {
	var err error
	if t.lease, err = t.hall.store.Lease(ctx, t.id); err != nil {
		return err
	}
	if err := t.read(ctx); err != nil {
		return errors.Join(err, t.hall.store.Release(ctx, t.lease))
	}
	t.visited = time.Now()
	for seat := range t.presence {
		t.presence[seat].until = t.visited
	}
	// A new or imported game may stand before a move that nobody chooses.
	if err := t.advance(nil, t.saved.Clocks); err != nil {
		return errors.Join(err, t.hall.store.Release(ctx, t.lease))
	}
	t.carryOn()
	return nil
}

func (t *Table) read(ctx context.Context) (err error) {
	if t.saved, err = t.hall.store.Load(ctx, t.id); err != nil {
		return err
	}
	if t.box, err = t.hall.games.Find(t.saved.Game); err != nil {
		return ErrUnplayable.Saying("%v: %v", ErrUnplayable, err)
	}
	if t.line, err = replay(t.box, t.saved.Setup, t.saved.Moves, nil); err != nil {
		return ErrUnplayable // The cause would quote a move, which may be secret.
	}
	t.saved.Moves = nil
	return nil
}

// act does something for a seat, and answers with what that seat then sees.
func (t *Table) act(seat game.Seat, action func() error) (Snapshot, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed != nil {
		return Snapshot{}, t.closed
	}
	if !seat.Plays() || t.saved.Seats[seat].Kind == Computer {
		return Snapshot{}, problem.New(problem.Forbidden, "not_a_player", "only the game's players can do that")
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

// save stores progress, with any moves that were added to the line, and only
// then makes it the table's. It leaves the clock and the computer stopped, for
// carryOn to start, so that nobody pays for the disk's time.
func (t *Table) save(progress store.Progress, next line, added int) error {
	progress.Plies = len(next.plies)
	if progress.Rev != t.saved.Rev {
		progress.Updated = time.Now()
	}
	t.stopClock(time.Now())
	t.stopComputer()
	defer t.broadcast()
	err := t.hall.store.Save(context.Background(), t.lease, t.saved.Rev, progress, next.moves(progress.Plies-added, progress.Plies))
	if err != nil && t.trouble == nil {
		t.hall.options.Log.Error("cannot save a game", "game", t.id, "error", err)
	}
	if t.trouble = err; err != nil {
		return err
	}
	t.saved.Progress, t.line = progress, next
	return nil
}

// progress is the saved progress with the clocks as they read now.
func (t *Table) progress() store.Progress {
	progress := t.saved.Progress
	progress.Clocks = t.clocks(time.Now())
	return progress
}

// finish ends the game otherwise than by its rules.
func (t *Table) finish(outcome *game.Outcome) error {
	progress := t.progress()
	progress.Rev++
	progress.Outcome, progress.Paused = outcome, false
	if err := t.save(progress, t.line, 0); err != nil {
		return err
	}
	t.offer = nil
	return nil
}

// carryOn starts whatever should be running. Every change ends with it.
func (t *Table) carryOn() {
	if t.closed == nil && t.trouble == nil && t.playing() == nil {
		if seat := t.state.Turn(); t.saved.Seats[seat].Kind == Computer {
			t.startComputer(seat)
		} else if t.ready() {
			t.startClock()
		}
	}
	t.setAlarm()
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

func (t *Table) over() bool { return t.saved.Outcome != nil || t.state.Outcome() != nil }

// yield unloads the table for another process, unless someone has it open.
func (t *Table) yield() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.visitors == 0 && t.state != nil {
		t.unload(errUnloaded)
	}
}

// unload saves the clocks and lets the game go.
func (t *Table) unload(why error) {
	if t.closed != nil {
		return
	}
	if t.state != nil {
		if !t.since.IsZero() {
			// A game at one screen stopped when its player walked away.
			if t.visitors == 0 && !t.betweenFriends() {
				t.stopClock(t.visited)
			}
			_ = t.save(t.progress(), t.line, 0) // It is logged, and only a clock reading is lost.
		}
		if err := t.hall.store.Release(context.Background(), t.lease); err != nil {
			t.hall.options.Log.Error("cannot release a game", "game", t.id, "error", err)
		}
	}
	t.shut(why)
}

func (t *Table) shut(why error) {
	t.closed = why
	t.stopComputer()
	t.setAlarm()
	t.broadcast()
	t.hall.mu.Lock()
	defer t.hall.mu.Unlock()
	delete(t.hall.tables, t.id)
}

func (t *Table) disown(ctx context.Context, owner store.Owner) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed != nil {
		return t.closed
	}
	defer t.carryOn()
	mine := SeatsOf(t.saved.Seats, owner)
	if len(mine) == 1 && t.betweenFriends() && t.playing() == nil {
		if err := t.resign(mine[0]); err != nil {
			return err
		}
	}
	deleted, err := t.hall.store.Disown(ctx, owner, t.id)
	if err != nil {
		return err
	}
	for _, seat := range mine {
		t.saved.Seats[seat].Owner = ""
	}
	if deleted {
		t.shut(problem.New(problem.NotFound, "game_deleted", "the game was deleted"))
	}
	return nil
}
