package archive

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/record"
	"parlor/internal/store"
)

// ErrNoRoom refuses an import that would pass the archive's Limit.
var ErrNoRoom = errors.New("there is no room for so many games")

// Imported is one game of a file, as the owner now has it.
type Imported struct {
	store.Game
	// Already is set if the owner had it before, so that no copy was made.
	Already bool
}

// Import saves a file's games, and reports on each that is sound and each that
// is not. After an error nothing has been saved.
func (a Archive) Import(ctx context.Context, file []byte) (report []Imported, faults []error, err error) {
	listed, err := a.Store.List(ctx, store.Query{Owner: a.Owner})
	if err != nil {
		return nil, nil, err
	}
	had := twins{unloaded: map[string][]string{}, loaded: map[string][]store.Game{}}
	for _, stored := range listed {
		heading := a.heading(stored)
		had.unloaded[heading] = append(had.unloaded[heading], stored.ID)
	}
	records, faults := record.Read(file, a.Games)
	report = make([]Imported, len(records))
	var fresh []store.Game
	for i, r := range records {
		stored, err := a.storedOf(r)
		if err != nil {
			return nil, nil, err
		}
		if report[i], err = had.take(ctx, a, a.heading(stored), stored); err != nil {
			return nil, nil, err
		}
		if !report[i].Already {
			report[i].Complete(time.Now())
			fresh = append(fresh, report[i].Game)
		}
	}
	switch {
	case len(fresh) == 0:
		return report, faults, nil
	case a.Limit > 0 && len(listed)+len(fresh) > a.Limit:
		return nil, nil, fmt.Errorf("%w: the limit is %d, and you have %d", ErrNoRoom, a.Limit, len(listed))
	}
	if err := a.Store.Create(ctx, a.Owner, fresh...); err != nil {
		return nil, nil, err
	}
	return report, faults, nil
}

// hidesMoves reports whether a game has moves that the owner may not know. No
// record is matched with such a game: "already there" would confirm a guess.
func (a Archive) hidesMoves(stored store.Game) bool {
	g, err := a.Games.Find(stored.Game)
	if err != nil || stored.Outcome != nil {
		return false
	}
	hidden, viewer := false, a.Viewer(stored)
	_, err = RecordOf(stored).Replay(g, func(_ game.Seat, step game.Step) {
		hidden = hidden || !slices.Equal(step.Told[viewer].Lines, step.Told[game.Referee].Lines)
	})
	return hidden || err != nil
}

// heading is the same for a game and its export, imported. It is empty for a
// game that this release cannot play, which nothing imported can match.
func (a Archive) heading(stored store.Game) string {
	g, err := a.Games.Find(stored.Game)
	if err != nil {
		return ""
	}
	r := RecordOf(stored)
	r.Clocks = [2]time.Duration{} // They run on while nothing else changes.
	heading, _ := record.Heading(g, r)
	return heading
}

// twins finds the games that an owner already has. It loads the moves only of
// those whose heading matches.
type twins struct {
	unloaded map[string][]string
	loaded   map[string][]store.Game
}

// take returns a game's twin, each at most once, or else the game itself.
func (t twins) take(ctx context.Context, from Archive, heading string, stored store.Game) (Imported, error) {
	keyOf := func(g store.Game) string { return heading + strings.Join(RecordOf(g).Moves, "\n") }
	for _, id := range t.unloaded[heading] {
		whole, err := from.Store.Load(ctx, id)
		if err != nil {
			return Imported{}, err
		}
		if !from.hidesMoves(whole) {
			t.loaded[keyOf(whole)] = append(t.loaded[keyOf(whole)], whole)
		}
	}
	delete(t.unloaded, heading)
	key := keyOf(stored)
	found := t.loaded[key]
	if len(found) == 0 {
		return Imported{Game: stored}, nil
	}
	t.loaded[key] = found[1:]
	return Imported{Game: found[0], Already: true}, nil
}

// storedOf makes a record the owner's game. Our own opponents keep their
// seats, and the owner takes the others, so an unfinished game can go on.
func (a Archive) storedOf(r record.Record) (store.Game, error) {
	g, err := a.Games.Find(r.Game)
	if err != nil {
		return store.Game{}, err
	}
	if r.Clocks == [2]time.Duration{} {
		r.Clocks = [2]time.Duration{r.Allowance, r.Allowance}
	}
	if r.Date.IsZero() && r.Tags["Date"] == "" {
		r.Tags["Date"] = record.UnknownDate // The store dates it today, which an export must not claim.
	}
	stored := store.Game{
		Game: r.Game, Setup: r.Setup, Tags: r.Tags, Seed: rand.Uint64(), Created: r.Date,
		Allowance: r.Allowance, Increment: r.Increment,
		Progress: store.Progress{Outcome: r.Outcome, Clocks: r.Clocks},
	}
	for i, player := range r.Players {
		stored.Seats[i] = store.Seat{Kind: store.Local, Player: store.Human, Name: player.Name, Owner: a.Owner}
		if _, err := g.Opponent(player.Name, game.Seat(i)); player.Computer && err == nil {
			stored.Seats[i] = store.Seat{Kind: store.Computer, Player: player.Name}
		}
	}
	_, err = r.Replay(g, func(seat game.Seat, step game.Step) {
		stored.Moves = append(stored.Moves, store.Move{Seat: seat, Move: step.Move, Clocks: r.Clocks})
	})
	return stored, err
}
