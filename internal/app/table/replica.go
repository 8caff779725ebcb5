package table

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"parlor/internal/app/table/clock"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var (
	// errBehind is a save that another node's came before. The table has caught up since.
	errBehind = problem.New(problem.Unavailable, "changed_meanwhile", "the game changed at that very moment: try again")
	// errLostTouch closes a table that may have missed a notice.
	errLostTouch = errUnloaded.Saying("Parlor lost touch with its database for a moment: open the game again")
)

// replica is what a table keeps where nodes share the store, and each has its own
// table for a game. Any of them may save; one that has been overtaken catches up
// and acts again. What a lone table has only in memory, they share in a note.
type replica struct {
	// node is the name that this process had when it loaded the table.
	node string
	// stored is the note of the lease's version.
	stored note
	// others are the living nodes that have the game too.
	others  map[string]audience
	leaving bool
}

// afresh does something until no other node's save comes before its own.
func afresh[T any](do func() (T, error)) (T, error) {
	for {
		if result, err := do(); !errors.Is(err, errBehind) {
			return result, err
		}
	}
}

// joinNodes loads a table that other nodes may have already.
func (t *Table) joinNodes(ctx context.Context) error {
	lease, saved, err := t.hall.nodes.Since(ctx, store.Lease{Game: t.id}, 0)
	if err != nil {
		return err
	}
	if err := t.take(ctx, *saved); err != nil {
		return err
	}
	t.visited, t.replica = t.now(), &replica{node: t.hall.nodes.Node()}
	t.presence = newPresence(t.saved.Started, t.visited)
	t.lease = lease
	theirs := readNote(lease.Note)
	living, err := t.living(ctx, theirs.Nodes)
	if err != nil {
		return err
	}
	// If nobody runs the game, it goes on as it would after a restart.
	if len(living) > 0 {
		t.adopt(theirs)
		if err := t.mourn(ctx); err != nil {
			return err
		}
	}
	t.replica.stored = theirs
	if err := t.advance(t.saved.Clocks); err != nil && !errors.Is(err, errBehind) {
		return err
	}
	t.carryOn()
	return nil
}

// catchUp reads what the other nodes have saved, and reports whether that was more
// than who is there. Its caller carries on.
func (t *Table) catchUp(ctx context.Context) (changed bool, err error) {
	if !t.inTouch() {
		return false, t.closed
	}
	lease, saved, err := t.hall.nodes.Since(ctx, t.lease, t.saved.Rev)
	if errors.Is(err, problem.NotFound) {
		t.shut(errDeleted)
	}
	if err != nil {
		return false, err
	}
	return t.reach(ctx, lease, saved)
}

// reach brings the table to a lease's version. The game is nil if only the note has changed.
func (t *Table) reach(ctx context.Context, lease store.Lease, saved *store.Game) (changed bool, err error) {
	if lease.Version != t.lease.Version {
		theirs := readNote(lease.Note)
		changed = saved != nil || theirs.Clock != t.replica.stored.Clock
		mine := t.note()
		if saved != nil && t.follow(*saved, theirs) != nil {
			t.shut(ErrUnplayable)
			return false, t.closed
		}
		t.merge(mine, theirs)
		t.lease = lease
		t.watchers.signal()
	}
	return changed, t.mourn(ctx)
}

func (t *Table) inTouch() bool {
	if node := t.hall.nodes.Node(); node == "" || node != t.replica.node {
		t.shut(errLostTouch)
	}
	return t.closed == nil
}

// follow makes another node's save this table's. The moves are those that it lacks.
func (t *Table) follow(saved store.Game, theirs note) (err error) {
	next, kept := t.history, saved.Plies-len(saved.Moves)
	if kept < len(t.plies) {
		if next, err = replay(t.box, t.saved.Setup, t.moves(0, kept)); err != nil {
			return err
		}
		t.watchers.skipFrames()
	}
	var moments []*moment
	for _, move := range saved.Moves {
		if err := next.play(move); err != nil {
			return err
		}
		moments = append(moments, next.latest)
	}
	if saved.Rev != t.saved.Rev || saved.Paused {
		t.computer.stop()
		t.clock = theirs.Clock.clock()
	}
	saved.Moves, saved.Setup = nil, t.saved.Setup
	t.saved, t.history = saved, next
	if t.slow() {
		t.clock = clock.Stopped(saved.Clocks)
	}
	t.countFromLastMove()
	t.watchers.queue(moments)
	return nil
}

