package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// What a caller who needs a seat is told.
var (
	ErrNoToken  = problem.New(problem.Unidentified, "no_token", `this needs a seat's token, as "Authorization: Bearer TOKEN"`)
	ErrBadToken = problem.New(problem.Unidentified, "bad_token", "that token is not for a seat at this game")
)

// Visit is a caller's stay at one table. Their tokens alone say what they may
// know and do there: with none they watch, and with both they are the seat to move.
type Visit struct {
	app    *App
	caller Caller
	table  table.Place
	seats  []game.Seat
	// held are the hashes of the tokens that gave them.
	held []string
	// live is unset for a copy of the game as it is stored.
	live bool
}

// Visit opens a game for the caller, who closes it.
func (a *App) Visit(ctx context.Context, caller Caller, id string) (*Visit, error) {
	t, err := a.hall.Open(ctx, id)
	if err != nil {
		return nil, err
	}
	return (&Visit{app: a, caller: caller, table: table.Place{Table: t}, live: true}).seated()
}

// peek visits a copy of a game as it is stored, which needs no Close.
func (a *App) peek(ctx context.Context, caller Caller, id string) (*Visit, error) {
	t, err := a.hall.Peek(ctx, id)
	if err != nil {
		return nil, err
	}
	return (&Visit{app: a, caller: caller, table: table.Place{Table: t}}).seated()
}

func (v *Visit) seated() (*Visit, error) {
	if !v.Bring(v.caller.Tokens) {
		v.Close()
		return nil, ErrBadToken
	}
	return v, nil
}

// Bring adds the seats of more tokens, and reports whether all were this game's.
func (v *Visit) Bring(tokens []string) (all bool) {
	all = true
	for _, token := range tokens {
		seat, ok := v.table.Identify(token)
		if all = all && ok; ok && !slices.Contains(v.seats, seat) {
			v.seats, v.table = append(v.seats, seat), v.table.With(token)
			v.held = append(v.held, store.Hash(token))
		}
	}
	slices.Sort(v.seats)
	return all
}

// Close ends the visit. The game goes on.
func (v *Visit) Close() {
	if v.live {
		v.table.Close()
	}
}

// Seats are the caller's.
func (v *Visit) Seats() []game.Seat { return v.seats }

func (v *Visit) seat() game.Seat {
	if len(v.seats) == 0 {
		return game.Spectator
	}
	if len(v.seats) > 1 {
		if now := v.table.Snapshot(game.Spectator); now.Outcome == nil && now.Turn.Plays() {
			return now.Turn
		}
	}
	return v.seats[0]
}

// View is the game as the caller may see it. With after, it waits for a later
// revision until ctx ends. A game that this process cannot run, since another
// does or nothing can be saved, is shown at once as it was last stored.
func (a *App) View(ctx context.Context, caller Caller, id string, after *int) (table.Snapshot, error) {
	v, err := a.Visit(ctx, caller, id)
	if errors.Is(err, store.ErrLeased) || errors.Is(err, store.ErrBusy) || errors.Is(err, problem.Storage) {
		v, err = a.peek(ctx, caller, id)
	}
	if err != nil {
		return table.Snapshot{}, err
	}
	defer v.Close()
	if after == nil || !v.live {
		return v.View(), nil
	}
	now, err := v.table.Await(ctx, v.seat(), *after)
	if !v.Bring(caller.Tokens) {
		return table.Snapshot{}, ErrBadToken // It was voided during the wait.
	}
	return now, err
}

// View is the game as it stands.
func (v *Visit) View() table.Snapshot { return v.table.Snapshot(v.seat()) }

// Watch follows the game. Close the watcher before the visit.
func (v *Visit) Watch(previews bool) *table.Watcher {
	return v.table.Watch(table.Watch{Seats: v.seats, Held: v.held, Previews: previews})
}

// Move answers the view with that revision. The same again is played once.
func (v *Visit) Move(rev int, move string) (table.Snapshot, error) {
	return v.table.Move(v.seat(), rev, move)
}

// Undo takes back the caller's last decision, in answer to the view with that revision.
func (v *Visit) Undo(rev int) (table.Snapshot, error) {
	if now := v.table.Snapshot(game.Spectator); now.Outcome != nil && v.seat().Plays() {
		saved := v.table.Saved()
		ctx, owner := context.Background(), cmp.Or(saved.Seats[v.seat()].Owners()...)
		// It would be an unfinished game again.
		if v.app.visiting(owner) {
			done, err := v.app.takeTurn(ctx, "reopening", &v.app.reopening)
			if err != nil {
				return table.Snapshot{}, err
			}
			defer done()
			if err := v.app.hasRoom(ctx, owner, gain{unfinished: 1}); err != nil {
				return table.Snapshot{}, err
			}
		}
		v.app.judgeFirst(ctx, owner, saved.ID)
	}
	return v.table.Undo(v.seat(), rev)
}

// Resign gives the game to the other seat.
func (v *Visit) Resign() (table.Snapshot, error) { return v.table.Resign(v.seat()) }

// Pause stops the clocks and the computer.
func (v *Visit) Pause() (table.Snapshot, error) { return v.table.Pause(v.seat()) }

// Resume ends a pause.
func (v *Visit) Resume() (table.Snapshot, error) { return v.table.Resume(v.seat()) }

// Claim wins against a friend who has long been gone.
func (v *Visit) Claim() (table.Snapshot, error) { return v.table.Claim(v.seat()) }

// GoOn stops waiting for partners who have not come, or are not ready.
func (v *Visit) GoOn(ctx context.Context) (table.Snapshot, error) { return v.table.GoOn(ctx, v.seat()) }

// Point shows a cell to the caller's partners.
func (v *Visit) Point(cell string) error { return v.table.Point(v.seat(), cell) }

// Decline refuses the friend's offer, or withdraws the caller's.
func (v *Visit) Decline() (table.Snapshot, error) { return v.table.Decline(v.seat()) }

// Propose makes an offer to a friend, or accepts theirs if it is the same.
func (v *Visit) Propose(ctx context.Context, kind table.Proposal) (table.Snapshot, error) {
	return v.table.Propose(v.seat(), kind, v.app.admission(ctx, v.caller))
}

// Say tells everyone at the table one of the set phrases.
func (v *Visit) Say(phrase string) error { return v.table.Say(v.seat(), phrase) }

// Rename says what to call the caller at this table.
func (v *Visit) Rename(ctx context.Context, name string) (table.Snapshot, error) {
	if err := v.mayRename(ctx, name); err != nil {
		return table.Snapshot{}, err
	}
	return v.table.Rename(ctx, v.seat(), name)
}

// Rematch seats the caller at the next game with the same set-up.
func (v *Visit) Rematch(ctx context.Context) (Seating, error) {
	return seated(v.table.Rematch(ctx, v.caller.Owner, v.seat(), v.app.admission(ctx, v.caller)))
}
