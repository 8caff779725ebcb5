package app

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/coach/opening"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

func TestTheExplorerCountsTheCallersFinishedGames(t *testing.T) {
	r := run(t, Shared())
	own := func(caller Caller) map[string][2]opening.Results {
		found, err := r.Explore(r.ctx, caller, Explore{Game: "ataxx", Moves: []string{"f2"}})
		r.must(err)
		played := map[string][2]opening.Results{}
		for _, row := range found.Moves {
			if row.Own != [2]opening.Results{} {
				played[row.Move] = row.Own
			}
		}
		return played
	}
	none := map[string][2]opening.Results{}
	seating := r.create(ann, NewGame{Game: "ataxx", Seats: []string{table.Human, "greedy"}, Moves: []string{"b6", "g7e5"}})
	r.same(own(ann), none)
	r.did(r.sit(ann, seating).Resign())
	r.same(own(ann), map[string][2]opening.Results{"a1c3": {{Lost: 1}, {}}})
	r.same(own(bo), none)
	r.must(r.Delete(r.ctx, ann, seating.ID))
	r.same(own(ann), none)

	r.refused(errorOf(r.Explore(r.ctx, ann, Explore{Game: "jaws"})), "no_openings")
	r.refused(errorOf(r.Explore(r.ctx, ann, Explore{Game: "boop", Moves: []string{"b6"}})), "not_a_move")
}

// BenchmarkExplore asks about the start, with as many games in SQLite as the explorer counts.
func BenchmarkExplore(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	db, err := sqlite.Open(b.Context(), b.TempDir())
	must(err)
	defer db.Close()
	parlor, err := New(b.Context(), Options{Store: db, Games: games.All()})
	must(err)
	defer parlor.Close()
	for _, name := range []string{"ataxx", "boop"} {
		must(db.Create(b.Context(), ann.Owner, randomGames(name, exploredGames)...))
		for _, first := range []bool{true, false} {
			b.Run(fmt.Sprintf("%s/first=%t", name, first), func(b *testing.B) {
				for b.Loop() {
					if first {
						parlor.courses.known = nil
					}
					must(errorOf(parlor.Explore(b.Context(), ann, Explore{Game: name})))
				}
			})
		}
	}
}

// randomGames are Ann's, agreed drawn after up to 60 moves. A hundred of them differ.
func randomGames(name string, count int) (all []store.Game) {
	rules, _ := games.All().Find(name)
	rng := game.NewRand(1)
	for i := range count {
		g := store.Game{Game: name, Seats: [2]store.Seat{{Kind: store.Local, Player: store.Human, Owner: ann.Owner}, {Kind: store.Computer, Player: "random"}}}
		if i >= 100 {
			g.Moves = all[i%100].Moves
		}
		for state, _ := rules.Start(game.Setup{}); i < 100 && len(g.Moves) < 60 && state.Outcome() == nil; {
			move := state.Moves()[rng.IntN(len(state.Moves()))]
			g.Moves = append(g.Moves, store.Move{Seat: state.Turn(), Move: move})
			state, _, _ = state.Play(move)
		}
		g.Outcome = game.Agreed()
		g.Complete(time.UnixMilli(int64(i)))
		all = append(all, g)
	}
	return all
}
