package table

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var errRematchNotAgreed = problem.New(problem.Conflict, "rematch_not_agreed", "your friend must agree: offer a rematch")

// Rematch seats the caller at the next game with the same set-up, and sees that
// it is on their list. Between friends it is the one that they have agreed, with
// sides swapped. At one screen it has the same sides, and asking again gives the
// same game until somebody has played in it.
func (t *Table) Rematch(ctx context.Context, owner store.Owner, seat game.Seat, admit Admission) (Seating, error) {
	after, err := t.act(seat, func() error {
		if !t.betweenFriends() {
			return t.playAgain(ctx, owner, admit)
		}
		if t.saved.Rematch == "" {
			return errRematchNotAgreed
		}
		return nil
	})
	if err != nil {
		return Seating{}, err
	}
	next, err := t.hall.Open(ctx, after.Rematch)
	if err != nil {
		return Seating{}, err
	}
	defer next.Close()
	return afresh(func() (Seating, error) { return next.seatAgain(ctx, owner, seat, admit) })
}

// playAgain begins the next game at one screen, unless one stands untouched.
func (t *Table) playAgain(ctx context.Context, owner store.Owner, admit Admission) error {
	if t.saved.Rematch != "" {
		next, err := t.hall.store.Load(ctx, t.saved.Rematch)
		if err == nil && untouched(next) || err != nil && !errors.Is(err, problem.NotFound) {
			return err
		}
	}
	seats := t.saved.Seats
	for _, seat := range people(seats) {
		seats[seat].Owner = cmp.Or(seats[seat].Owner, owner)
	}
	return t.beginRematch(ctx, seats, admit)
}

// untouched overlooks the computer's moves, which may come between two clicks.
func untouched(g store.Game) bool {
	return g.Outcome == nil && !slices.ContainsFunc(g.Moves, func(m store.Move) bool {
		return m.Seat.Plays() && g.Seats[m.Seat].Kind != Computer
	})
}

// beginRematch stores a game with the same set-up and clock, as the one that follows.
func (t *Table) beginRematch(ctx context.Context, seats [2]store.Seat, admit Admission) error {
	next := store.Game{
		Game: t.saved.Game, Setup: t.saved.Setup, Seats: seats,
		Allowance: t.saved.Allowance, Increment: t.saved.Increment, Days: t.saved.Days,
	}
	next.Origin = t.rematchOrigin()
	if err := t.hall.add(ctx, "", &next, nil, admit); err != nil {
		return err
	}
	progress := t.progress()
	progress.Rematch, progress.Offers = next.ID, nil
	err := t.save(progress)
	if err != nil && !errors.Is(err, store.ErrUnsure) {
		for _, owner := range next.Owners() {
			_, _ = t.hall.store.Disown(ctx, owner, next.ID) // At worst an unplayed game stays on a list.
		}
	}
	return err
}

// seatAgain seats at a rematch the player who had that seat in the game before.
func (t *Table) seatAgain(ctx context.Context, owner store.Owner, before game.Seat, admit Admission) (Seating, error) {
	t.lock()
	defer t.mu.Unlock()
	seats, given := t.saved.Seats, people(t.saved.Seats)
	if t.betweenFriends() {
		seat := before.Other()
		given = []game.Seat{seat}
		// A friend who deleted the game before has no owner in their seat.
		if seats[seat].Owner == "" && owner != seats[before].Owner {
			seats[seat].Owner = owner
		}
	}
	seating, err := t.admitTo(ctx, seats, t.saved.Tokens, given, admit)
	if err == nil {
		t.welcome(given)
	}
	return seating, err
}

// people are the seats that are not the computer's.
func people(seats [2]store.Seat) []game.Seat {
	return slices.DeleteFunc(game.BothSeats(), func(seat game.Seat) bool { return seats[seat].Kind == Computer })
}
