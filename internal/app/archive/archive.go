// Package archive moves an owner's games between the store and files.
package archive

import (
	"context"
	"fmt"
	"io"
	"slices"

	"parlor/internal/game"
	"parlor/internal/record"
	"parlor/internal/store"
)

// Archive is one owner's saved games.
type Archive struct {
	Store store.Store
	Games game.List
	Owner store.Owner
	// Limit, if set, is how many games the owner may have after an import.
	Limit int
}

// Write exports a stored game. Of an unfinished one it writes only what the
// viewer may know.
func (a Archive) Write(w io.Writer, stored store.Game, viewer game.Seat) error {
	g, err := a.Games.Find(stored.Game)
	if err == nil {
		err = record.Write(w, g, RecordOf(stored), viewer)
	}
	if err != nil {
		return fmt.Errorf("game %s: %w", stored.ID, err)
	}
	return nil
}

// Export writes games as the owner may know them. With no ids it writes all of
// the owner's, the oldest first.
func (a Archive) Export(ctx context.Context, w io.Writer, ids ...string) error {
	if len(ids) == 0 {
		listed, err := a.Store.List(ctx, store.Query{Owner: a.Owner})
		if err != nil {
			return err
		}
		for _, stored := range slices.Backward(listed) {
			ids = append(ids, stored.ID)
		}
	}
	for _, id := range ids {
		stored, err := a.Store.Load(ctx, id)
		if err != nil {
			return err
		}
		if err := a.Write(w, stored, a.Viewer(stored)); err != nil {
			return err
		}
	}
	return nil
}

// Viewer is the owner's seat in a game: the referee's if they hold both, and a
// spectator's if neither.
func (a Archive) Viewer(stored store.Game) game.Seat {
	holds := func(seat game.Seat) bool { return a.Owner != "" && stored.Seats[seat].Owner == a.Owner }
	switch {
	case holds(game.First) && holds(game.Second):
		return game.Referee
	case holds(game.First):
		return game.First
	case holds(game.Second):
		return game.Second
	default:
		return game.Spectator
	}
}

// RecordOf is a stored game as a record. One from a list has as many blank
// moves as it has plies.
func RecordOf(stored store.Game) record.Record {
	r := record.Record{
		Game: stored.Game, Setup: stored.Setup, Date: stored.Created, Tags: stored.Tags, Outcome: stored.Outcome,
		Allowance: stored.Allowance, Increment: stored.Increment, Clocks: stored.Clocks,
		Moves: make([]string, max(stored.Plies, len(stored.Moves))),
	}
	for i, move := range stored.Moves {
		r.Moves[i] = move.Move
	}
	for i, seat := range stored.Seats {
		r.Players[i] = record.Player{Name: seat.Name}
		if seat.Kind == store.Computer {
			r.Players[i] = record.Player{Name: seat.Player, Computer: true}
		}
	}
	return r
}
