package clock

import (
	"testing"
	"time"

	"parlor/internal/game"
)

func at(second int64) time.Time { return time.Unix(1000+second, 0) }

func TestReadings(t *testing.T) {
	fresh := Stopped([2]time.Duration{60 * time.Second, 30 * time.Second})
	running := fresh.Start(game.First, at(0))
	for _, c := range []struct {
		name          string
		clock         Clock
		read          int64
		first, second time.Duration
		// runsOut is zero for a clock that stands.
		runsOut int64
	}{
		{"starting leaves the original standing", fresh, 10, 60, 30, 0},
		{"only one side runs", running, 10, 50, 30, 60},
		{"never below zero", running, 99, 0, 30, 60},
		{"nothing is charged before the start", running, -5, 60, 30, 60},
		{"stopped", running.Stop(at(10)), 99, 50, 30, 0},
		{"stopped as of before the start", running.Stop(at(-5)), 99, 60, 30, 0},
		{"a break is free", running.Stop(at(10)).Start(game.First, at(100)), 105, 45, 30, 150},
		{"starting twice gives nothing back", running.Start(game.First, at(10)), 20, 40, 30, 60},
		{"starting one side stops the other", running.Start(game.Second, at(10)), 15, 50, 25, 40},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, want := c.clock.Left(at(c.read)), [2]time.Duration{c.first * time.Second, c.second * time.Second}; got != want {
				t.Errorf("it reads %v, want %v", got, want)
			}
			if out, runs := c.clock.RunsOut(); runs != (c.runsOut != 0) || runs && !out.Equal(at(c.runsOut)) {
				t.Errorf("it runs out at %v (running: %t), want second %d", out, runs, c.runsOut)
			}
		})
	}
}
