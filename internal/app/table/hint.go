package table

import (
	"parlor/internal/game"
	"parlor/internal/problem"
)

var (
	errHintTooLate    = errOver.Saying("the game is over: ask for its review instead")
	errHintWithFriend = problem.New(problem.Forbidden, "no_hints_with_friend", "there are no hints in a game against a friend")
	errHintOutOfTurn  = problem.New(problem.Conflict, "no_move", "it is not your turn, so there is no move to hint at")
)

// Aid records that a seat is being given a hint, and answers with the view to
// think about. It refuses when no hint is allowed.
func (t *Table) Aid(seat game.Seat) (Snapshot, error) {
	return t.act(seat, func() error {
		if err := t.mayHint(seat); err != nil || t.saved.Aided {
			return err
		}
		progress := t.progress()
		progress.Aided = true
		return t.save(progress)
	})
}

func (t *Table) mayHint(seat game.Seat) error {
	switch {
	case t.over():
		return errHintTooLate
	case t.betweenFriends():
		return errHintWithFriend
	case t.shared():
		return errHintInTeam
	case t.saved.Paused:
		return errPaused
	case t.state.Turn() != seat:
		return errHintOutOfTurn
	}
	return nil
}
