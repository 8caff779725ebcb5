package app

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/record"
	"parlor/internal/store"
	"parlor/internal/store/memory"
)

func TestPagesTogetherAreTheWholeList(t *testing.T) {
	r := run(t, Private())
	for i := range 7 {
		r.keep(store.Game{Game: "boop", Seats: [2]store.Seat{annSeat, computer}, Created: time.UnixMilli(int64(i/2 - 1))})
	}
	all, _ := r.ids(ann, Filter{})
	paged, next := r.ids(ann, Filter{Limit: 3, Game: "Boop"})
	for next != "" {
		var page []string
		page, next = r.ids(ann, Filter{Limit: 3, Before: next})
		paged = append(paged, page...)
	}
	r.same([]any{len(all), paged}, []any{7, all})
	r.refused(errorOf(r.List(r.ctx, ann, Filter{Before: "soon"})), "bad_parameter")
}

func TestOnlyTheLatestTrialIsKeptAndItIsOnNoList(t *testing.T) {
	r, trial := run(t, Private()), against("random")
	trial.Trial = true
	first, second := r.create(ann, trial), r.create(ann, trial)
	r.refused(errorOf(r.View(r.ctx, ann, first.ID, nil)), "no_saved_game")
	listed, _ := r.ids(ann, Filter{})
	r.same([]any{r.sit(ann, second).View().Trial, len(listed)}, []any{true, 0})
}

func TestTabsThatChangeOneSettingDoNotUndoEachOther(t *testing.T) {
	r := run(t, Private())
	for _, c := range []struct{ name, change, want string }{
		{"ticks", `{"add": ["a", "b"]}`, `["a","b"]`},
		{"ticks", `{"add": ["c", "a"]}`, `["a","b","c"]`},
		{"ticks", `{"remove": ["b"]}`, `["a","c"]`},
		{"sound", `{"set": {"music": 0}}`, `{"music":0}`},
		{"sound", `{"set": {"voices": {"on": true}}}`, `{"music":0,"voices":{"on":true}}`},
		{"sound", `{"add": [1]}`, `[1]`},
	} {
		var change SettingChange
		r.must(json.Unmarshal([]byte(c.change), &change))
		value, err := r.ChangeSetting(r.ctx, ann, c.name, change)
		r.must(err)
		r.same(string(value), c.want)
	}
	r.refused(errorOf(r.ChangeSetting(r.ctx, ann, "sound", SettingChange{})), "bad_field")
}

func TestARangeOfFramesIsThatPartOfTheReplay(t *testing.T) {
	r := run(t, Private())
	show := func(frames Range) table.Replay {
		playback, err := r.Show(r.ctx, ann, Show{Game: "ataxx", Moves: []string{"b6", "f6", "b5", "f5"}, Range: frames})
		r.must(err)
		return playback.Whole()
	}
	whole := show(Range{})
	for frames, want := range map[Range][]table.Frame{
		{From: 2, Count: new(2)}: whole.Frames[1:3],
		{From: 4, Count: new(9)}: whole.Frames[3:],
		{From: 9}:                {},
		{Count: new(0)}:          {},
	} {
		r.same(reflect.DeepEqual(show(frames), table.Replay{Heading: whole.Heading, Frames: want}), true)
	}
	r.same([]int{whole.Plies, len(whole.Frames)}, []int{4, 4})
}

func TestGamesFromASetUpPositionDoNotCountTowardsTheSuggestion(t *testing.T) {
	r := run(t, Private())
	won := store.Game{
		Game: "ataxx", Seats: [2]store.Seat{annSeat, {Kind: store.Computer, Player: "level:7"}},
		Progress: store.Progress{Outcome: game.Resigned(game.Second)},
	}
	setUp, retried, trial := won, won, won
	setUp.Setup.Position, retried.Given, trial.Origin = "xxxxxxx/7/7/7/7/7/o6 x 0 1", 1, store.Trial
	for _, g := range []store.Game{won, setUp, retried, trial} {
		r.keep(g)
	}
	suggestion, err := r.Suggest(r.ctx, ann, "ataxx")
	r.must(err)
	tallies, err := r.Tallies(r.ctx, ann)
	r.must(err)
	r.same([]any{suggestion.Games, tallies.Tallies}, []any{1, []Tally{{Game: "ataxx", Player: "level:7", Seat: game.Second, Won: 3}}})
}

// ponderer takes as long over a move as the strongest level does.
type ponderer struct{}

const pondering = 1500 * time.Millisecond

func (ponderer) Choose(ctx context.Context, view game.View, _ game.Limits) (game.Choice, error) {
	select {
	case <-time.After(pondering):
	case <-ctx.Done():
	}
	return game.Choice{Move: view.Moves[0]}, nil
}

func TestOneVisitorsManyGamesDoNotDelayAnothersReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		boxes := games.All()
		boxes[0].Opponents = append(slices.Clip(boxes[0].Opponents),
			game.Opponent{Name: "slow", Seats: game.BothSeats(), New: func(uint64) game.Player { return ponderer{} }})
		r := runWith(t, Options{Store: memory.New().Open(), Games: boxes, Policy: Shared()})
		for range 50 {
			r.did(r.sit(bo, r.create(bo, against("slow"))).Move(0, "b6"))
		}
		synctest.Wait()
		visit := r.sit(ann, r.create(ann, against("random")))
		r.did(visit.Move(0, "b6"))
		time.Sleep(pondering)
		synctest.Wait()
		r.same(visit.View().Plies, 2)
	})
}

func TestAGameWithNoTutorIsNotReviewed(t *testing.T) {
	boxes := games.All()
	boxes[0].Tutor = nil
	r := runWith(t, Options{Store: memory.New().Open(), Games: boxes})
	r.refused(errorOf(r.ReviewRecord(r.ctx, ann, record.Record{Game: "ataxx"}, 0, nil)), "no_coach")
}
