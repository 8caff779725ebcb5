package think

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/store"
)

// wait is how long an owner's work waits for a slot.
func wait(t *testing.T, p *Pool, in Lane, owner store.Owner) (waited time.Duration) {
	synctest.Wait()
	asked := time.Now()
	if err := p.Run(t.Context(), in, owner, func() { waited = time.Since(asked) }); err != nil {
		t.Fatal(err)
	}
	return waited
}

func occupy(t *testing.T, p *Pool, in Lane, owner store.Owner, length time.Duration) {
	go p.Run(t.Context(), in, owner, func() { //nolint:errcheck // The end of the test stops it.
		select {
		case <-time.After(length):
		case <-t.Context().Done():
		}
	})
}

func TestAGreedyOwnerDelaysAnotherByOneJobAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(2)
		for range 50 {
			occupy(t, p, Turns, "greedy", time.Second)
		}
		for range 3 {
			if waited := wait(t, p, Turns, "ann"); waited > time.Second {
				t.Fatalf("Ann waited %v", waited)
			}
		}
		if waited := wait(t, p, Turns, "greedy"); waited < 20*time.Second {
			t.Fatalf("the greedy owner jumped their own queue, after %v", waited)
		}
	})
}

func TestLongWorkHoldsUpNoOtherKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(2)
		occupy(t, p, Analyses, "ann", time.Hour)
		occupy(t, p, Balancing, "ann", time.Hour)
		for _, in := range []Lane{Turns, Records, Reviews} {
			if waited := wait(t, p, in, "ann"); waited > 0 {
				t.Errorf("lane %d waited %v", in, waited)
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if err := p.Run(ctx, Balancing, "bo", func() { t.Error("it ran") }); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		if waited := wait(t, p, Balancing, "bo"); waited != 59*time.Minute {
			t.Errorf("after giving up once, Bo waited %v", waited)
		}
	})
}
