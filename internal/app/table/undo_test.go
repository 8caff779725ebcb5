package table

import (
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/problem"
)

func TestUndo(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct{ name, game, other, moves, want string }{
		{"nothing yet", "toy", "steady", "", refused},
		{"the computer's answer goes too", "toy", "steady", "more go …", "more"},
		{"while the computer thinks", "toy", "steady", "more go", "more"},
		{"a forced pass is no decision", "toy", "steady", "more block", "more"},
		{"not a revelation", "toy", "steady", "peek …", refused},
		{"not past chance", "toy", "steady", "roll …", refused},
		{"back to a revelation", "toy", "steady", "peek … more", "peek go"},
		{"after a loss", "toy", "winner", "more go …", "more"},
		{"not after a loss that followed a revelation", "toy", "winner", "peek …", refused},
		{"not after a loss that showed the secrets", "secret toy", "winner", "go …", refused},
		{"not after a win", "toy", "steady", "win", refused},
		{"one decision at one screen", "toy", Human, "more go more", "more go"},
		{"the end at one screen", "toy", Human, "go win", "go"},
	} {
		t.Run(c.name, func(t *testing.T) {
			inRoom(t, func(r *room) {
				table, _ := r.create(Plan{Game: c.game, Players: [2]string{Human, c.other}})
				rev := r.play(table, c.moves).Rev
				r.same(table.Snapshot(game.First).Can.Undo, c.want != refused)
				if c.want == refused {
					r.refused(problem.Conflict)(table.Undo(game.First, rev))
					return
				}
				r.did(table.Undo(game.First, rev))
				r.refused(ErrStale)(table.Undo(game.First, rev))
				r.wait(time.Minute) // A cancelled turn must never land.
				after := look(r.restart(table))
				r.same([]any{record(after), after.Rev, after.Outcome == nil}, []any{c.want, rev + 1, true})
			})
		})
	}
}

func TestAResignationIsFinal(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", nil)
		r.play(table, "go")
		r.refused(problem.Conflict)(table.Undo(game.First, r.did(table.Resign(game.First)).Rev))
		r.refused(problem.Conflict)(table.Resign(game.First))
		r.same(record(r.play(table, "… …")), "go")
	})
}

func TestUndoRefundsNoTime(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", &Control{Seconds: 60})
		r.did(table.Undo(game.First, r.play(table, "… go … … … go … …").Rev))
		r.clocks(table, 56_000, 58_000)
	})
}

func TestUndoTakesBackIncrements(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against("steady", &Control{Seconds: 60, Increment: 10})
		r.did(table.Undo(game.First, r.play(table, "go …").Rev))
		r.clocks(table, 60_000, 60_000)
	})
}

func TestThereIsNoUndoDuringAPause(t *testing.T) {
	inRoom(t, func(r *room) {
		table := r.against(Human, nil)
		r.play(table, "go")
		r.same(r.did(table.Pause(game.First)).Can.Undo, false)
		r.refused(errPaused)(table.Undo(game.First, 1))
	})
}