// write saves under the table's lease. Among nodes the note goes with it, amended
// if the save will change the table, and the others are told. Without a
// change to tell of, they read the save.
func (t *Table) write(amend func(*note), what *change, save func(store.Lease) error) error {
	if t.replica == nil {
		return save(t.lease)
	}
	for t.inTouch() {
		mine, lease := t.note(), t.lease
		if amend != nil {
			amend(&mine)
		}
		lease.Note = mine.String()
		err := save(lease)
		if err == nil {
			lease.Version++
			t.lease, t.replica.stored = lease, mine
			t.announce(store.Notice{Version: lease.Version, Change: t.describe(what)})
		}
		if !errors.Is(err, store.ErrOvertaken) && !errors.Is(err, problem.NotFound) {
			return err
		}
		if changed, err := t.catchUp(context.Background()); err != nil {
			return err
		} else if changed {
			t.computer.stop() // Its turn may be the one that was refused.
			t.carryOn()
			return errBehind
		}
		if t.lease.Version == lease.Version {
			return err // Something has changed the game behind the nodes' backs.
		}
	}
	return t.closed
}

// share saves the note, if the other nodes would act differently without it.
func (t *Table) share() {
	if t.replica == nil || t.closed != nil || t.trouble.err != nil || !t.note().differs(t.replica.stored, t.now()) {
		return
	}
	had := t.lease.Version
	switch err := t.write(nil, &change{}, func(lease store.Lease) error { return t.hall.nodes.SaveNote(context.Background(), lease) }); {
	case errors.Is(err, errBehind):
	case err != nil:
		t.suffer(err)
		t.setAlarm(t.now())
	case t.lease.Version > had+1:
		t.carryOn() // It has learnt of others' comings and goings.
	}
}

// announce spares the store a notice that nobody would heed: a node that opens
// the game later must first save its name in the note.
func (t *Table) announce(notice store.Notice) {
	if t.replica != nil && len(t.replica.others) > 0 {
		notice.Game = t.id
		t.hall.nodes.Announce(notice)
	}
}

// relay sends a gesture to the other nodes' watchers.
func (t *Table) relay(g Gesture) {
	signal, _ := json.Marshal(g) // It is plain data.
	t.announce(store.Notice{Signal: string(signal)})
}

// runsHere reports whether the computer's thinking is this node's to do.
func (t *Table) runsHere() bool {
	if t.replica == nil {
		return true
	}
	_, elsewhere := t.replica.others[t.replica.stored.Runner]
	return !elsewhere && !t.replica.leaving
}

// leaveNodes takes this node out of the note, so that another runs the game.
func (t *Table) leaveNodes() {
	t.replica.leaving = true
	t.lose(t.audience())
	t.share()
}

// hear is told of every notice, and must not wait.
func (h *Hall) hear(notice store.Notice) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() != nil {
		return
	}
	if t := h.tables[notice.Game]; t != nil {
		h.busy.Go(func() { t.hear(notice) })
	} else if notice.Game == "" {
		for _, t := range h.tables {
			h.busy.Go(func() { t.hear(notice) })
		}
	}
}

func (t *Table) hear(notice store.Notice) {
	t.lock()
	defer t.mu.Unlock()
	if t.replica == nil || !t.inTouch() {
		return
	}
	var g Gesture
	switch {
	case json.Unmarshal([]byte(notice.Signal), &g) == nil:
		t.paceOf(g).AllowN(t.now(), 1) // It counts against its maker here too.
		t.deliver(g)
	case notice.Version == 0 || notice.Version > t.lease.Version:
		if _, err := t.heed(t.hall.open, notice); err != nil && t.closed == nil {
			t.suffer(err)
		}
		t.carryOn()
	}
}

// living are those of some nodes that are alive, besides this one.
func (t *Table) living(ctx context.Context, nodes map[string]audience) (names []string, err error) {
	for node := range nodes {
		if alive, err := t.hall.nodes.Alive(ctx, node); err != nil {
			return nil, err
		} else if alive && node != t.replica.node {
			names = append(names, node)
		}
	}
	return names, nil
}

// mourn forgets the nodes that have died, and those who were watching through them.
func (t *Table) mourn(ctx context.Context) error {
	living, err := t.living(ctx, t.replica.others)
	for node, watching := range t.replica.others {
		if err == nil && !slices.Contains(living, node) {
			delete(t.replica.others, node)
			t.lose(watching)
			t.watchers.signal()
		}
	}
	return err
}
