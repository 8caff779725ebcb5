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
		if err := t.onTurn(seat); err != nil {
			return err
		}
		return t.advance(t.clock.Left(t.now().Add(-t.presence.seats[seat].lag)), store.Move{Move: move})
	})
}

func (t *Table) onTurn(seat game.Seat) error {
	if turn := t.state.Turn(); turn != seat {
		return problem.New(problem.Forbidden, "not_your_turn", "it is not your turn: %s to move", t.info.Seats[turn])
	}
	return nil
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
	again, err := replay(t.box, t.saved.Setup, append(t.moves(0, i), store.Move{Move: move}))
	return err == nil && again.plies[i].Move.Move == made
}

// advance plays the chosen moves, if there are any, and every forced move after
// each, and saves them as one.
func (t *Table) advance(clocks [2]time.Duration, chosen ...store.Move) error {
	next, progress := t.history, t.progress()
	progress.Clocks = clocks
	moments := make([]*moment, 0, 4) // It stays on the stack.
	for progress.Outcome == nil {
		var move *store.Move
		if len(moments) > 0 || len(chosen) == 0 {
			move = t.forcedMove(&next)
		}
		if move == nil {
			if len(chosen) == 0 {
				break
			}
			move, chosen = &chosen[0], chosen[1:]
		}
		progress.Rev++
		move.Rev = progress.Rev
		if err := next.play(*move); err != nil {
			return invalid(err, "illegal_move")
		}
		progress.Outcome = next.state.Outcome()
		if mover := next.lastMover(); mover.Plays() && next.state.Turn() == mover.Other() && progress.Outcome == nil {
			progress.Clocks[mover] = t.afterTurn(progress.Clocks[mover])
		}
		next.plies[len(next.plies)-1].Clocks = progress.Clocks
		moments = append(moments, next.latest)
	}
	if len(moments) == 0 {
		return nil
	}
	if progress.Offers = t.offers().afterMove(moments[0].Seat); progress.Outcome != nil {
		progress.Offers = nil
	}
	if err := t.saveMoves(progress, next, len(moments)); err != nil {
		return err
	}
	t.watchers.queue(moments)
	return nil
}

// forcedMove is the move that the table makes itself, if one is due.
func (t *Table) forcedMove(h *history) *store.Move {
	switch {
	case h.state.Outcome() != nil:
		return nil
	case h.state.Turn() == game.Chance:
		moves := h.state.Moves()
		return &store.Move{Move: moves[game.NewRand(t.seed(game.Chance, t.drawNumber(h))).IntN(len(moves))]}
	case h.mustPass():
		return &store.Move{Move: h.info.Pass}
	}
	return nil
}

// drawNumber picks chance's seed. A daily game counts only chance's own moves,
// so that everyone meets the same cards, however they play.
func (t *Table) drawNumber(h *history) (draws int) {
	if _, daily := t.saved.Origin.Daily(); !daily {
		return len(h.plies)
	}
	for _, p := range h.plies {
		if p.Seat == game.Chance {
			draws++
		}
	}
	return draws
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
		return t.finish(game.Resigned(seat))
	})
}
