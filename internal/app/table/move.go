package table

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Move makes a seat's move in answer to the view with that revision, and then
// any chance moves and forced passes. The same move again is not an error, and
// is played once.
func (t *Table) Move(seat game.Seat, rev int, move string) (Snapshot, error) {
	return t.act(seat, func() error {
		if rev != t.saved.Rev && t.repeats(seat, rev, move) {
			return nil
		}
		if err := t.answers(rev); err != nil {
			return err
		}
		if err := t.playing(); err != nil {
			return err
		}
		if turn := t.state.Turn(); turn != seat {
			return problem.New(problem.Forbidden, "not_your_turn", "it is not your turn: %s to move", t.info.Seats[turn])
		}
		return t.advance(&store.Move{Move: move}, t.clocks(time.Now().Add(-t.presence[seat].lag)))
	})
}

func (t *Table) answers(rev int) error {
	if rev != t.saved.Rev {
		return ErrStale.Saying("that answers revision %d, but the game is at revision %d", rev, t.saved.Rev).
			With(problem.Facts{Rev: new(t.saved.Rev)})
	}
	return nil
}

// repeats reports whether the seat has already answered rev with this move,
// however it was spelt.
func (t *Table) repeats(seat game.Seat, rev int, move string) bool {
	i := slices.IndexFunc(t.plies, func(p ply) bool { return p.Rev-1 == rev })
	if i < 0 || t.plies[i].Seat != seat || t.plies[i].forced {
		return false
	}
	made := t.plies[i].Move.Move
	if made == move {
		return true
	}
	again, err := replay(t.box, t.saved.Setup, append(t.moves(0, i), store.Move{Move: move}), nil)
	return err == nil && again.plies[i].Move.Move == made
}

// advance plays the chosen move, if there is one, and every forced move after
// it, and saves them as one.
func (t *Table) advance(chosen *store.Move, clocks [2]time.Duration) error {
	next, progress := t.line, t.saved.Progress
	progress.Clocks = clocks
	var moments []*moment
	for move := chosen; progress.Outcome == nil; move = nil {
		if move == nil {
			if move = t.forcedMove(&next); move == nil {
				break
			}
		}
		progress.Rev++
		move.Rev = progress.Rev
		if err := next.play(*move); err != nil {
			return invalid(err, "illegal_move")
		}
		progress.Outcome = next.state.Outcome()
		if mover := next.lastMover(); mover.Plays() && next.state.Turn() == mover.Other() && progress.Outcome == nil {
			progress.Clocks[mover] += t.saved.Increment
		}
		next.plies[len(next.plies)-1].Clocks = progress.Clocks
		moments = append(moments, next.latest)
	}
	if len(moments) == 0 {
		return nil
	}
	progress.Started = progress.Started || chosen != nil
	if err := t.save(progress, next, len(moments)); err != nil {
		return err
	}
	t.underWay = t.underWay || chosen != nil
	// A draw stays on offer until the other side moves instead of taking it.
	if o := t.offer; o != nil && (o.Kind != Draw || o.By != moments[0].Seat || t.over()) {
		t.offer = nil
	}
	for _, w := range t.watchers {
		w.queue(moments)
	}
	return nil
}

// forcedMove is the move that the table makes itself, if one is due.
func (t *Table) forcedMove(l *line) *store.Move {
	switch {
	case l.state.Outcome() != nil:
		return nil
	case l.state.Turn() == game.Chance:
		moves := l.state.Moves()
		return &store.Move{Move: moves[game.NewRand(t.seed(game.Chance, len(l.plies))).IntN(len(moves))]}
	case l.mustPass():
		return &store.Move{Move: l.info.Pass}
	}
	return nil
}

// seed is a party's own seed at a ply. It is a hash, so that one party's numbers
// say nothing of another's.
func (t *Table) seed(party game.Seat, plies int) uint64 {
	sum := sha256.Sum256(fmt.Append(nil, t.saved.Seed, party, plies))
	return binary.LittleEndian.Uint64(sum[:])
}

// Resign gives the game to the other seat.
func (t *Table) Resign(seat game.Seat) (Snapshot, error) {
	return t.act(seat, func() error {
		if t.over() || t.waiting() {
			return t.playing()
		}
		return t.resign(seat)
	})
}

func (t *Table) resign(seat game.Seat) error {
	return t.finish(game.Resigned(seat))
}
