package table

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/memory"
)

// tester is what testing.T and rapid.T share.
type tester interface {
	rapid.TB
	Context() context.Context
	Cleanup(func())
}

// room is one process's hall, on a clock that moves only when a test waits.
type room struct {
	tester
	data *memory.Data
	db   store.Store
	disk *disk
	hall *Hall
	// skipped is how far suspensions have put each of the system's clocks on.
	skipped atomic.Pointer[[2]time.Duration]
}

// disk is a store that can be filled.
type disk struct {
	store.Store
	full atomic.Bool
}

func (d *disk) Save(ctx context.Context, lease store.Lease, rev int, progress store.Progress, moves []store.Move) error {
	if d.full.Load() {
		return store.ErrFull
	}
	return d.Store.Save(ctx, lease, rev, progress, moves)
}

func (d *disk) Uptime(ctx context.Context, atLeast time.Duration) (time.Duration, error) {
	if d.full.Load() && atLeast > 0 {
		return 0, store.ErrFull
	}
	return d.Store.Uptime(ctx, atLeast)
}

func inRoom(t *testing.T, test func(r *room)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(enterRoom(t, memory.New())) })
}

func enterRoom(t tester, data *memory.Data) *room {
	r := &room{tester: t, data: data}
	r.start()
	t.Cleanup(r.stop)
	return r
}

func (r *room) start() {
	r.disk = &disk{Store: r.data.Open()}
	games := make(toys)
	r.Cleanup(func() { close(games) })
	system := systemTime()
	r.skipped.Store(&[2]time.Duration{})
	readTime := func() reading {
		now, skipped := system(), r.skipped.Load()
		return reading{now.wall.Add(skipped[0]), now.monotonic + skipped[1]}
	}
	r.db, r.hall = r.disk, NewHall(r.disk, games, Options{Thinkers: 1, Serving: true, readTime: readTime})
}

func (r *room) stop() {
	r.hall.Close()
	r.must(r.db.Close())
}

// restart stops the process for an hour, and opens the game again.
func (r *room) restart(t *Table) *Table {
	r.stop()
	r.wait(time.Hour)
	r.start()
	return r.open(t.ID())
}

// suspend lets an hour pass without the process running. The monotonic clock
// shows only so much of it.
func (r *room) suspend(monotonic time.Duration) {
	r.hall.uptime.now() // The last beat came just before.
	skipped := r.skipped.Load()
	r.skipped.Store(&[2]time.Duration{skipped[0] + time.Hour, skipped[1] + monotonic})
}

func (r *room) open(id string) *Table {
	r.Helper()
	t, err := r.hall.Open(r.Context(), id)
	r.must(err)
	return t
}

func (r *room) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// create fills in a plan for the toy, with Ann in each seat that it leaves empty.
func (r *room) create(plan Plan) (*Table, Seating) {
	r.Helper()
	plan.Owner, plan.Game = "ann", cmp.Or(plan.Game, "toy")
	plan.Players = [2]string{cmp.Or(plan.Players[0], Human), cmp.Or(plan.Players[1], Human)}
	t, seating, err := r.hall.Create(r.Context(), plan, admitAll)
	r.must(err)
	return t, seating
}

func (r *room) against(player string, clock *Control) *Table {
	r.Helper()
	t, _ := r.create(Plan{Players: [2]string{Human, player}, Clock: clock})
	return t
}

// friends is a game that Bo has joined, with each player's watcher.
func (r *room) friends(clock *Control) (*Table, [2]*Watcher) {
	r.Helper()
	t, seating := r.create(Plan{Players: [2]string{Human, Friend}, Clock: clock})
	r.join(t, seating)
	return t, [2]*Watcher{watchAs(t, game.First), watchAs(t, game.Second)}
}

func (r *room) join(t *Table, host Seating) {
	r.Helper()
	_, err := t.Join(r.Context(), "bo", host.Invite, "Bo", admitAll)
	r.must(err)
}

func watchAs(t *Table, seats ...game.Seat) *Watcher { return t.Watch(Watch{Seats: seats}) }

// play makes each move for whoever's turn it is, and lets the computer answer
// at each "…".
func (r *room) play(t *Table, moves string) Snapshot {
	r.Helper()
	for move := range strings.FieldsSeq(moves) {
		if now := look(t); move == "…" {
			r.wait(time.Second)
		} else {
			r.did(t.Move(now.Turn, now.Rev, move))
		}
	}
	return look(t)
}

func look(t *Table) Snapshot { return t.Snapshot(game.Spectator) }

func record(s Snapshot) string { return strings.Join(s.History, " ") }

func (r *room) next(w *Watcher) Update {
	r.Helper()
	if synctest.Wait(); len(w.changed) == 0 {
		r.Fatal("the watcher was told nothing")
	}
	update, err := w.Next(r.Context())
	r.must(err)
	return update
}

func (r *room) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *room) did(s Snapshot, err error) Snapshot {
	r.Helper()
	r.must(err)
	return s
}

func (r *room) same(got, want any) {
	r.Helper()
	if diff := gocmp.Diff(want, got); diff != "" {
		r.Fatalf("(-want +got)\n%s", diff)
	}
}

func (r *room) clocks(t *Table, first, second int64) {
	r.Helper()
	r.same(*look(t).ClocksMS, [2]int64{first, second})
}

// refused takes a call's results as its second set of arguments.
func (r *room) refused(want error) func(any, error) {
	return func(_ any, err error) {
		r.Helper()
		if !errors.Is(err, want) {
			r.Fatalf("got error %v, want one that is %q", err, want)
		}
	}
}

func admitAll(_ store.Game, keep func() error) error { return keep() }

func (r *room) keep(ctx context.Context, owner store.Owner, g store.Game) error {
	g.Complete(time.Now())
	return r.db.Create(ctx, owner, g)
}
