package storetest

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// pairedCup adds a tournament of Ann's, and returns the change that pairs her with Bo, with its game.
func pairedCup(t *testing.T, s ClubStore) (func(*store.Tournament) error, store.Game) {
	t.Helper()
	ann, bo := enrol(t, s, "Ann"), enrol(t, s, "Bo")
	cup := store.Tournament{Billing: store.Billing{
		ID: "cup", Name: "Ünï'; --", Maker: ann.Person, Phase: store.Gathering, Created: day, Terms: store.Terms{Game: "pebbles", Days: 3},
	}}
	must(t, s.AddTournament(t.Context(), cup, 1))
	cup.ID = "another"
	wantError(t, s.AddTournament(t.Context(), cup, 1), store.ErrManyTournaments)
	g := Sample("game")
	g.Origin, g.Outcome = store.InClub(true, "cup"), nil
	return func(cup *store.Tournament) error {
		cup.Phase, cup.Entrants = store.Running, []store.Entrant{{Member: ann}, {Member: bo, Withdrawn: true}}
		cup.Rounds = [][]store.Meeting{{{Players: [2]int{0, 1}, Games: []store.Leg{{ID: g.ID}}}}}
		return nil
	}, g
}

func aTournamentChangesWhole(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	pair, g := pairedCup(t, s)
	wantError(t, s.ChangeTournament(ctx, "none", pair, g), store.ErrNoTournament)
	wantError(t, s.ChangeTournament(ctx, "cup", func(*store.Tournament) error { return store.ErrBusy }, g), store.ErrBusy)
	must(t, s.ChangeTournament(ctx, "cup", pair, g))
	must(t, s.Suspend(ctx, "bo-id", true))

	cup, err := open().Tournament(ctx, "cup")
	must(t, err)
	bo := store.Entrant{Member: store.Member{Person: enrolment("Bo").Person, Owner: "bo", Suspended: true}, Withdrawn: true}
	same(t, []any{cup.Rev, cup.Name, cup.Terms.Days, cup.Entrants[1], cup.Rounds[0][0].Games}, []any{2, "Ünï'; --", 3, bo, []store.Leg{{ID: "game"}}})
	for query, entered := range map[store.TournamentQuery]bool{{Limit: 5}: false, {Member: "ann-id", Limit: 5}: true, {Member: "bo-id", Theirs: true, Limit: 5}: false} {
		listed, err := s.ListTournaments(ctx, query)
		must(t, err)
		same(t, listed, []store.ListedTournament{{Billing: cup.Billing, Round: 1, Players: 2, Entered: entered}})
	}
}

func aTournamentKnowsWhenItIsBehind(t *testing.T, open ClubOpener) {
	s, ctx := open(), t.Context()
	pair, g := pairedCup(t, s)
	must(t, s.ChangeTournament(ctx, "cup", pair, g))
	check := func(since time.Time, idle, behind []string, result *store.Result) {
		t.Helper()
		ids, err := s.IdleTournamentGames(ctx, since)
		must(t, err)
		same(t, ids, idle)
		ids, err = s.TournamentsBehind(ctx)
		must(t, err)
		same(t, ids, behind)
		results, err := s.TournamentResults(ctx, "cup")
		must(t, err)
		same(t, results, map[string]*store.Result{g.ID: result})
	}
	check(g.Created, nil, nil, nil)
	check(g.Updated, []string{g.ID}, nil, nil)

	lease, err := s.Lease(ctx, g.ID)
	must(t, err)
	g.Outcome = game.Forfeited(game.Second)
	must(t, s.Save(ctx, lease, g.Rev, g.Progress, nil))
	check(g.Updated, nil, []string{"cup"}, &store.Result{Points: 1, Forfeit: true})
}
