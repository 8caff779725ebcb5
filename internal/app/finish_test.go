package app

import (
	"testing"

	"parlor/internal/app/table"
	"parlor/internal/game"
)

const (
	// The second side is shut in, and the first has seven cells to fill.
	shutIn = "ooooo--/-------/-------/-------/x6/-------/------- x"
	// The first side wins, but not by taking the most each time.
	delicate      = "oo1oxxx/ooooxxx/xooxxxo/oooxxxo/oooxxxx/oooxxxx/oo2xxx x"
	delicateLater = "oxxxxxx/oxxxxxx/1ooxxxo/oooxxxo/oooxxxx/oooxxxx/oo2xxx o"
)

func (r rig) sitAt(position string, seats ...string) *Visit {
	asked := NewGame{Game: "ataxx", Seats: seats}
	asked.Position = position
	return r.sit(ann, r.create(ann, asked))
}

func (r rig) settledFor(v *Visit) *game.Seat {
	r.Helper()
	settled, err := v.Settled(r.ctx)
	r.must(err)
	r.same(settled.Rev, v.View().Rev)
	return settled.Winner
}

func TestASettledGameIsPlayedOutOnce(t *testing.T) {
	r := run(t, Policy{})
	v := r.sitAt(shutIn, table.Human, "level:1")
	r.same(r.settledFor(v), new(game.First))
	stale := v.View().Rev
	now := r.did(v.Move(stale, "b3"))
	_, err := v.Finish(r.ctx, stale)
	r.refused(err, table.ErrStale.Code)

	end := r.did(v.Finish(r.ctx, now.Rev))
	r.same([]any{*end.Outcome.Winner, end.Plies, end.Rev}, []any{game.First, 11, 11})
	r.same(r.did(v.Finish(r.ctx, now.Rev)).History, end.History)

	stored, err := r.peek(r.ctx, ann, end.ID)
	r.must(err)
	r.same([]any{stored.View().History, stored.View().Outcome, stored.table.Saved().Aided}, []any{end.History, end.Outcome, false})
}

func TestALoserMayFinish(t *testing.T) {
	r := run(t, Policy{})
	v := r.sitAt(delicateLater, "level:1", table.Human)
	r.same(r.settledFor(v), new(game.First))
	r.same(*r.did(v.Finish(r.ctx, v.View().Rev)).Outcome.Winner, game.First)
}

func TestAWinThatTakesThoughtIsNeitherToldNorPlayed(t *testing.T) {
	r := run(t, Policy{})
	v := r.sitAt(delicate, table.Human, "level:1")
	b, err := r.boxes.Find("ataxx")
	r.must(err)
	if proof := b.Prove(v.View().View); proof == nil || proof.Winner != game.First || len(proof.Moves) < worthSkipping {
		t.Fatalf("the position is no long win: %+v", proof)
	}
	r.same(r.settledFor(v), (*game.Seat)(nil))
	_, err = v.Finish(r.ctx, v.View().Rev)
	r.refused(err, "not_settled")
}

func TestFriendsAndPausedGamesAreNotFinished(t *testing.T) {
	r := run(t, Policy{})
	paused := r.sitAt(shutIn, table.Human, "level:1")
	now := r.did(paused.Pause())
	r.same(r.settledFor(paused), (*game.Seat)(nil))
	_, err := paused.Finish(r.ctx, now.Rev)
	r.refused(err, "paused")

	asked := against(table.Friend)
	asked.Position = shutIn
	seating := r.create(ann, asked)
	_, err = r.Join(r.ctx, bo, seating.ID, Join{Invite: seating.Invite})
	r.must(err)
	host := r.sit(ann, seating)
	r.same(r.settledFor(host), (*game.Seat)(nil))
	_, err = host.Finish(r.ctx, host.View().Rev)
	r.refused(err, "no_finish_with_friend")
}
