package table

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/store"
)

// Place is a table as one caller uses it. For a participant in a team, its
// methods act for that participant alone. For anyone else they are the table's.
type Place struct {
	*Table
	// role stands for the participant, and side is their seat.
	role string
	side game.Seat
}

// With is the place of one who also holds a token. Nobody is two participants.
func (p Place) With(token string) Place {
	p.lock()
	defer p.mu.Unlock()
	if held, ok := p.holder(token, false); ok && p.role == "" {
		p.role, p.side = held.role, held.seat
	}
	return p
}

func (p Place) inTeam(seat game.Seat) bool { return p.role != "" && seat == p.side }

// actAs is act for the participant, unless the computer has taken their place.
func (p Place) actAs(action func(me store.Participant) error) (Snapshot, error) {
	after, err := p.act(p.side, func() error {
		me := spot{p.side, p.role}.occupant(p.saved.Seats)
		if me.Kind == Computer {
			return errNotAPlayer
		}
		p.noticeRole(p.role)
		return action(me)
	})
	return after.as(p.role), err
}

// Snapshot is the table's, with only the participant's own moves.
func (p Place) Snapshot(viewer game.Seat) Snapshot {
	if p.inTeam(viewer) {
		p.lock()
		p.noticeRole(p.role)
		p.mu.Unlock()
	}
	return p.Table.Snapshot(viewer).as(p.role)
}

// Watch is the table's, for the participant.
func (p Place) Watch(watch Watch) *Watcher {
	watch.role = p.role
	return p.Table.Watch(watch)
}

// Await is the table's, for the participant.
func (p Place) Await(ctx context.Context, viewer game.Seat, rev int) (Snapshot, error) {
	return p.await(ctx, Watch{Seats: []game.Seat{viewer}, role: p.role}, rev)
}

// Move is the table's. A participant moves only their own pieces, may answer a
// view that partners have since acted on, and by ending the turn says "ready".
func (p Place) Move(seat game.Seat, rev int, move string) (Snapshot, error) {
	if !p.inTeam(seat) {
		return p.Table.Move(seat, rev, move)
	}
	return p.actAs(func(me store.Participant) error { return p.moveAs(me, rev, move) })
}

// Resign is the table's. A team resigns when all of its people have.
func (p Place) Resign(seat game.Seat) (Snapshot, error) {
	if !p.inTeam(seat) {
		return p.Table.Resign(seat)
	}
	return p.actAs(func(store.Participant) error {
		if p.over() || p.waiting() {
			return p.playing()
		}
		return p.vote(p.role, Resigning)
	})
}

// Propose is the table's. A team offers or accepts a draw when all of its people
// have, but any of them can speak for a rematch, which binds nobody.
func (p Place) Propose(seat game.Seat, kind Proposal, admit Admission) (Snapshot, error) {
	if !p.inTeam(seat) || kind != Draw {
		return p.own(p.Table.Propose(seat, kind, admit))
	}
	return p.actAs(func(store.Participant) error {
		if err := p.mayPropose(seat, kind); err != nil || p.offers().has(Draw, seat) {
			return err
		}
		return p.vote(p.role, Drawing)
	})
}

// Decline is the table's. Any of a team's people can also stop it giving up or drawing.
func (p Place) Decline(seat game.Seat) (Snapshot, error) {
	if !p.inTeam(seat) {
		return p.Table.Decline(seat)
	}
	return p.actAs(func(store.Participant) error {
		progress := p.progress()
		progress.Votes = p.votes().without(Resigning, Drawing)
		if latest := p.offers().latest(); latest != nil && !p.votes().moved(Resigning) {
			progress.Offers = p.offers().without(latest.Kind)
		}
		return p.save(progress)
	})
}

// Rename is the table's, for the participant.
func (p Place) Rename(ctx context.Context, seat game.Seat, name string) (Snapshot, error) {
	if !p.inTeam(seat) {
		return p.Table.Rename(ctx, seat, name)
	}
	return p.actAs(func(me store.Participant) (err error) {
		if me.Name, err = plainName(name); err != nil {
			return err
		}
		defer p.watchers.signal()
		return p.saveSeats(ctx, spot{seat, p.role}.filled(p.saved.Seats, me), p.saved.Tokens)
	})
}

// Undo is the table's.
func (p Place) Undo(seat game.Seat, rev int) (Snapshot, error) { return p.own(p.Table.Undo(seat, rev)) }

// Pause is the table's.
func (p Place) Pause(seat game.Seat) (Snapshot, error) { return p.own(p.Table.Pause(seat)) }

// Resume is the table's.
func (p Place) Resume(seat game.Seat) (Snapshot, error) { return p.own(p.Table.Resume(seat)) }

// Claim is the table's.
func (p Place) Claim(seat game.Seat) (Snapshot, error) { return p.own(p.Table.Claim(seat)) }

func (p Place) own(s Snapshot, err error) (Snapshot, error) { return s.as(p.role), err }

// spot is where one player sits: a whole seat, or with a role a part of one.
type spot struct {
	seat game.Seat
	role string
}

// spots are those of a game's people.
func spots(seats [2]store.Seat) (all []spot) {
	for _, seat := range people(seats) {
		if seats[seat].Player != store.Team {
			all = append(all, spot{seat: seat})
		}
		for _, p := range seats[seat].Team {
			if p.Kind != Computer {
				all = append(all, spot{seat, p.Roles[0]})
			}
		}
	}
	return all
}

func (s spot) index(seats [2]store.Seat) int {
	return slices.IndexFunc(seats[s.seat].Team, func(p store.Participant) bool { return p.Roles[0] == s.role })
}

func (s spot) occupant(seats [2]store.Seat) store.Participant {
	seat := seats[s.seat]
	if i := s.index(seats); i >= 0 {
		return seat.Team[i]
	}
	return store.Participant{Kind: seat.Kind, Name: seat.Name, Owner: seat.Owner}
}

// filled is a copy of the seats with another occupant.
func (s spot) filled(seats [2]store.Seat, by store.Participant) [2]store.Seat {
	if i := s.index(seats); i >= 0 {
		team := slices.Clone(seats[s.seat].Team)
		team[i] = by
		seats[s.seat] = teamSeat(team)
	} else {
		seats[s.seat].Name, seats[s.seat].Owner = by.Name, by.Owner
	}
	return seats
}

func (s spot) holds(token store.Token) bool { return token.Seat == s.seat && token.Role == s.role }
