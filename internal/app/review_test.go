package app

import (
	"context"
	"testing"

	"parlor/internal/app/table"
	"parlor/internal/coach"
)

func TestAReviewIsKeptUntilOutdone(t *testing.T) {
	r := run(t, Shared())
	seating := r.create(ann, NewGame{Game: "ataxx", Seats: []string{table.Human, table.Human}, Moves: []string{"b6"}})
	type answer struct {
		Worked bool
		Nodes  int64
		Last   string
	}
	review := func(nodes int64) (got answer) {
		reviewed, err := r.Review(r.ctx, ann, seating.ID, nodes, func(int, int) { got.Worked = true })
		r.must(err)
		got.Nodes, got.Last = reviewed.Review.Nodes, reviewed.Review.Moves[len(reviewed.Review.Moves)-1].Move
		return got
	}
	r.same([]answer{review(0), review(0), review(20_000), review(0), review(coach.UsualNodes)}, []answer{
		{true, coach.UsualNodes, "b6"}, {false, coach.UsualNodes, "b6"}, {true, 20_000, "b6"}, {false, 20_000, "b6"}, {false, 20_000, "b6"},
	})

	cancelled, cancel := context.WithCancel(r.ctx)
	defer cancel()
	r.refused(errorOf(r.Review(cancelled, ann, seating.ID, 500_000, func(int, int) { cancel() })), "stopped")
	r.same(review(0), answer{false, 20_000, "b6"})

	visit := r.sit(ann, seating)
	now := r.did(visit.Move(visit.View().Rev, "f6"))
	r.same(review(0), answer{true, coach.UsualNodes, "f6"})
	now = r.did(visit.Undo(now.Rev))
	r.did(visit.Move(now.Rev, "b2"))
	r.same(review(0), answer{true, coach.UsualNodes, "b2"})

	for _, nodes := range []int64{-1, coach.UsualNodes - 1, Shared().ReviewNodes + 1} {
		r.refused(errorOf(r.Review(r.ctx, ann, seating.ID, nodes, nil)), "bad_nodes")
	}
}
