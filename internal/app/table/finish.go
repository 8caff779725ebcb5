package table

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var (
	errNotSettled       = problem.New(problem.Conflict, "not_settled", "the result is not settled, so the game must be played on")
	errFinishWithFriend = problem.New(problem.Forbidden, "no_finish_with_friend", "a game against a friend is played to its end, or resigned")
)

// Finish plays out a proof of the view with that revision, as one save. A nil
// proof is refused. It does nothing to a game that has been played to its end,
// so a repeat is harmless.
func (t *Table) Finish(seat game.Seat, rev int, proof *game.Proof) (Snapshot, error) {
	return t.act(seat, func() error {
		if t.state.Outcome() != nil {
			return nil
		}
		if err := cmp.Or(t.answers(rev), t.mayFinish(seat)); err != nil {
			return err
		}
		if proof == nil {
			return errNotSettled
		}
		var moves []store.Move
		for _, move := range proof.Moves {
			if move != t.info.Pass {
				moves = append(moves, store.Move{Move: move})
			}
		}
		return t.advance(t.clock.Left(t.now()), moves...)
	})
}

// mayFinish is nil if the seat may be told of a proof. Friends may not: it would
// be a hint, and would play one's moves at the other's word.
func (t *Table) mayFinish(seat game.Seat) error {
	if err := t.playing(); err != nil {
		return err
	}
	switch {
	case t.betweenFriends():
		return errFinishWithFriend
	case t.box.Prove == nil || t.state.Turn() != seat:
		return errNotSettled
	}
	return nil
}
