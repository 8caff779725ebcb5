package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// Filter picks some of the caller's games. A zero field picks all.
type Filter struct {
	Game                 string
	Unfinished, Finished bool
	// Before is the Next of the page before.
	Before string
	Limit  int
}

// Games is a page of the caller's games, the latest first.
type Games struct {
	Games []Summary `json:"games"`
	// Next asks for the page that follows, if there is one.
	Next string `json:"next,omitempty"`
}

// Summary is one line of a list of games. It holds no secret.
type Summary struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	// Layout is the name of the level or map.
	Layout  string            `json:"layout,omitempty"`
	Variant string            `json:"variant,omitempty"`
	Seats   [2]table.SeatView `json:"seats"`
	// Mine lists the seats that are the caller's.
	Mine    []game.Seat   `json:"mine"`
	Plies   int           `json:"plies"`
	Outcome *game.Outcome `json:"outcome" jsonschema:"nullable"`
	// Began is missing if the game's record gave no date.
	Began   time.Time `json:"began,omitzero"`
	Updated time.Time `json:"updated"`
	// Damaged is set on a game that can only be deleted.
	Damaged bool `json:"damaged,omitempty"`
}

func (a *App) summarise(g store.Game, owner store.Owner) Summary {
	played, _ := a.games.Find(g.Game) // A game that this release lacks is still listed.
	summary := Summary{
		ID: g.ID, Game: g.Game, Layout: g.Setup.Layout.Name, Variant: g.Setup.Variant,
		Seats: table.SeatViews(played, g.Seats), Mine: table.SeatsOf(g.Seats, owner),
		Plies: g.Plies, Outcome: g.Outcome, Updated: g.Updated, Damaged: g.Damaged,
	}
	if g.Tags["Date"] != record.UnknownDate {
		summary.Began = g.Created
	}
	return summary
}

const placeFormat = "%d-%s"

// List is a page of the caller's games, or with no limit all of them.
func (a *App) List(ctx context.Context, caller Caller, filter Filter) (Games, error) {
	query, err := a.query(caller, filter)
	if err != nil {
		return Games{}, err
	}
	listed, err := a.store.List(ctx, query)
	page := Games{Games: make([]Summary, 0, len(listed))}
	if past(len(listed), filter.Limit) {
		listed = listed[:filter.Limit]
		last := listed[filter.Limit-1]
		page.Next = fmt.Sprintf(placeFormat, last.Updated.UnixMilli(), last.ID)
	}
	for _, g := range listed {
		page.Games = append(page.Games, a.summarise(g, caller.Owner))
	}
	return page, err
}

func (a *App) query(caller Caller, filter Filter) (store.Query, error) {
	query := store.Query{Owner: caller.Owner, Unfinished: filter.Unfinished, Finished: filter.Finished}
	if filter.Limit > 0 {
		query.Limit = filter.Limit + 1 // One more shows that there is another page.
	}
	if filter.Game != "" {
		g, err := a.games.Find(filter.Game)
		if err != nil {
			return query, invalid(err, "no_such_game")
		}
		query.Game = g.Info().Name
	}
	if filter.Before != "" {
		var updated int64
		var id string
		if _, err := fmt.Sscanf(filter.Before, placeFormat, &updated, &id); err != nil {
			return query, problem.New(problem.Malformed, "bad_parameter", `before= takes the "next" of an earlier page, not %.40q`, filter.Before).
				With(problem.Facts{Field: "before"})
		}
		query.After = &store.Place{Updated: time.UnixMilli(updated), ID: id}
	}
	return query, nil
}

// Tallies are the caller's results against each opponent, game by game.
type Tallies struct {
	Tallies []Tally `json:"tallies"`
}

// Tally is the caller's results against one opponent at one game.
type Tally struct {
	Game string `json:"game"`
	// Player is the computer's name in requests, or is empty for a friend.
	Player string `json:"player"`
	// Seat is the opponent's, since one name can mean another player in each, and Name is a friend's.
	Seat  game.Seat `json:"seat"`
	Name  string    `json:"name"`
	Won   int       `json:"won"`
	Drawn int       `json:"drawn"`
	Lost  int       `json:"lost"`
}

// Tallies sums up the finished games in which the caller had one side, and nobody shared one.
func (a *App) Tallies(ctx context.Context, caller Caller) (Tallies, error) {
	finished, err := a.store.List(ctx, store.Query{Owner: caller.Owner, Finished: true})
	tallies, places := []Tally{}, map[Tally]int{}
	for _, g := range finished {
		mine := table.SeatsOf(g.Seats, caller.Owner)
		if len(mine) != 1 || g.Damaged || g.Shared() {
			continue
		}
		other := g.Seats[mine[0].Other()]
		against := Tally{Game: g.Game, Seat: mine[0].Other(), Name: other.Name}
		if other.Kind == store.Computer {
			against.Player = other.Player
		}
		if _, met := places[against]; !met {
			places[against], tallies = len(tallies), append(tallies, against)
		}
		tallies[places[against]].count(g.Outcome.Points(mine[0]))
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Player, b.Player), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Seat, b.Seat))
	})
	return Tallies{tallies}, err
}

func (t *Tally) count(points float64) {
	switch points {
	case 1:
		t.Won++
	case 0:
		t.Lost++
	default:
		t.Drawn++
	}
}
