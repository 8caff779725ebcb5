package table

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
)

// maxFrames is how far behind a watcher may fall and still be told each move.
const maxFrames = 64

// Watch says who is watching.
type Watch struct {
	// Seats are the watcher's own, and empty for a spectator. With both, the
	// viewer is the seat to move, or First once the game is over.
	Seats []game.Seat
	// Held are the hashes of the tokens for those seats. The watch ends if one is voided.
	Held []string
	// Previews asks for the events that each legal move would cause.
	Previews bool
	// role is set for a participant in a team.
	role string
}

// Watcher follows a table. The table never waits for it: changes that it is too
// slow for arrive together.
type Watcher struct {
	table *Table
	watch Watch
	// onScreen is false for a watcher that lasts only as long as a request.
	onScreen bool
	// changed holds a signal while there is something to tell.
	changed chan struct{}

	// The rest is guarded by the table's lock.
	tell     func()
	moments  []*moment
	gestures []Gesture
	// jumped is set if moves alone would not lead from the previous update to now.
	jumped bool
}

// Watch starts following the table, for a page or a terminal. Close the watcher
// before the table.
func (t *Table) Watch(watch Watch) *Watcher { return t.watch(watch, true) }

func (t *Table) watch(watch Watch, onScreen bool) *Watcher {
	watch.Seats = slices.DeleteFunc(game.BothSeats(), func(s game.Seat) bool { return !slices.Contains(watch.Seats, s) })
	w := &Watcher{table: t, watch: watch, onScreen: onScreen, changed: make(chan struct{}, 1), jumped: true}
	t.lock()
	defer t.mu.Unlock()
	t.watchers = append(t.watchers, w)
	for _, seat := range watch.Seats {
		t.presence.watch(seat, onScreen, t.now())
	}
	t.carryOn()
	t.watchers.signal()
	return w
}

// Next returns the table as it stands: at once the first time, and after that
// when something has changed. It fails when ctx ends or the table closes.
func (w *Watcher) Next(ctx context.Context) (Update, error) {
	select {
	case <-w.changed:
		return w.Update()
	case <-ctx.Done():
		return Update{}, ctx.Err()
	}
}

// OnChange takes the place of Next. It runs tell in a new goroutine at once, and again
// when something has changed since the last Update.
func (w *Watcher) OnChange(tell func()) {
	w.table.lock()
	defer w.table.mu.Unlock()
	w.tell = tell
	go tell()
}

// Update is Next without the wait.
func (w *Watcher) Update() (Update, error) {
	t := w.table
	t.lock()
	err := t.closed
	if err == nil && w.revoked() {
		err = errRevoked
	}
	if err != nil {
		w.signal()
		t.mu.Unlock()
		return Update{}, err
	}
	select {
	case <-w.changed: // This update tells of that change too.
	default:
	}
	viewer := w.viewer()
	update := Update{Snapshot: t.snapshot(viewer).as(w.watch.role), Frames: make([]Frame, 0, len(w.moments))}
	knows, info, state, moments := t.knowledge(viewer), t.info, t.state, w.moments
	w.moments, w.jumped = nil, false
	update.Gestures, w.gestures = w.gestures, nil
	t.mu.Unlock()

	for _, m := range moments {
		update.Frames = append(update.Frames, m.frame(knows))
	}
	if w.watch.Previews {
		update.Previews = previews(info, state, update.Snapshot.Moves, knows)
	}
	return update, nil
}

// Lag tells the table that a round trip to this watcher has just taken so long.
// Its seats' moves are forgiven about that much, up to MaxLag.
func (w *Watcher) Lag(roundTrip time.Duration) {
	t := w.table
	t.lock()
	defer t.mu.Unlock()
	if !slices.Contains(t.watchers, w) {
		return
	}
	now := t.now()
	for _, seat := range w.watch.Seats {
		t.presence.seats[seat].lag = min(roundTrip, MaxLag)
		// An answer from before a suspension says nothing of who is there now.
		if !now.Add(-roundTrip).Before(t.suspension.at) {
			t.presence.arrive(seat, now)
		}
	}
	t.carryOn()
}

// Close stops watching. A seat whose last watcher closes has left the table.
func (w *Watcher) Close() {
	t := w.table
	t.lock()
	defer t.mu.Unlock()
	i := slices.Index(t.watchers, w)
	if i < 0 {
		return
	}
	t.watchers = slices.Delete(t.watchers, i, i+1)
	t.lastSee(w.watch.role, w.onScreen)
	for _, seat := range w.watch.Seats {
		t.presence.leave(seat, w.onScreen, t.now())
	}
	t.carryOn()
	if w.onScreen || len(w.watch.Seats) == 0 {
		t.watchers.signal()
	}
}

// Await returns the viewer's snapshot once its revision is later than rev, or
// a wait for a friend or a pause ends. When ctx ends it returns it as it is.
func (t *Table) Await(ctx context.Context, viewer game.Seat, rev int) (Snapshot, error) {
	return t.await(ctx, Watch{Seats: []game.Seat{viewer}}, rev)
}

func (t *Table) await(ctx context.Context, watch Watch, rev int) (Snapshot, error) {
	w := t.watch(watch, false)
	defer w.Close()
	for held := false; ; {
		update, err := w.Next(ctx)
		if ctx.Err() != nil {
			return w.snapshot(), nil
		}
		s, wasHeld := update.Snapshot, held
		if held = s.Waiting || s.Paused; err != nil || s.Rev > rev || wasHeld && !held {
			return s, err
		}
	}
}

func (w *Watcher) viewer() game.Seat {
	switch t := w.table; {
	case len(w.watch.Seats) == 0:
		return game.Spectator
	case len(w.watch.Seats) == 1 || t.over():
		return w.watch.Seats[0]
	default:
		return t.state.Turn()
	}
}

// snapshot is no sign of life, as the table's Snapshot is.
func (w *Watcher) snapshot() Snapshot {
	w.table.lock()
	defer w.table.mu.Unlock()
	return w.table.snapshot(w.viewer()).as(w.watch.role)
}

func (w *Watcher) skipFrames() { w.moments, w.jumped = nil, true }

func (w *Watcher) signal() {
	select {
	case w.changed <- struct{}{}:
		if w.tell != nil {
			go w.tell()
		}
	default:
	}
}

// watchers are all who follow a table.
type watchers []*Watcher

// signal tells them that something has changed.
func (all watchers) signal() {
	for _, w := range all {
		w.signal()
	}
}

// queue keeps moves for each one's next update.
func (all watchers) queue(moments []*moment) {
	for _, w := range all {
		if w.jumped || len(w.moments)+len(moments) > maxFrames {
			w.skipFrames()
		} else {
			w.moments = append(w.moments, moments...)
		}
	}
}

func (all watchers) skipFrames() {
	for _, w := range all {
		w.skipFrames()
	}
}

func (all watchers) spectators() (count int) {
	for _, w := range all {
		if len(w.watch.Seats) == 0 {
			count++
		}
	}
	return count
}
