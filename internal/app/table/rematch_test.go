package table

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var errTooMany = problem.New(problem.TooMany, "too_many_games", "too many games")

// refuseOwner is an admission for which one owner is at their limit.
func refuseOwner(owner store.Owner) Admission {
	return func(g store.Game, keep func() error) error {
		if len(SeatsOf(g.Seats, owner)) > 0 {
			return errTooMany
		}
		return keep()
	}
}

func (r *room) rematch(t *Table, seat game.Seat) *Table {
	r.Helper()
	seating, err := t.Rematch(r.Context(), "ann", seat, admitAll)
	r.must(err)
	return r.open(seating.ID)
}

func (r *room) games(owner store.Owner) int {
	r.Helper()
	all, _, err := r.db.Count(r.Context(), owner)
	r.must(err)
	return all
}

func TestARematchAtOneScreenIsMadeOnceUntilItIsPlayed(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{Players: [2]string{"steady", Human}})
		spectator := watchAs(table)
		r.next(spectator)
		next := r.rematch(table, game.Second)
		r.same(r.next(spectator).Snapshot.Rematch, next.ID())
		r.same(record(r.play(next, "… …")), "go") // The computer's move does not count.
		r.same(r.rematch(table, game.Second).ID(), next.ID())
		r.same(r.games("ann"), 2)

		r.play(next, "go")
		third := r.rematch(table, game.Second)
		r.same(r.games("ann"), 3)
		r.must(r.hall.Delete(r.Context(), "ann", third.ID()))
		r.rematch(table, game.Second)
		r.same(r.games("ann"), 3)
	})
}

func TestARematchThatCannotBeRecordedLeavesNoGame(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", nil)
		r.disk.full.Store(true)
		r.refused(store.ErrFull)(table.Rematch(r.Context(), "ann", game.First, admitAll))
		r.same(r.games("ann"), 1)
	})
}

func TestARematchOfATrialIsATrialAndOfAnImportIsNot(t *testing.T) {
	inRoom(t, func(r *room) {
		for origin, want := range map[store.Origin]store.Origin{store.Trial: store.Trial, store.Imported: ""} {
			table, _ := r.create(Plan{Origin: origin})
			next := look(r.rematch(table, game.First))
			r.same([]any{look(table).Origin, next.Origin, next.Trial}, []any{origin, want, want == store.Trial})
		}
	})
}

func TestARematchOfADeletedGameIsOnBothLists(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.friends(nil)
		r.must(r.hall.Delete(r.Context(), "ann", table.ID()))
		r.did(table.Propose(game.Second, Rematch, admitAll))
		r.refused(errTooMany)(table.Propose(game.First, Rematch, refuseOwner("bo")))
		r.did(table.Propose(game.First, Rematch, admitAll))
		r.refused(errTooMany)(table.Rematch(r.Context(), "ann", game.First, refuseOwner("ann")))

		next := r.rematch(table, game.First)
		r.same([]any{r.games("ann"), r.games("bo"), SeatsOf(next.Saved().Seats, "ann")}, []any{1, 2, []game.Seat{game.Second}})
		_, err := table.Rematch(r.Context(), "bo", game.Second, refuseOwner("bo")) // It is on his list already.
		r.must(err)
	})
}
