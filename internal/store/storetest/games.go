package storetest

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var day = time.UnixMilli(1_800_000_000_000)

// Sample is a game of Ann's and Bo's that uses every field.
func Sample(id string) store.Game {
	return store.Game{
		ID: id, Game: "pebbles", Seed: 1<<63 + 5, Created: day, Origin: store.Imported, Given: 1,
		Setup: game.Setup{Layout: game.Layout{Name: "Ünï'; --", Data: "7"}},
		Tags:  map[string]string{"Event": "Club night"},
		Seats: [2]store.Seat{
			{Kind: store.Local, Player: store.Human, Name: "Ann", Owner: "ann"},
			{Kind: store.Remote, Player: store.Human, Name: "Bo", Owner: "bo"},
		},
		Allowance: time.Minute, Increment: 2 * time.Second,
		Progress: store.Progress{
			Rev: 5, Plies: 2, Outcome: &game.Outcome{Winner: new(game.Second), Reason: "resignation"}, Started: true, Paused: true,
			Clocks: [2]time.Duration{time.Second, time.Minute}, Rematch: "next", Updated: day.Add(time.Hour),
			Offers: []store.Offer{{Kind: "rematch", By: game.Second}}, Aided: true,
		},
		Moves: []store.Move{
			{Seat: game.First, Move: "1", Rev: 1, Clocks: [2]time.Duration{3 * time.Second, time.Minute}},
			{Seat: game.Second, Move: "2", Rev: 4, Chances: new(0.25)},
		},
		Tokens: []store.Token{{Hash: "one", Seat: game.First}, {Hash: "two", Seat: game.Second, Invite: true}},

		Annotations: `{"comment": "Ünï"}`,
	}
}

func load(t *testing.T, s store.Store, id string) store.Game {
	t.Helper()
	g, err := s.Load(t.Context(), id)
	must(t, err)
	return g
}

func lease(t *testing.T, s store.Store, id string) store.Lease {
	t.Helper()
	held, err := s.Lease(t.Context(), id)
	must(t, err)
	return held
}

func aGameComesBackWhole(t *testing.T, open Opener) {
	first := open()
	must(t, first.Create(t.Context(), "ann", Sample("g")))
	must(t, first.Health(t.Context()))
	must(t, first.Close())
	wantError(t, first.Create(t.Context(), "ann", Sample("late")), store.ErrClosed)
	same(t, load(t, open(), "g"), Sample("g"))
}

func gamesAreCreatedAllOrNone(t *testing.T, open Opener) {
	s := open()
	must(t, s.Create(t.Context(), "ann", Sample("g")))
	same(t, s.Create(t.Context(), "ann", Sample("new"), Sample("g")) != nil, true)
	_, err := s.Load(t.Context(), "new")
	wantError(t, err, problem.NotFound)
}

func aSaveReplacesUndoneMoves(t *testing.T, open Opener) {
	s, want := open(), Sample("g")
	must(t, s.Create(t.Context(), "ann", want))
	held := lease(t, s, "g")
	want.Moves[1] = store.Move{Seat: game.Second, Move: "3", Rev: 7}
	want.Rev, want.Outcome, want.Offers = 7, nil, nil
	must(t, s.Save(t.Context(), held, 5, want.Progress, want.Moves[1:]))
	same(t, load(t, s, "g"), want)

	want.Plies, want.Moves = 1, want.Moves[:1]
	want.Seats[1].Owner, want.Tokens = "cy", want.Tokens[:1]
	must(t, s.Save(t.Context(), held, 7, want.Progress, nil))
	must(t, s.SaveSeats(t.Context(), held, want.Seats, want.Tokens))
	same(t, load(t, s, "g"), want)
	owns, err := s.Owns(t.Context(), "cy", "g")
	same(t, []any{owns, err}, []any{true, nil})
}

