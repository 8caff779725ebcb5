package app

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"parlor/internal/app/layouts"
	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
)

func (r rig) everything(caller Caller) Everything {
	r.Helper()
	all, err := r.ExportEverything(r.ctx, caller)
	r.must(err)
	return all
}

func (r rig) bring(caller Caller, all Everything) Arrived {
	r.Helper()
	file, err := json.Marshal(all)
	r.must(err)
	arrived, err := r.ImportEverything(r.ctx, caller, bytes.NewReader(file))
	r.must(err)
	return arrived
}

func (r rig) playOn(caller Caller, id string, moves ...string) {
	r.Helper()
	seating, err := r.Tokens(r.ctx, caller, id)
	r.must(err)
	visit, err := r.Visit(r.ctx, caller.Holding(seating), id)
	r.must(err)
	defer visit.Close()
	for _, move := range moves {
		r.did(visit.Move(visit.View().Rev, move))
	}
}

func (r rig) ratedGames(caller Caller) int {
	r.Helper()
	sum, err := r.Progress(r.ctx, caller, progress.Calendar{})
	r.must(err)
	return sum.Ratings["ataxx"].Games
}

func TestEverythingArrivesOnce(t *testing.T) {
	here, there := run(t, Private()), run(t, Shared())
	here.did(here.sit(ann, here.create(ann, against("level:3"))).Resign())
	here.same(here.ratedGames(ann), 1)
	unjudged := against("level:2")
	unjudged.Level = "Level 2"
	here.did(here.sit(ann, here.create(ann, unjudged)).Resign())
	here.playOn(ann, here.create(ann, against(table.Human)).ID, "b6")
	here.create(ann, NewGame{Game: "jaws", Seats: []string{table.Human, table.Human}, Moves: []string{"start a1"}})
	library, err := here.Library(ann, "ataxx")
	here.must(err)
	_, err = library.Save(here.ctx, SaveLayout{Layout: layouts.Entry{Layout: game.Layout{Name: "Moat", Data: "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"}}})
	here.must(err)
	here.must(here.SaveSetting(here.ctx, ann, "name", []byte(`"Ann"`)))
	here.must(here.SaveSetting(here.ctx, ann, "solved", []byte(`["a"]`)))
	there.must(there.SaveSetting(there.ctx, ann, "name", []byte(`"A"`)))
	there.must(there.SaveSetting(there.ctx, ann, "solved", []byte(`["b"]`)))

	all := here.everything(ann)
	there.same(there.bring(ann, all).Summary, "Added 4 games, 1 board, 1 result and 1 setting.")
	there.same(there.bring(ann, all).Summary, "There was nothing new in the file.")
	arrived := there.everything(ann)
	there.same(arrived.Games, all.Games)
	there.same([]string{string(arrived.Settings["name"]), string(arrived.Settings["solved"])}, []string{`"A"`, `["b","a"]`})
	there.same(there.ratedGames(ann), 2)

	// The ids are taken by now, so Bo gets copies, which are still known for what they are.
	there.same(there.bring(bo, there.everything(ann)).Games, 4)
	there.same([]int{there.bring(bo, all).Already, there.ratedGames(bo)}, []int{4, 2})
	here.same([]int{here.bring(ann, there.everything(bo)).Already, here.ratedGames(ann)}, []int{4, 2})
}

func TestAGameGoesOnWhereverItWasLastPlayed(t *testing.T) {
	here, there := run(t, Private()), run(t, Private())
	id := here.create(ann, against(table.Human)).ID
	here.playOn(ann, id, "b6")
	there.bring(ann, here.everything(ann))
	there.playOn(ann, id, "f6")
	here.same(here.bring(ann, there.everything(ann)).Summary, "Brought 1 game up to date.")

	here.playOn(ann, id, "b5")
	there.playOn(ann, id, "c6")
	here.same(here.bring(ann, there.everything(ann)).Games, 1)
	both := there.bring(ann, here.everything(ann))
	there.same([]int{both.Games, both.Already, len(there.everything(ann).Games)}, []int{1, 1, 2})
}

func TestEverythingKeepsTheSharksSecret(t *testing.T) {
	answer := func(start string) []any {
		r := run(t, Private())
		id := r.create(ann, NewGame{Game: "jaws", Seats: []string{table.Human, "router"}, Moves: []string{start, "news 1", "swim ewe"}}).ID
		all := r.everything(ann)
		carried := &all.Games[0]
		r.same([]bool{carried.Withheld, strings.Contains(carried.Record, start)}, []bool{true, false})
		r.same(len(r.bring(ann, all).Notices), 1)

		heading, _, _ := strings.Cut(carried.Record, "# [Secrets")
		carried.Record, carried.Withheld = heading+"start a1\nnews 1\nswim ewe\n", false
		guess := r.bring(ann, all)
		saved, err := r.store.Load(r.ctx, id)
		r.must(err)
		r.same(saved.Moves[0].Move, start)
		return []any{guess.Summary, guess.Already}
	}
	r := run(t, Private())
	r.same(answer("start a1"), []any{"Added 1 game.", 0})
	r.same(answer("start c1"), []any{"Added 1 game.", 0})
}

func TestAFileOfEverythingIsNotTakenOnTrust(t *testing.T) {
	policy := Shared()
	policy.OpenGames = 1
	here, there := run(t, Private()), run(t, policy)
	here.create(ann, against(table.Human))
	here.create(ann, against(table.Human))
	all := here.everything(ann)
	file, err := json.Marshal(all)
	here.must(err)
	for text, code := range map[string]string{
		string(file): tooManyUnfinished, string(file[:100]): "file_damaged", `{"parlor": 1, "games": 3}`: "file_damaged",
		`{"parlor": 2}`: "file_newer", "1. b6 *": "not_everything", "": "not_everything", strings.Repeat(" ", 9<<20): "too_large",
	} {
		_, err := there.ImportEverything(there.ctx, ann, strings.NewReader(text))
		there.refused(err, code)
	}
	there.same(len(there.everything(ann).Games), 0)

	all.Games[0].Origin, all.Games[1].Record = "rated:", "1. z9 *"
	all.Progress["ending:x@1"] = []byte(`{"game": "ataxx", "at": 1, "against": 1000, "points": 1e300}`)
	arrived := there.bring(ann, all)
	there.same([]int{arrived.Games, arrived.Progress, len(arrived.Errors)}, []int{1, 0, 2})
	there.same(there.everything(ann).Games[0].Origin, store.Imported)
}

func TestAFriendNeedsAServer(t *testing.T) {
	r := run(t, InBrowser())
	_, err := r.Create(r.ctx, ann, against(table.Friend))
	r.refused(err, "needs_server")
}
