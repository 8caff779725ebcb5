package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// Carried is a game on its way to another Parlor: its record, and what else
// makes it the same game there. It has no seed and no token.
type Carried struct {
	ID      string       `json:"id"`
	Record  string       `json:"record"`
	Origin  store.Origin `json:"origin,omitempty"`
	Rev     int          `json:"rev"`
	Given   int          `json:"given,omitempty"`
	Aided   bool         `json:"aided,omitempty"`
	Created time.Time    `json:"created"`
	Updated time.Time    `json:"updated"`
	// Withheld is set if the record lacks the other side's secret moves, and so cannot be played on.
	Withheld bool `json:"withheld,omitempty"`
}

// firstID is the tag of a game that could not keep its id. No record shows a tag with a space.
const firstID = "first id"

// Carry is a stored game as its owner may know it.
func Carry(games game.List, stored store.Game, owner store.Owner) (Carried, error) {
	text, err := Write(games, stored, Viewer(stored, owner))
	return Carried{
		ID: cmp.Or(stored.Tags[firstID], stored.ID), Record: text, Origin: stored.Origin, Rev: stored.Rev, Given: stored.Given, Aided: stored.Aided,
		Created: stored.Created.UTC(), Updated: stored.Updated.UTC(), Withheld: hidesMoves(games, stored, owner),
	}, err
}

// Game checks every move, and makes the game the owner's.
func (c Carried) Game(games game.List, owner store.Owner, now time.Time) (store.Game, error) {
	const longest, mostRevs = 40, 1 << 30
	if c.ID == "" || len(c.ID) > longest || strings.Trim(c.ID, "abcdefghijklmnopqrstuvwxyz0123456789") != "" || c.ID == "export" || c.ID == "import" {
		return store.Game{}, problem.New(problem.Invalid, "bad_id", "its id should be up to %d small letters and digits", longest)
	}
	for r, fault := range record.Scan(strings.NewReader(c.Record), games) {
		if fault != nil {
			return store.Game{}, fault
		}
		if r.Outcome == nil { // The friend stays behind.
			r.Players[0].Remote, r.Players[1].Remote = false, false
			if r.Days > 0 {
				r.Days, r.Allowance, r.Clocks = 0, 0, [2]time.Duration{}
			}
		}
		g, err := GameOf(games, r, owner, now)
		g.ID, g.Origin, g.Aided = c.ID, c.origin(), c.Aided
		g.Rev, g.Given = max(g.Rev, min(c.Rev, mostRevs)), max(0, min(c.Given, g.Plies))
		g.Created, g.Updated = notAfter(c.Created, now), notAfter(c.Updated, now)
		return g, err
	}
	return store.Game{}, problem.New(problem.Invalid, "no_record", "it has no record")
}

// origin keeps a game's place in a quest or a day. A file's word is not taken for any other, such as a club's.
func (c Carried) origin() store.Origin {
	const longest = 100
	_, atStop := c.Origin.Stop()
	_, daily := c.Origin.Daily()
	printable := !strings.ContainsFunc(string(c.Origin), func(r rune) bool { return r < ' ' || r > '~' })
	if c.Origin == "" || (atStop || daily) && printable && len(c.Origin) <= longest {
		return c.Origin
	}
	return store.Imported
}

func notAfter(t, now time.Time) time.Time {
	if t.UnixMilli() <= 0 || t.After(now) {
		return now
	}
	return t
}

// Arrivals works out what each carried game means to an owner: one that they
// have, one of theirs that has gone further, or a new one. It stores nothing.
type Arrivals struct {
	Store store.Games
	Games game.List
	Owner store.Owner

	// New are to be created, and Further are to replace the games with their ids.
	New, Further []store.Game
	Already      int
	placed       map[string]store.Game
}

// Add gives a game its own id if it can. If that is somebody else's, or the two
// have parted ways, it gets another, which is the same each time that it comes.
func (a *Arrivals) Add(ctx context.Context, g store.Game) error {
	const mostCopies = 20
	if a.placed == nil {
		a.placed = map[string]store.Game{}
	}
	id := g.ID
	for n := range mostCopies {
		had, pending := a.placed[g.ID]
		mine, err := pending, error(nil)
		if !pending {
			had, mine, err = a.find(ctx, g.ID)
		}
		switch {
		case errors.Is(err, problem.NotFound):
			a.New, a.placed[g.ID] = append(a.New, g), g
			return nil
		case err != nil:
			return err
		case mine && covers(had, g):
			a.Already++
			return nil
		case mine && !pending && covers(g, had) && playedAlone(had, a.Owner):
			if g.Tokens, g.Seed = had.Tokens, had.Seed; g.Outcome == nil { // An ending's fact is named by its revision.
				g.Rev = max(g.Rev, had.Rev+1)
			}
			a.Further, a.placed[g.ID] = append(a.Further, g), g
			return nil
		}
		// A copy is never judged, since the game that it was copied from is.
		g.ID, g.Origin, g.Tags[firstID] = store.Hash(fmt.Sprint(a.Owner, " ", id, " ", n))[:12], store.Imported, id
	}
	return problem.New(problem.Invalid, "too_many_copies", "there are already %d games that began as this one", mostCopies)
}

// find reports a game as the owner's only if they may know all of it: to compare
// with any other would confirm a guess.
func (a *Arrivals) find(ctx context.Context, id string) (had store.Game, mine bool, err error) {
	if had, err = a.Store.Load(ctx, id); errors.Is(err, problem.Broken) {
		return had, false, nil
	} else if err != nil {
		return had, false, err
	}
	mine, err = a.Store.Owns(ctx, a.Owner, id)
	return had, mine && !hidesMoves(a.Games, had, a.Owner), err
}

// covers reports whether one game has all that another has.
func covers(long, short store.Game) bool {
	return long.Game == short.Game && len(long.Moves) >= len(short.Moves) &&
		slices.EqualFunc(long.Moves[:len(short.Moves)], short.Moves, func(a, b store.Move) bool { return a.Move == b.Move }) &&
		(short.Outcome == nil || long.Outcome != nil && len(long.Moves) == len(short.Moves))
}

func playedAlone(g store.Game, owner store.Owner) bool {
	mine := table.SeatsOf(g.Seats, owner)
	for _, seat := range game.BothSeats() {
		if kind := g.Seats[seat].Kind; kind != store.Computer && (kind != store.Local || !slices.Contains(mine, seat)) {
			return false
		}
	}
	return true
}
