package table

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Propose makes an offer to a friend, or accepts theirs if it is the same.
func (t *Table) Propose(seat game.Seat, kind Proposal, admit Admission) (Snapshot, error) {
	return t.act(seat, func() error {
		if err := t.mayPropose(seat, kind); err != nil {
			return err
		}
		if !t.offered(seat.Other(), kind) {
			t.offer = &Offer{Kind: kind, By: seat}
			t.broadcast()
			return nil
		}
		switch kind {
		case Draw:
			return t.finish(game.Agreed())
		case Takeback:
			kept, err := t.beforeDecision(seat.Other())
			if err != nil {
				return err
			}
			return t.rewind(kept)
		default:
			return t.agreeRematch(admit)
		}
	})
}

// Decline refuses the other seat's offer, or withdraws this seat's.
func (t *Table) Decline(seat game.Seat) (Snapshot, error) {
	return t.act(seat, func() error {
		if t.offer != nil {
			t.offer = nil
			t.broadcast()
		}
		return nil
	})
}

func (t *Table) offered(by game.Seat, kind Proposal) bool {
	return t.offer != nil && *t.offer == Offer{Kind: kind, By: by}
}

var (
	proposals = []Proposal{Draw, Takeback, Rematch}

	errNoFriend  = problem.New(problem.Conflict, "no_friend", "offers are made only between friends")
	errNotOver   = problem.New(problem.Conflict, "not_over", "the game is not over yet")
	errRematched = problem.New(problem.Conflict, "rematch_begun", "the rematch has already begun")
)

func (t *Table) mayPropose(seat game.Seat, kind Proposal) error {
	switch {
	case !slices.Contains(proposals, kind):
		return problem.New(problem.Invalid, "no_such_offer", "an offer is of a draw, a takeback or a rematch, not %.40q", kind)
	case !t.betweenFriends():
		return errNoFriend
	case kind == Rematch && !t.over():
		return errNotOver
	case kind == Rematch && t.saved.Rematch != "":
		return errRematched
	case kind == Rematch:
		return nil
	}
	err := t.playing()
	if err == nil && kind == Takeback && !t.offered(seat.Other(), Takeback) {
		_, err = t.beforeDecision(seat)
	}
	return err
}

func (t *Table) agreeRematch(admit Admission) (err error) {
	progress := t.progress()
	swapped := [2]store.Seat{t.saved.Seats[game.Second], t.saved.Seats[game.First]}
	if progress.Rematch, err = t.sequel(context.Background(), "", swapped, admit); err != nil {
		return err
	}
	if err := t.save(progress, t.line, 0); err != nil {
		return err
	}
	t.offer = nil
	return nil
}

// sequel stores a game with the same set-up and clock, and returns its id.
func (t *Table) sequel(ctx context.Context, owner store.Owner, seats [2]store.Seat, admit Admission) (string, error) {
	next := store.Game{
		Game: t.saved.Game, Setup: t.saved.Setup, Seats: seats,
		Allowance: t.saved.Allowance, Increment: t.saved.Increment,
	}
	if t.saved.Origin != store.Imported {
		next.Origin = t.saved.Origin
	}
	err := t.hall.add(ctx, owner, &next, nil, admit)
	return next.ID, err
}

// Rematch seats the caller at the next game with the same set-up. At one screen
// it begins a new one, with the same sides. Between friends it is the one that
// they have agreed, with sides swapped.
func (t *Table) Rematch(ctx context.Context, owner store.Owner, seat game.Seat, admit Admission) (Seating, error) {
	var id string
	var given []game.Seat
	_, err := t.act(seat, func() (err error) {
		if !t.betweenFriends() {
			given = slices.DeleteFunc(game.BothSeats(), func(s game.Seat) bool { return t.saved.Seats[s].Kind == Computer })
			id, err = t.sequel(ctx, owner, t.saved.Seats, admit)
			return err
		}
		if id, given = t.saved.Rematch, []game.Seat{seat.Other()}; id == "" {
			return problem.New(problem.Conflict, "rematch_not_agreed", "your friend must agree: offer a rematch")
		}
		return nil
	})
	if err != nil {
		return Seating{}, err
	}
	next, err := t.hall.Open(ctx, id)
	if err != nil {
		return Seating{}, err
	}
	defer next.Close()
	next.mu.Lock()
	defer next.mu.Unlock()
	return next.seat(ctx, next.saved.Seats, next.saved.Tokens, given)
}
