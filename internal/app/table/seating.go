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

var (
	errSeatTaken     = problem.New(problem.Conflict, "seat_taken", "someone has already taken that seat")
	errBadInvitation = problem.New(problem.Forbidden, "bad_invitation", "that is not an invitation to this game: ask for the whole link")
)

// Seating is the secrets that give a caller their seats. Only their hashes are
// stored, so they cannot be had again: a caller gets new ones.
type Seating struct {
	ID string
	// Tokens is empty for a seat that is not the caller's.
	Tokens [2]string
	// Invite takes the friend's seat, while it is free.
	Invite string
	// Invites take its place at a game with a team.
	Invites []Invitation
}

// Identify returns the seat that a token plays.
func (t *Table) Identify(token string) (seat game.Seat, ok bool) {
	t.lock()
	defer t.mu.Unlock()
	held, ok := t.holder(token, false)
	return held.seat, ok
}

func (t *Table) holder(secret string, invite bool) (spot, bool) {
	wanted := store.Hash(secret)
	for _, token := range t.saved.Tokens {
		if token.Hash == wanted && token.Invite == invite {
			return spot{token.Seat, token.Role}, true
		}
	}
	return spot{seat: game.Spectator}, false
}

// Seating gives an owner new tokens for their seats. A stranger gets none.
func (t *Table) Seating(ctx context.Context, owner store.Owner) (Seating, error) {
	return afresh(func() (Seating, error) { return t.seating(ctx, owner) })
}

func (t *Table) seating(ctx context.Context, owner store.Owner) (Seating, error) {
	t.lock()
	defer t.mu.Unlock()
	if t.shared() {
		return t.seatOwner(ctx, owner)
	}
	return t.seat(ctx, t.saved.Seats, t.saved.Tokens, SeatsOf(t.saved.Seats, owner))
}

// Join gives the friend's seat to the first who brings an invitation. The
// friend can ask again, as after an answer that was lost on its way. Where owners
// differ, a host who brings their own is given their own seat.
func (t *Table) Join(ctx context.Context, owner store.Owner, invite, name string, admit Admission) (Seating, error) {
	name, err := plainName(name)
	if err != nil {
		return Seating{}, err
	}
	return afresh(func() (Seating, error) { return t.join(ctx, owner, invite, name, admit) })
}

func (t *Table) join(ctx context.Context, owner store.Owner, invite, name string, admit Admission) (Seating, error) {
	t.lock()
	defer t.mu.Unlock()
	if t.shared() {
		return t.joinTeam(ctx, owner, invite, name, admit)
	}
	seats, friend := t.saved.Seats, friendSeat(t.saved.Seats)
	mine := SeatsOf(seats, owner)
	_, invited := t.holder(invite, true)
	switch {
	case slices.Contains(mine, friend):
	case friend.Plays() && len(mine) > 0 && t.hall.options.OwnersDiffer:
		return t.seat(ctx, seats, t.saved.Tokens, mine)
	case invited:
		// A host who takes both seats must still be given only their own, and
		// on a private server a friend's browser comes with the host's name.
		if host := seats[friend.Other()]; owner != host.Owner {
			seats[friend].Owner, seats[friend].Name = owner, name
		} else if name != host.Name {
			seats[friend].Name = name
		}
	case friend.Plays() && !t.waiting():
		return Seating{}, errSeatTaken
	default:
		return Seating{}, errBadInvitation
	}
	guest := []game.Seat{friend}
	seating, err := t.admitTo(ctx, seats, slices.DeleteFunc(slices.Clone(t.saved.Tokens), isInvite), guest, admit)
	if err != nil {
		return Seating{}, err
	}
	if invited {
		t.presence.excuseIfAway(friend.Other()) // The host cannot know that anyone has come.
	}
	t.welcome(guest)
	return seating, nil
}

// admitTo is seat, by way of the admission if that puts the game on a new list.
func (t *Table) admitTo(ctx context.Context, seats [2]store.Seat, tokens []store.Token, given []game.Seat, admit Admission) (seating Seating, err error) {
	keep := func() (err error) {
		seating, err = t.seat(ctx, seats, tokens, given)
		return err
	}
	if slices.ContainsFunc(given, func(seat game.Seat) bool { return seats[seat].Owner != t.saved.Seats[seat].Owner }) {
		joined := t.saved
		joined.Seats = seats
		err = admit(joined, keep)
	} else {
		err = keep()
	}
	return seating, err
}

// welcome takes those who have just been given seats to be there.
func (t *Table) welcome(seats []game.Seat) {
	for _, seat := range seats {
		t.notice(seat)
	}
	t.carryOn()
	t.watchers.signal()
}

// Rename says what to call the person in a seat. An empty name is none.
func (t *Table) Rename(ctx context.Context, seat game.Seat, name string) (Snapshot, error) {
	return t.act(seat, func() (err error) {
		if t.inClub() {
			return ErrMemberName
		}
		seats := t.saved.Seats
		if seats[seat].Name, err = plainName(name); err != nil {
			return err
		}
		if err := t.saveSeats(ctx, seats, t.saved.Tokens); err != nil {
			return err
		}
		t.watchers.signal()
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
	if err := t.saveSeats(ctx, seats, tokens); err != nil {
		return Seating{}, err
	}
	seating.ID = t.id
	return seating, nil
}

// issue adds a token for each given seat, and an invitation if free is a seat.
func issue(tokens []store.Token, given []game.Seat, free game.Seat) ([]store.Token, Seating) {
	tokens = slices.Clone(tokens)
	var seating Seating
	for _, seat := range given {
		seating.Tokens[seat] = mint(&tokens, spot{seat: seat}, false)
	}
	if free.Plays() {
		seating.Invite = mint(&tokens, spot{seat: free}, true)
	}
	return tokens, seating
}

// mint adds a token or an invitation for a spot, and returns its secret.
func mint(tokens *[]store.Token, s spot, invite bool) string {
	var held []int
	for i, token := range *tokens {
		if s.holds(token) {
			held = append(held, i)
		}
	}
	if len(held) >= maxTokens {
		*tokens = slices.Delete(*tokens, held[1], held[1]+1)
	}
	secret := rand.Text()
	*tokens = append(*tokens, store.Token{Hash: store.Hash(secret), Seat: s.seat, Role: s.role, Invite: invite})
	return secret
}

func isInvite(token store.Token) bool { return token.Invite }

// waiting is true until every friend has taken up an invitation, which voids the others to their place.
func (t *Table) waiting() bool { return slices.ContainsFunc(t.saved.Tokens, isInvite) }

func (t *Table) betweenFriends() bool { return friendSeat(t.saved.Seats).Plays() }

// SeatsOf lists the seats that an owner plays, alone or in a team. It is never nil.
func SeatsOf(seats [2]store.Seat, owner store.Owner) []game.Seat {
	return slices.DeleteFunc(people(seats), func(seat game.Seat) bool { return !slices.Contains(seats[seat].Owners(), owner) })
}
