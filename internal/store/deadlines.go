package store

import (
	"context"
	"time"
)

// Deadlines keeps the time that slow games go by: the uptime, which is how long
// any server has run on this data. It stands still while none does, so no deadline
// ever has to be moved, and servers need not agree on the time of day.
type Deadlines interface {
	// Uptime raises the uptime to a reading, and returns it as it then stands.
	// Nothing is written for a reading of zero, or while no game has a deadline.
	Uptime(ctx context.Context, atLeast time.Duration) (time.Duration, error)
	// Overdue lists the games whose deadline is at or before an uptime, the earliest first.
	Overdue(ctx context.Context, uptime time.Duration, limit int) (ids []string, err error)
}
