package glicko

import (
	"math"
	"testing"
)

func TestTheWorkedExampleOfGlickmansPaper(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, 1},
		Result{Rating{Value: 1550, Deviation: 100}, 0},
		Result{Rating{Value: 1700, Deviation: 300}, 0},
	)
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestDoubtGrowsWhileIdleButNotPastANewcomers(t *testing.T) {
	settled := Rating{1500, 200, 0.06}
	if got := settled.Idle(1); got.Value != 1500 || math.Abs(got.Deviation-200.27) > 0.01 {
		t.Errorf("after a period: %+v", got)
	}
	if got := settled.Idle(1e6); got != New(1500) {
		t.Errorf("after an age: %+v", got)
	}
}

func TestTheWildestUpsetsGiveARating(t *testing.T) {
	low, high := New(100), New(4000)
	if up, down := low.After(Result{high, 1}), high.After(Result{low, 0}); !(up.Value > 100 && up.Value < 1000 && down.Value < 4000 && down.Value > 3100) {
		t.Errorf("got %+v and %+v", up, down)
	}
}
