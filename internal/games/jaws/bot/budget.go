package bot

import (
	"context"
	"time"

	"parlor/internal/engine/yield"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
)

// usualNodes is the work of a turn that has no limits.
const usualNodes = 200_000

// Budget is how long one choice may be searched. A node is an errand or a swim
// that is weighed, so a search that is limited by nodes alone is reproducible.
type Budget struct {
	done     <-chan struct{}
	deadline time.Time
	most     int64
	nodes    int64
}

// NewBudget gives the side to move its share of limits that cover its whole turn.
func NewBudget(ctx context.Context, f *hunt.Facts, limits game.Limits) *Budget {
	seat, searches := jaws.Shark, 1
	if f.Phase == hunt.Hunting {
		// The crew search after the report, and again after each answer.
		seat, searches = jaws.Crew, 1+f.Crew.Size
	}
	turn := limits.MoveTime
	if clock := limits.Clocks[seat]; clock > 0 {
		if share := clock / time.Duration(f.Crew.Rounds-f.Round+2); turn == 0 || share < turn {
			turn = share
		}
	}
	if turn == 0 && limits.Nodes == 0 {
		limits.Nodes = usualNodes
	}
	budget := &Budget{done: ctx.Done(), most: (limits.Nodes + int64(searches) - 1) / int64(searches)}
	if turn > 0 {
		// A tenth is kept for the sample that is under way when time is up.
		budget.deadline = time.Now().Add(turn / time.Duration(searches) / 10 * 9)
	}
	return budget
}

func (b *Budget) spent() bool {
	yield.IfDue()
	select {
	case <-b.done:
		return true
	default:
		return b.most > 0 && b.nodes >= b.most || !b.deadline.IsZero() && time.Now().After(b.deadline)
	}
}
