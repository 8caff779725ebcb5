package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

var (
	errNothingToUndo = problem.New(problem.Conflict, "nothing_to_undo", "there is no move to take back")
	errRevealed      = problem.New(problem.Conflict, "move_revealed", "that move revealed something, so it cannot be taken back")
	errAskFriend     = problem.New(problem.Conflict, "takeback_not_agreed", "your friend must agree: offer a takeback")
)

// Undo takes back the seat's last decision and all that followed, in answer to
// the view with that revision. Between two people at one screen, it takes back
// the last decision of either.
func (t *Table) Undo(seat game.Seat, rev int) (Snapshot, error) {
	return t.act(seat, func() error {
		if err := t.answers(rev); err != nil {
			return err
		}
		kept, err := t.undoPoint(seat)
		if err != nil {
			return err
		}
		return t.rewind(kept)
	})
}

// undoPoint is how many plies an undo by the seat would keep.
func (t *Table) undoPoint(seat game.Seat) (int, error) {
	if t.betweenFriends() {
		return 0, errAskFriend
	}
	if t.saved.Paused {
		return 0, errPaused
	}
	alone := t.isComputer(seat.Other())
	if t.over() {
		// The end shows everyone every secret, and a win is not for retrying.
		byRules := t.state.Outcome()
		if byRules == nil || t.info.Secrets || alone && byRules.Points(seat) == 1 {
			return 0, errOver
		}
	}
	if alone {
		return t.beforeDecision(seat)
	}
	return t.beforeDecision(game.First, game.Second)
}

// beforeDecision counts the plies before the last that any of the seats chose.
func (t *Table) beforeDecision(seats ...game.Seat) (int, error) {
	for i, p := range slices.Backward(t.plies) {
		if p.revealed {
			return 0, errRevealed
		}
		if !p.forced && slices.Contains(seats, p.Seat) && !t.byMate(p) {
			return i, nil
		}
	}
	return 0, errNothingToUndo
}

// rewind keeps the first plies. Time that was spent stays spent, but nobody has
// more than they had then, or increments could be heaped up.
func (t *Table) rewind(kept int) error {
	earlier, err := replay(t.box, t.saved.Setup, t.moves(0, kept))
	if err != nil {
		return ErrUnplayable
	}
	progress := t.progress()
	progress.Rev++
	progress.Outcome, progress.Aided, progress.Offers = nil, true, t.offers().without(Takeback)
	then := [2]time.Duration{t.saved.Allowance, t.saved.Allowance}
	if kept > 0 {
		then = t.plies[kept-1].Clocks
	}
	for seat, left := range progress.Clocks {
		progress.Clocks[seat] = min(left, then[seat])
	}
	if turn := t.state.Turn(); t.slow() && turn.Plays() && turn != earlier.state.Turn() {
		progress.Clocks[turn] = t.saved.Allowance // Its turn will begin afresh.
	}
	if err := t.saveMoves(progress, earlier, 0); err != nil {
		return err
	}
	t.watchers.skipFrames()
	return nil
}
