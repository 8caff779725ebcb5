package table

import (
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

func TestWatchers(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{})
		both, slow := table.Watch(Watch{Seats: game.BothSeats(), Previews: true}), watchAs(table)
		first := r.next(both)
		r.same([]any{len(first.Frames), first.Snapshot.Spectators, first.Previews["win"]}, []any{0, 1, []game.Event{{Kind: "win"}}})
		r.next(slow)

		r.play(table, "more go")
		moved := r.next(both)
		r.same([]any{moved.Snapshot.Seat, len(moved.Frames), moved.Frames[0].View.Position}, []any{game.Second, 2, "1"})
		r.did(table.Undo(game.First, 2))
		r.play(table, "peek")
		r.same(len(r.next(both).Frames), 0)

		r.next(slow)
		r.play(table, strings.Repeat("go ", maxFrames+1))
		late := r.next(slow)
		r.same([]any{late.Snapshot.Plies, len(late.Frames), len(slow.changed)}, []any{maxFrames + 3, 0, 0})
	})
}

func TestTwoProcessesTakeTurnsWithAGame(t *testing.T) {
	inRoom(t, func(server *room) {
		terminal := enterRoom(server.tester, server.data)
		table, _ := server.create(Plan{})
		server.play(table, "go")
		terminal.refused(store.ErrLeased)(terminal.hall.Open(server.Context(), table.ID()))
		copied, err := terminal.hall.Peek(server.Context(), table.ID())
		terminal.must(err)
		terminal.same(record(look(copied)), "go")
		terminal.refused(store.ErrLeased)(copied.Move(game.Second, 1, "go"))

		table.Close()
		unfinished, err := terminal.hall.store.List(server.Context(), store.Query{Owner: "ann", Unfinished: true})
		terminal.must(err)
		taken := terminal.open(unfinished[0].ID)
		terminal.play(taken, "peek")
		taken.Close()
		server.same(record(look(server.open(table.ID()))), "go peek")
	})
}

func TestAGameThatCannotBeReplayedCanBeDeleted(t *testing.T) {
	inRoom(t, func(r *room) {
		r.must(r.keep(r.Context(), "ann", store.Game{ID: "odd", Game: "toy", Moves: []store.Move{{Move: "fly"}}}))
		r.refused(ErrUnplayable)(r.hall.Open(r.Context(), "odd"))
		r.must(r.hall.Delete(r.Context(), "ann", "odd"))
		r.refused(problem.NotFound)(r.hall.Open(r.Context(), "odd"))
	})
}

func TestAnOvertakenTableIsLoadedAgain(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{})
		watcher := watchAs(table)
		lease, err := r.db.Lease(r.Context(), table.ID())
		r.must(err)
		r.must(r.db.Save(r.Context(), lease, 0, store.Progress{Rev: 1, Plies: 1}, []store.Move{{Move: "peek", Rev: 1}}))

		r.refused(store.ErrOvertaken)(table.Move(game.First, 0, "go"))
		r.refused(store.ErrOvertaken)(watcher.Next(r.Context()))
		r.same(record(r.play(r.open(table.ID()), "go")), "peek go")
	})
}

func TestCheckLimits(t *testing.T) {
	for _, c := range []struct {
		game store.Game
		code string
	}{
		{store.Game{}, ""},
		{store.Game{Allowance: MaxAllowance, Increment: MaxIncrement, Seats: [2]store.Seat{{Name: strings.Repeat("é", MaxName)}}}, ""},
		{store.Game{Seats: [2]store.Seat{1: {Name: strings.Repeat("é", MaxName+1)}}}, "name_too_long"},
		{store.Game{Allowance: 115 * MaxAllowance}, "clock_out_of_range"},
		{store.Game{Allowance: MaxAllowance, Increment: 2 * MaxIncrement}, "clock_out_of_range"},
	} {
		code := ""
		if refusal := problem.Of(CheckLimits(c.game)); refusal != nil {
			code = refusal.Code
		}
		if code != c.code {
			t.Errorf("%+v: got %q, want %q", c.game, code, c.code)
		}
	}
}
