package storetest

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/store"
)

func aSeatKeepsItsParticipants(t *testing.T, open Opener) {
	s, ctx, want := open(), t.Context(), Sample("g")
	want.Seats[0] = store.Seat{Kind: store.Remote, Player: store.Team, Team: []store.Participant{
		{Roles: []string{"bow", "stern"}, Kind: store.Local, Name: "Ann", Owner: "ann"},
		{Roles: []string{"mast"}, Kind: store.Remote},
		{Roles: []string{"keel"}, Kind: store.Computer},
	}}
	want.Tokens = []store.Token{{Hash: "one", Seat: game.First, Role: "bow"}, {Hash: "two", Seat: game.First, Role: "mast", Invite: true}}
	want.Votes = []store.Vote{{Role: "bow", For: "end"}}
	must(t, s.Create(ctx, "", want))
	same(t, load(t, s, "g"), want)

	held := lease(t, s, "g")
	want.Seats[0].Team[1].Name, want.Seats[0].Team[1].Owner = "Cy", "cy"
	same(t, load(t, s, "g").Seats[0].Team[1].Name, "")
	want.Votes = []store.Vote{{Role: "mast", For: "resign"}}
	must(t, s.SaveSeats(ctx, held, want.Seats, want.Tokens))
	must(t, s.Save(ctx, held, want.Rev, want.Progress, nil))
	same(t, load(t, s, "g"), want)
	listed, err := s.List(ctx, store.Query{Owner: "cy"})
	must(t, err)
	same(t, listed[0].Seats, want.Seats)

	want.Outcome, want.Turn, want.Votes, want.Tokens = nil, new(game.First), []store.Vote{{Role: "bow", For: store.Ready}, {Role: "mast", For: "draw"}}, want.Tokens[:1]
	must(t, s.SaveSeats(ctx, held, want.Seats, want.Tokens))
	must(t, s.Save(ctx, held, want.Rev, want.Progress, nil))
	for owner, waiting := range map[store.Owner]int{"ann": 0, "bo": 0, "cy": 1} {
		listed, err := s.List(ctx, store.Query{Owner: owner, ToMove: true})
		same(t, []any{owner, len(listed), err}, []any{owner, waiting, nil})
	}

	_, err = s.Disown(ctx, "ann", "g")
	must(t, err)
	want.Seats[0].Team[0].Owner = ""
	same(t, load(t, s, "g").Seats, want.Seats)
}
