package app

import (
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/app/think"
)

// doors are all the ways of getting a game. Each prepares with no limit in
// force, and returns the step that would put one more on Ann's list.
var doors = map[string]func(r rig) func() error{
	"create": func(r rig) func() error {
		return func() error { return errorOf(r.Create(r.ctx, ann, against(table.Human))) }
	},
	"try again": func(r rig) func() error {
		asked := against("random")
		asked.Moves = []string{"b6", "f6"}
		return func() error { return errorOf(r.Create(r.ctx, ann, asked)) }
	},
	"test play": func(r rig) func() error {
		asked := against("random")
		asked.Trial = true
		return func() error { return errorOf(r.Create(r.ctx, ann, asked)) }
	},
	"import": func(r rig) func() error {
		return func() error { return errorOf(r.Import(r.ctx, ann, strings.NewReader("1. b6 *"))) }
	},
	"join": func(r rig) func() error {
		hosted := r.create(bo, against(table.Friend))
		return func() error { return errorOf(r.Join(r.ctx, ann, hosted.ID, Join{Invite: hosted.Invite})) }
	},
	"join a team": func(r rig) func() error {
		hosted := r.create(bo, party("human", "friend", "friend", "router"))
		return func() error { return errorOf(r.Join(r.ctx, ann, hosted.ID, Join{Invite: hosted.Invites[1].Invite})) }
	},
	"rematch": func(r rig) func() error {
		visit := r.sit(ann, r.create(ann, against("random")))
		r.did(visit.Resign())
		return func() error { return errorOf(visit.Rematch(r.ctx)) }
	},
	"rematch with a friend": func(r rig) func() error {
		hosted := r.create(bo, against(table.Friend))
		joined, err := r.Join(r.ctx, ann, hosted.ID, Join{Invite: hosted.Invite})
		r.must(err)
		host, guest := r.sit(bo, hosted), r.sit(ann, joined)
		r.did(host.Resign())
		r.did(host.Propose(r.ctx, table.Rematch))
		return func() error { return errorOf(guest.Propose(r.ctx, table.Rematch)) }
	},
}

func errorOf[T any](_ T, err error) error { return err }

func TestEveryWayOfGettingAGameMeetsEveryLimit(t *testing.T) {
	for door, prepare := range doors {
		for code, tighten := range map[string]func(r rig){
			tooManyUnfinished: func(r rig) { r.policy.OpenGames = 1 },
			tooManyGames:      func(r rig) { r.policy.SavedGames = 1 },
			"too_much_work":   func(r rig) { r.usageOf(ann).heavy = Rate{PerSecond: 1}.limiter() },
			"too_much_stored": func(r rig) { r.usageOf(ann).storedBytes = Rate{Burst: 1}.limiter() },
		} {
			t.Run(door+", "+code, func(t *testing.T) {
				r := run(t, Shared())
				r.create(ann, against(table.Human))
				step := prepare(r)
				count := func() int {
					all, _, err := r.store.Count(r.ctx, ann.Owner)
					r.must(err)
					return all
				}
				before, open, saved, rates := count(), r.policy.OpenGames, r.policy.SavedGames, *r.usageOf(ann)
				tighten(r)
				r.refused(step(), code)
				r.same(count(), before)

				r.policy.OpenGames, r.policy.SavedGames, *r.usageOf(ann) = open, saved, rates
				r.must(step())
				r.same(count(), before+1)
			})
		}
	}
}

func TestRequestsAtOnceCannotPassALimitTogether(t *testing.T) {
	r := run(t, Shared())
	r.policy.OpenGames = 3
	var asking sync.WaitGroup
	for range 20 {
		asking.Go(func() { _, _ = r.Create(r.ctx, ann, against(table.Human)) })
	}
	asking.Wait()
	ids, _ := r.ids(ann, Filter{})
	r.same(len(ids), 3)
}

func TestUndoReopensAGameOnlyIfThereIsRoom(t *testing.T) {
	r := run(t, Shared())
	r.policy.OpenGames = 1
	asked := against(table.Human)
	asked.Position = "x1o4/7/7/7/7/7/7 x 0 1"
	visit := r.sit(ann, r.create(ann, asked))
	over := r.did(visit.Move(visit.View().Rev, "b7"))
	other := r.create(ann, asked)
	r.refused(errorOf(visit.Undo(over.Rev)), tooManyUnfinished)
	r.must(r.Delete(r.ctx, ann, other.ID))
	r.same(r.did(visit.Undo(over.Rev)).Plies, 0)
}

func TestASettingsNameCountsAsStored(t *testing.T) {
	r := run(t, Shared())
	r.usageOf(ann).storedBytes = Rate{Burst: maxSettingName}.limiter()
	r.refused(r.SaveSetting(r.ctx, ann, strings.Repeat("k", maxSettingName), []byte("1")), "too_much_stored")
}

func TestNewOwnersAtOneAddressShareOneTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := run(t, Shared())
		var served []Owner
		for _, caller := range []Caller{{Owner: "1", Address: "x"}, {Owner: "2", Address: "x"}, {Owner: "3", Address: "x"}, bo} {
			go func() {
				_, _ = inTurn(r.ctx, r.App, caller, think.Balancing, func() (any, error) {
					served = append(served, caller.Owner)
					time.Sleep(time.Second)
					return "done", nil
				})
			}()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		r.same(served, []Owner{"1", "bo", "2", "3"})
	})
}

func TestASharedParlorHoldsAnImportToTheLimitsOfANewGame(t *testing.T) {
	file := `[Black "random"] [White "random"] [BlackType "program"] [WhiteType "program"] 1. b6 *
[Black "` + strings.Repeat("n", 41) + `"] 1. b6 *
[TimeControl "10000000+0"] 1. b6 *
[Black "Ann"] 1. b6 *
`
	r := run(t, Shared())
	imported, err := r.Import(r.ctx, ann, strings.NewReader(file))
	r.must(err)
	r.same([]int{len(imported.Games), len(imported.Errors)}, []int{1, 3})
	for i, words := range []string{`game 1: on a shared server, one of the seats must be "human"`, "game 2: a name has at most 40", "game 3: a clock's seconds"} {
		r.same(imported.Errors[i].Message[:len(words)], words)
	}
	r.refused(errorOf(r.Import(r.ctx, ann, strings.NewReader(strings.Repeat("1. b7 *\n", 200)))), tooManyUnfinished)
	ids, _ := r.ids(ann, Filter{})
	r.same(len(ids), 1)

	run(t, Private()).imports(file, 4)
}
