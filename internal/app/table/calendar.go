package table

import (
	"context"
	"errors"
	"sync"
	"time"

	"parlor/internal/store"
)

const (
	// tallyEvery is how often the store's uptime is raised, and overdue games are
	// ended. So it is also the most of it that a crash can lose.
	tallyEvery = 5 * time.Second
	// sweepAtOnce is the most games that one sweep ends.
	sweepAtOnce = 1000
)

// calendar is this process's reading of the store's uptime, which slow games go
// by. Each server adds its own running time to the latest that it read, and the
// store keeps the highest: several count as one, whatever their clocks say.
type calendar struct {
	store  store.Deadlines
	uptime *uptime

	mu sync.Mutex
	// stored was the store's uptime at that moment of the hall's.
	stored time.Duration
	at     time.Time
}

// now soon stands still if the store cannot be reached, when nobody can move.
func (c *calendar) now() time.Duration {
	now, _ := c.uptime.now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.at.IsZero() {
		return 0
	}
	return c.stored + min(now.Sub(c.at), 2*tallyEvery)
}

// tally raises the store's uptime to a reading, and goes on from the answer.
func (c *calendar) tally(ctx context.Context, atLeast time.Duration) error {
	asked, _ := c.uptime.now()
	stored, err := c.store.Uptime(ctx, atLeast)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stored, c.at = stored, asked
	return nil
}

// ready makes the first reading, unless there has been one.
func (c *calendar) ready(ctx context.Context) error {
	c.mu.Lock()
	read := !c.at.IsZero()
	c.mu.Unlock()
	if read {
		return nil
	}
	return c.tally(ctx, 0)
}

// keepCalendar leaves a failure to its next round.
func (h *Hall) keepCalendar() {
	tally := func(ctx context.Context) {
		if h.options.Serving {
			_ = h.calendar.tally(ctx, h.calendar.now())
		} else {
			_ = h.calendar.tally(ctx, 0)
		}
	}
	for tally(h.open); sleep(h.open, tallyEvery) == nil; {
		tally(h.open)
	}
	if h.options.Serving {
		last, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		tally(last)
	}
}

// sweep ends the slow games whose time has run out while they were in nobody's
// memory. Every server does so: the lease lets one of them at each game.
func (h *Hall) sweep() {
	for sleep(h.open, tallyEvery) == nil {
		ids, _ := h.store.Overdue(h.open, h.calendar.now(), sweepAtOnce) // The next round tries again.
		for _, id := range ids {
			switch t, err := h.enter(h.open, id); {
			case err == nil:
				t.wake()
				t.Close()
				t.yield()
			case errors.Is(err, errClosing):
				return
			}
		}
	}
}
