package table

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// ErrMemberName refuses any other name for a member's place.
var ErrMemberName = problem.New(problem.Conflict, "member_name", "a member plays under their own name: change it in your account")

var (
	errRatedTakeback = problem.New(problem.Forbidden, "no_takeback_when_rated", "a move in a rated game cannot be taken back")
	errInTournament  = problem.New(problem.Forbidden, "in_tournament", "a game in a tournament has no takeback and no rematch")
	errCannotCallOff = problem.New(problem.Conflict, "cannot_call_off", "only a live game from a challenge can be called off, and only until your opponent comes")
	errCalledOff     = problem.New(problem.NotFound, "game_deleted", "the game was called off")
)

// Arrange makes a game between two members, who have a seat each in place of the
// plan's players. It is for the caller to admit and to store.
func (h *Hall) Arrange(ctx context.Context, plan Plan, members [2]store.Member) (store.Game, error) {
	plan.Players = [2]string{Human, Friend}
	saved, err := h.draft(plan)
	if err != nil {
		return saved, err
	}
	for seat, member := range members {
		saved.Seats[seat].Owner, saved.Seats[seat].Name = member.Owner, member.Name
	}
	err = h.add(ctx, "", &saved, plan.Seed, func(store.Game, func() error) error { return nil })
	return saved, err
}

func (t *Table) inClub() bool {
	_, ok := t.saved.Origin.Club()
	return ok
}

func (t *Table) inTournament() bool {
	event, _ := t.saved.Origin.Club()
	return event != ""
}

// rematchOrigin keeps a rematch out of the club if a player has thrown the game
// away, since their seat is then nobody's.
func (t *Table) rematchOrigin() store.Origin {
	seats := t.saved.Seats
	if t.saved.Origin == store.Imported || t.inClub() && (seats[game.First].Owner == "" || seats[game.Second].Owner == "") {
		return ""
	}
	return t.saved.Origin
}

// CallOff deletes, for both members and with no result, a game to which the other has not come.
func (t *Table) CallOff(ctx context.Context, seat game.Seat) error {
	_, err := t.act(seat, func() error {
		if !t.mayCallOff() {
			return errCannotCallOff
		}
		// The caller's goes last, so that they can try again.
		for _, leaving := range []game.Seat{seat.Other(), seat} {
			if owner := t.saved.Seats[leaving].Owner; owner != "" {
				if _, err := t.takeOffList(ctx, owner); err != nil {
					return err
				}
				t.saved.Seats[leaving].Owner = ""
			}
		}
		t.shut(errCalledOff)
		return nil
	})
	return err
}

// mayCallOff holds until the players have been at the table together, or have both moved.
func (t *Table) mayCallOff() bool {
	moved := func(seat game.Seat) bool {
		return slices.ContainsFunc(t.plies, func(p ply) bool { return p.Seat == seat && !p.forced })
	}
	return t.inClub() && !t.inTournament() && !t.slow() && !t.over() && !t.presence.met() && (!moved(game.First) || !moved(game.Second))
}
