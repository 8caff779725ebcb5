package rating

import (
	"testing"
	"time"

	"parlor/internal/store"
)

func TestJudge(t *testing.T) {
	ended := time.UnixMilli(1_800_000_000_000)
	known := func(value float64, away time.Duration) store.Rating {
		return store.Rating{Value: value, Deviation: 60, Volatility: 0.06, Games: 30, Played: ended.Add(-away)}
	}
	gain := func(points float64, first, second store.Rating) [2]int {
		_, changes := Judge(store.ClubGame{Points: points, Ended: ended}, [2]store.Rating{first, second})
		return [2]int{Whole(changes[0].After - changes[0].Before), Whole(changes[1].After - changes[1].Before)}
	}
	for name, c := range map[string]struct{ got, want [2]int }{
		"newcomers move far":        {gain(1, store.Rating{}, store.Rating{}), [2]int{162, -162}},
		"equals who draw stay":      {gain(0.5, known(1400, 0), known(1400, 0)), [2]int{0, 0}},
		"settled equals move a bit": {gain(0, known(1400, 0), known(1400, 0)), [2]int{-10, 10}},
		"nobody falls below 100":    {gain(0, known(103, 0), known(103, 0)), [2]int{-3, 10}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
	rusty := known(1400, 365*period)
	if got := gain(1, rusty, known(1400, 0)); got[0] < -5*got[1] || !Show(rusty, ended).Provisional || Show(rusty, rusty.Played).Provisional {
		t.Errorf("a year away must make a rating provisional and quick to move, but it is %+v and moved by %v", Show(rusty, ended), got)
	}
}