func aSaveNeedsItsRevisionAndLease(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	must(t, s.Create(ctx, "ann", Sample("g")))
	refuses := func(held store.Lease) {
		t.Helper()
		wantError(t, s.Save(ctx, held, 5, store.Progress{}, nil), store.ErrOvertaken)
		wantError(t, s.SaveSeats(ctx, held, [2]store.Seat{}, nil), store.ErrOvertaken)
	}
	refuses(store.Lease{Game: "g"})
	voided, held := lease(t, s, "g"), lease(t, s, "g")
	refuses(voided)
	must(t, s.Release(ctx, voided))
	must(t, s.Save(ctx, held, 5, Sample("g").Progress, nil))
	wantError(t, s.Save(ctx, held, 4, store.Progress{}, nil), store.ErrOvertaken)
	must(t, s.Release(ctx, held))
	refuses(held)
	same(t, load(t, s, "g"), Sample("g"))
}

func aGameLastsUntilItsLastOwnerGoes(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	must(t, s.Create(ctx, "ann", Sample("g")))
	_, err := s.Disown(ctx, "stranger", "g")
	wantError(t, err, problem.NotFound)
	for seat, owner := range []store.Owner{"ann", "bo"} {
		same(t, load(t, s, "g").Seats[seat].Owner, owner)
		deleted, err := s.Disown(ctx, owner, "g")
		must(t, err)
		left, _, err := s.Count(ctx, owner)
		same(t, []any{left, deleted, err}, []any{0, owner == "bo", nil})
	}
	_, err = s.Load(ctx, "g")
	wantError(t, err, problem.NotFound)
}

func listsAreFilteredAndPaged(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	a, b, c, d, trial := Sample("a"), Sample("b"), Sample("c"), Sample("d"), Sample("trial")
	a.Updated, d.Updated = day, day.Add(2*time.Hour)
	b.Outcome, c.Game, trial.Origin = nil, "other", store.Trial
	must(t, s.Create(ctx, "ann", a, b, c, d, trial))
	for want, query := range map[string]store.Query{
		"d b c a": {},
		"d b":     {Limit: 2},
		"c a":     {Limit: 2, After: new(b.Place())},
		"":        {After: new(a.Place())},
		"b":       {Unfinished: true},
		"d c a":   {Finished: true},
		"c":       {Game: "other"},
		"trial":   {Trials: true},
	} {
		query.Owner = "ann"
		listed, err := s.List(ctx, query)
		must(t, err)
		var ids []string
		for _, g := range listed {
			ids = append(ids, g.ID)
			same(t, len(g.Moves)+len(g.Tokens), 0)
		}
		same(t, strings.Join(ids, " "), want)
	}
	all, unfinished, err := s.Count(ctx, "ann")
	same(t, []any{all, unfinished, err}, []any{5, 1, nil})
}

func aBadWriteSpoilsNoOther(t *testing.T, open Opener) {
	s := open()
	var writers sync.WaitGroup
	for i := range 60 {
		writers.Go(func() {
			if i%7 == 0 {
				if err := s.Save(t.Context(), store.Lease{Game: "missing"}, 0, store.Progress{}, nil); !errors.Is(err, problem.NotFound) {
					t.Errorf("saving a missing game: %v", err)
				}
			} else if err := s.Create(t.Context(), "ann", Sample(store.NewID())); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	all, _, err := s.Count(t.Context(), "ann")
	same(t, []any{all, err}, []any{51, nil})
}

func oneProcessRunsAGame(t *testing.T, open Opener) {
	server, terminal, ctx := open(), open(), t.Context()
	must(t, server.Create(ctx, "ann", Sample("g")))
	_, err := server.Lease(ctx, "missing")
	wantError(t, err, problem.NotFound)
	held := lease(t, server, "g")
	_, err = terminal.Lease(ctx, "g")
	wantError(t, err, store.ErrLeased)
	wanted, err := server.Wanted(ctx)
	must(t, err)
	same(t, wanted, []string{"g"})

	must(t, server.Release(ctx, held))
	lease(t, terminal, "g")
	_, err = server.Lease(ctx, "g")
	wantError(t, err, store.ErrLeased)
	must(t, terminal.Close())
	lease(t, server, "g")
}

func theFirstMovesComeAlone(t *testing.T, open Opener) {
	s, g := open(), Sample("a")
	must(t, s.Create(t.Context(), "ann", g))
	first := func(id string, plies int) []string {
		moves, err := s.FirstMoves(t.Context(), id, plies)
		must(t, err)
		return moves
	}
	same(t, [][]string{first("a", 1), first("gone", 1)}, [][]string{{g.Moves[0].Move}, nil})
	same(t, len(first("a", 1000)), len(g.Moves))
}
