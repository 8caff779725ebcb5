package app

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
)

// seatName is a member's name, or else the one that the caller asked for.
func (a *App) seatName(ctx context.Context, owner store.Owner, asked string) (string, error) {
	switch member, err := a.enrolled(ctx, Caller{Owner: owner}); {
	case errors.Is(err, ErrNotMember), errors.Is(err, ErrNoClub):
		return asked, nil
	default:
		return member.Name, err
	}
}

// nameHost puts a member's name on their place in a new game. Two people at one screen keep theirs.
func (a *App) nameHost(ctx context.Context, plan *table.Plan) (err error) {
	for seat, player := range plan.Players {
		if err == nil && (player == table.Team || player == table.Human && plan.Players[1-seat] != table.Human) {
			plan.Names[seat], err = a.seatName(ctx, plan.Owner, plan.Names[seat])
		}
	}
	return err
}

// guestName is what to call one who joins a game. At a private server, a friend is the host's owner too.
func (a *App) guestName(ctx context.Context, caller Caller, t *table.Table, asked string) (string, error) {
	if saved := t.Saved(); slices.Contains(saved.Owners(), caller.Owner) {
		return asked, nil
	}
	return a.seatName(ctx, caller.Owner, asked)
}

// mayRename refuses any name but their own for a member's place.
func (v *Visit) mayRename(ctx context.Context, name string) error {
	seats, seat := v.table.Saved().Seats, v.seat()
	if !seat.Plays() {
		return nil
	}
	owner := seats[seat].Owner
	if seats[seat].Player == table.Team && v.app.policy.Visitors {
		owner = v.caller.Owner
	}
	if !slices.Equal(table.SeatsOf(seats, owner), []game.Seat{seat}) {
		return nil
	}
	own, err := v.app.seatName(ctx, owner, name)
	if err == nil && own != name {
		return table.ErrMemberName
	}
	return err
}

// reseat changes the places of an owner's at the games that a table may hold, and
// then at all that are stored. It goes on if its caller leaves.
func (a *App) reseat(ctx context.Context, change store.Reseating) error {
	ctx = context.WithoutCancel(ctx)
	ids, err := a.club.Stirring(ctx, change.Owner)
	if err != nil {
		return err
	}
	return a.reseatAt(ctx, ids, change)
}

func (a *App) reseatAt(ctx context.Context, ids []string, change store.Reseating) error {
	atTables(ids, func(id string) error { return a.hall.Reseat(ctx, id, change) })
	return a.club.Reseat(ctx, change)
}

// atTables does something at many games at once, so that they share commits. One
// that cannot be opened, or that another process keeps, is left to the store.
func atTables(ids []string, do func(id string) error) {
	const atOnce = 32
	var tables errgroup.Group
	tables.SetLimit(atOnce)
	for _, id := range ids {
		tables.Go(func() error { return do(id) })
	}
	_ = tables.Wait()
}
