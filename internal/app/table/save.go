package table

import (
	"context"
	"errors"
	"time"

	"parlor/internal/app/table/clock"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// retrySaveEvery is how soon a table tries the disk again after a failure.
const retrySaveEvery = 2 * time.Second

// trouble is why the latest save failed, until one succeeds.
type trouble struct {
	err   error
	retry time.Time
}

// progress is what would be saved now, for a change to start from.
func (t *Table) progress() store.Progress {
	progress := t.saved.Progress
	progress.Clocks = t.clock.Left(t.now())
	if t.betweenFriends() && !t.over() {
		progress.Started = t.presence.met()
	}
	return progress
}

// save is saveMoves for a change that adds no move and takes none back.
func (t *Table) save(progress store.Progress) error { return t.saveMoves(progress, t.history, 0) }

// saveMoves stores progress, with the moves that were added to the history, and
// only then makes them the table's.
func (t *Table) saveMoves(progress store.Progress, next history, added int) error {
	progress.Plies = len(next.plies)
	t.stamp(&progress, next.state.Turn())
	revised := progress.Rev != t.saved.Rev
	if revised {
		progress.Updated = t.hall.Now()
		progress.Votes = t.votesAfter(progress, next.plies[len(next.plies)-added:])
	}
	began := t.now()
	defer t.watchers.signal()
	moves := next.moves(progress.Plies-added, progress.Plies)
	err := t.write(t.noteSave(progress, next.state.Turn()), &change{Progress: &progress, Moves: moves}, func(lease store.Lease) error {
		return t.hall.store.Save(context.Background(), lease, t.saved.Rev, progress, moves)
	})
	if errors.Is(err, errBehind) {
		return err
	} else if err != nil {
		t.clock = t.clock.Stop(began)
		t.suffer(err)
		return err
	}
	t.tellTurn(progress)
	t.saved.Progress, t.history, t.trouble = progress, next, trouble{}
	// The next turn starts in carryOn, so that nobody pays for the disk's time.
	// Anything less leaves the clock running, or making offers would slow it.
	if revised || progress.Paused {
		t.clock = clock.Stopped(progress.Clocks)
		t.computer.stop()
	}
	if revised && !t.timed() {
		t.presence.counted = began // With no clock, only absence from one's own turn counts.
	}
	return nil
}

// suffer holds the game up until the table's alarm has saved it.
func (t *Table) suffer(err error) {
	t.computer.stop()
	if !t.shutIfLost(err) && t.trouble.err == nil && t.closed == nil {
		t.hall.options.Log.Error("cannot save a game", "game", t.id, "error", err)
	}
	t.trouble = trouble{err, t.now().Add(retrySaveEvery)}
}

func (t *Table) saveSeats(ctx context.Context, seats [2]store.Seat, tokens []store.Token) error {
	if err := t.write(nil, nil, func(lease store.Lease) error { return t.hall.store.SaveSeats(ctx, lease, seats, tokens) }); err != nil {
		t.shutIfLost(err)
		return err
	}
	t.saved.Seats, t.saved.Tokens = seats, tokens
	return nil
}

// shutIfLost shuts a table whose game has gone on, or been deleted, without it.
// No later save of its could succeed.
func (t *Table) shutIfLost(err error) bool {
	lost := errors.Is(err, store.ErrOvertaken) || errors.Is(err, problem.NotFound)
	if lost {
		t.release()
		t.shut(err)
	}
	return lost
}

// finish ends the game otherwise than by its rules.
func (t *Table) finish(outcome *game.Outcome) error {
	progress := t.progress()
	progress.Rev++
	progress.Outcome, progress.Paused, progress.Offers = outcome, false, nil
	return t.save(progress)
}
