package search

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"parlor/internal/engine/yield"
	"parlor/internal/game"
)

// budget is what one search may spend. Only depth must be set.
type budget struct {
	nodes int64
	depth int
	// The search stops at the deadline, and starts no new depth much after its aim.
	aim, deadline time.Duration
	// enough is the nodes after which it starts no new depth.
	enough int64
}

func newBudget(limits game.Limits, turn game.Seat) budget {
	b := budget{nodes: limits.Nodes, depth: maxDepth, deadline: limits.MoveTime}
	if limits.Depth > 0 {
		b.depth = min(limits.Depth, maxDepth)
	}
	if clock := limits.Clocks[turn]; clock != 0 {
		// reserve is for a busy machine and for getting the move to the table.
		const reserve, usualMoves = 200 * time.Millisecond, 28
		usable, moves := max(clock-reserve, clock/16, time.Microsecond), tighter(limits.MovesToGo, usualMoves)
		b.aim = usable/time.Duration(moves) + min(limits.Increments[turn], usable/2)*2/3 + 1
		most := usable / 2
		if moves == 1 {
			most = usable * 4 / 5
		}
		b.deadline = tighter(b.deadline, min(4*b.aim, most))
	}
	for _, limit := range []*time.Duration{&b.aim, &b.deadline} {
		if *limit > 0 {
			*limit = max(*limit-limits.Overhead, 1)
		}
	}
	return b
}

// tighter is the lower of two limits, of which zero is none.
func tighter[T int | int64 | time.Duration](a, b T) T {
	return min(cmp.Or(a, b), cmp.Or(b, a))
}

// job is one search, shared by its workers.
type job struct {
	ctx    context.Context
	budget budget
	// multiPV is how many of the best moves need a score.
	multiPV int
	// playing is set if only the move matters, so an obvious one ends the search.
	playing bool

	now   func() time.Time
	began time.Time
	total atomic.Int64
	over  atomic.Bool
}

func (j *job) elapsed() time.Duration { return j.now().Sub(j.began) }

// spent reports whether the job must stop, having searched so many nodes.
func (j *job) spent(nodes int64) bool {
	yield.IfDue()
	b := j.budget
	return b.nodes > 0 && nodes >= b.nodes || b.deadline > 0 && j.elapsed() >= b.deadline || j.ctx.Err() != nil
}

// Allowance starts the clock for a plain player, which thinks for an even share
// of its time. The function that it returns reports whether to stop, given the
// nodes searched so far.
func Allowance(ctx context.Context, limits game.Limits, turn game.Seat) func(nodes int64) bool {
	j := &job{ctx: ctx, budget: newBudget(limits, turn), now: time.Now, began: time.Now()}
	j.budget.deadline = tighter(j.budget.deadline, j.budget.aim)
	return j.spent
}
