package table

import (
	"context"
	"crypto/rand"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// maxTokens is how many tokens, or invitations, a seat keeps: its first and
// its latest.
const maxTokens = 32

// Seating is the secrets that give a caller their seats. Only their hashes are
// stored, so they cannot be had again: a caller gets new ones.
type Seating struct {
	ID string
	// Tokens is empty for a seat that is not the caller's.
	Tokens [2]string
	// Invite takes the friend's seat, while it is free.
	Invite string
}

// Identify returns the seat that a token plays.
func (t *Table) Identify(token string) (seat game.Seat, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.find(token, false)
}

func (t *Table) find(secret string, invite bool) (game.Seat, bool) {
	wanted := store.Hash(secret)
	for _, token := range t.saved.Tokens {
		if token.Hash == wanted && token.Invite == invite {
			return token.Seat, true
		}
	}
	return game.Spectator, false
}

// Seating gives an owner new tokens for their seats. A stranger gets none.
func (t *Table) Seating(ctx context.Context, owner store.Owner) (Seating, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seat(ctx, t.saved.Seats, t.saved.Tokens, SeatsOf(t.saved.Seats, owner))
}

// Join gives the friend's seat to the first who brings an invitation. The
// friend can ask again, as after an answer that was lost on its way.
func (t *Table) Join(ctx context.Context, owner store.Owner, invite, name string, admit Admission) (Seating, error) {
	name, err := plainName(name)
	if err != nil {
		return Seating{}, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	seats := t.saved.Seats
	seat, invited := t.find(invite, true)
	switch friend := friendSeat(seats); {
	case invited && t.hall.options.OwnersDiffer && slices.Contains(SeatsOf(seats, owner), seat.Other()):
		return t.seat(ctx, seats, t.saved.Tokens, []game.Seat{seat.Other()})
	case invited:
		// A host who takes both seats must still be given only their own, and
		// on a private server a friend's browser comes with the host's name.
		if host := seats[seat.Other()]; owner != host.Owner {
			seats[seat].Owner, seats[seat].Name = owner, name
		} else if name != host.Name {
			seats[seat].Name = name
		}
	case slices.Contains(SeatsOf(seats, owner), friend):
		seat = friend
	case friend.Plays() && !t.waiting():
		return Seating{}, problem.New(problem.Conflict, "seat_taken", "someone has already taken that seat")
	default:
		return Seating{}, problem.New(problem.Forbidden, "bad_invitation", "that is not an invitation to this game: ask for the whole link")
	}
	tokens := slices.DeleteFunc(slices.Clone(t.saved.Tokens), isInvite)
	seating, err := t.seatGuest(ctx, seats, tokens, seat, admit)
	if err == nil {
		t.notice(seat)
		t.carryOn()
		t.broadcast()
	}
	return seating, err
}

// seatGuest is seat for one whose owner may not yet have the game on their list.
func (t *Table) seatGuest(ctx context.Context, seats [2]store.Seat, tokens []store.Token, seat game.Seat, admit Admission) (seating Seating, err error) {
	keep := func() (err error) {
		seating, err = t.seat(ctx, seats, tokens, []game.Seat{seat})
		return err
	}
	if seats[seat].Owner == t.saved.Seats[seat].Owner {
		err = keep()
	} else {
		joined := t.saved
		joined.Seats = seats
		err = admit(joined, keep)
	}
	return seating, err
}

// Rename says what to call the person in a seat. An empty name is none.
func (t *Table) Rename(ctx context.Context, seat game.Seat, name string) (Snapshot, error) {
	return t.act(seat, func() (err error) {
		seats := t.saved.Seats
		if seats[seat].Name, err = plainName(name); err != nil {
			return err
		}
		if err := t.hall.store.SaveSeats(ctx, t.lease, seats, t.saved.Tokens); err != nil {
			return err
		}
		t.saved.Seats = seats
		t.broadcast()
		return nil
	})
}

// seat saves the seats and tokens, with new tokens for some of the seats.
func (t *Table) seat(ctx context.Context, seats [2]store.Seat, tokens []store.Token, given []game.Seat) (Seating, error) {
	if t.closed != nil {
		return Seating{}, t.closed
	}
	if len(given) == 0 {
		return Seating{ID: t.id}, nil
	}
	free := game.Spectator
	if slices.ContainsFunc(tokens, isInvite) {
		free = friendSeat(seats)
	}
	tokens, seating := issue(tokens, given, free)
	if err := t.hall.store.SaveSeats(ctx, t.lease, seats, tokens); err != nil {
		return Seating{}, err
	}
	t.saved.Seats, t.saved.Tokens, seating.ID = seats, tokens, t.id
	return seating, nil
}

// issue adds a token for each given seat, and an invitation if free is a seat.
func issue(tokens []store.Token, given []game.Seat, free game.Seat) ([]store.Token, Seating) {
	tokens = slices.Clone(tokens)
	mint := func(seat game.Seat, invite bool) string {
		var held []int
		for i, token := range tokens {
			if token.Seat == seat {
				held = append(held, i)
			}
		}
		if len(held) >= maxTokens {
			tokens = slices.Delete(tokens, held[1], held[1]+1)
		}
		secret := rand.Text()
		tokens = append(tokens, store.Token{Hash: store.Hash(secret), Seat: seat, Invite: invite})
		return secret
	}
	var seating Seating
	for _, seat := range given {
		seating.Tokens[seat] = mint(seat, false)
	}
	if free.Plays() {
		seating.Invite = mint(free, true)
	}
	return tokens, seating
}

func isInvite(token store.Token) bool { return token.Invite }

// waiting is true until an invitation is taken up, which voids them all.
func (t *Table) waiting() bool { return slices.ContainsFunc(t.saved.Tokens, isInvite) }

func (t *Table) betweenFriends() bool { return friendSeat(t.saved.Seats).Plays() }

// SeatsOf lists the seats that an owner plays. It is never nil.
func SeatsOf(seats [2]store.Seat, owner store.Owner) []game.Seat {
	return slices.DeleteFunc(game.BothSeats(), func(seat game.Seat) bool {
		return owner == "" || seats[seat].Owner != owner || seats[seat].Kind == Computer
	})
}
