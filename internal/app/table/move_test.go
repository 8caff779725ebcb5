package table

import (
	"math"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

func TestAMoveIsPlayedOnceAndOnlyWhenItIsDue(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{})
		r.refused(problem.Forbidden)(table.Move(game.Second, 0, "go"))
		r.refused(problem.Forbidden)(table.Move(game.Spectator, 0, "go"))
		r.refused(problem.Invalid)(table.Move(game.First, 0, "fly"))
		r.refused(ErrStale)(table.Move(game.First, 1, "go"))
		r.play(table, "go peek")

		table = r.restart(table)
		for _, spelling := range []string{"go", "GO"} {
			r.same(record(r.did(table.Move(game.First, 0, spelling))), "go peek")
		}
		r.refused(ErrStale)(table.Move(game.First, 0, "more"))
		r.refused(ErrStale)(table.Move(game.First, 1, "peek")) // It would tell First what Second played.
		r.refused(problem.Conflict)(table.Move(game.Second, r.play(table, "win").Rev, "go"))
	})
}

func TestForcedMovesAreMadeBeforeTheAnswer(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{Setup: game.Setup{Position: "chance first"}})
		r.same(look(table).Rev, 1)
		blocked := r.did(table.Move(game.First, 1, "block"))
		r.same([]any{blocked.Rev, blocked.Turn, blocked.History[1:]}, []any{3, game.First, []string{"block", "pass"}})
		rolled := r.did(table.Move(game.First, 3, "roll"))
		r.same([]any{rolled.Rev, rolled.Turn, rolled.Last.Seat}, []any{5, game.Second, game.Chance})
	})
}

func TestTheSeedDecidesChance(t *testing.T) {
	inRoom(t, func(r *room) {
		rolls := func(seed uint64) string {
			table, _ := r.create(Plan{Seed: &seed})
			return record(r.play(table, strings.Repeat("roll ", 8)))
		}
		if first := rolls(1); first != rolls(1) || first == rolls(2) {
			r.Errorf("seed 1 rolled %q and %q, and seed 2 %q", first, rolls(1), rolls(2))
		}
	})
}

func TestBadPlansAreRefusedAndLeaveNothing(t *testing.T) {
	inRoom(t, func(r *room) {
		for cause, spoil := range map[string]func(*Plan){
			"no such game":         func(p *Plan) { p.Game = "chess" },
			"no such position":     func(p *Plan) { p.Setup.Position = "upside down" },
			`no player "level:99"`: func(p *Plan) { p.Players[1] = "level:99" },
			`needs a "human"`:      func(p *Plan) { p.Players = [2]string{Friend, Friend} },
			`move 2, "fly"`:        func(p *Plan) { p.Moves = []string{"go", "fly"} },
			"at most 40":           func(p *Plan) { p.Names[0] = strings.Repeat("é", 41) },
			"seconds must be":      func(p *Plan) { p.Clock = &Control{Seconds: math.NaN()} },
			"increment must be":    func(p *Plan) { p.Clock = &Control{Seconds: 1, Increment: -1} },
			"moves already made": func(p *Plan) {
				p.Game, p.Players[1], p.Moves = "secret toy", Friend, []string{"go"}
			},
		} {
			plan := Plan{Owner: "ann", Game: "toy", Players: [2]string{Human, Human}}
			spoil(&plan)
			if _, _, err := r.hall.Create(r.Context(), plan, admitAll); err == nil || !strings.Contains(err.Error(), cause) {
				r.Errorf("got error %v, want %q", err, cause)
			}
		}
		saved, _, err := r.db.Count(r.Context(), "ann")
		r.same([]any{saved, err}, []any{0, nil})
	})
}

func TestSecretsLastUntilTheEnd(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{Game: "secret toy", Players: [2]string{Human, "steady"}})
		watcher := table.Watch(Watch{Seats: []game.Seat{game.First}, Previews: true})
		r.play(table, "go …")
		during := r.next(watcher)
		playback, err := table.Playback(game.Referee)
		r.must(err)
		r.same(record(during.Snapshot), "go ?")
		r.same(record(table.Snapshot(game.Referee)), "go ?")
		r.same(playback.Whole().Frames[1].Lines, []string{"?"})
		if during.Previews != nil || during.Snapshot.Last.Chances != nil {
			r.Error("previews or the computer's chances were given away")
		}

		after := r.did(table.Resign(game.First))
		r.same([]any{record(after), after.Board, after.Moves, after.Rev}, []any{"go go", game.Referee, []string{}, 3})
		r.same(after.Outcome, game.Resigned(game.First))
	})
}

func TestAMoveThatCannotBeStoredIsNotMade(t *testing.T) {
	inRoom(t, func(r *room) {
		table, _ := r.create(Plan{Clock: &Control{Seconds: 10}})
		r.play(table, "go")
		r.disk.full.Store(true)
		r.refused(store.ErrFull)(table.Move(game.Second, 1, "win"))
		r.wait(10 * retrySaveEvery)
		held := look(table)
		r.same([]any{record(held), held.Ticking, held.TroubleCode}, []any{"go", false, "disk_full"})

		r.disk.full.Store(false)
		r.wait(retrySaveEvery)
		r.same([]any{look(table).Ticking, look(table).Trouble}, []any{true, ""})
		r.same(record(r.play(table, "peek")), "go peek")
	})
}
