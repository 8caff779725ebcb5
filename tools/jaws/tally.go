package main

import (
	"fmt"
	"strings"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// tally counts the games of one pairing.
type tally struct {
	games, won, lost, rounds int
	// oneBeach counts those with three kills or more, all at one beach.
	oneBeach int
	uses     [1 + len(seamap.AllPowers)]int
	allUses  int
}

func (t *tally) add(end hunt.Facts, shark hunt.Shark) {
	t.games++
	t.rounds += end.Round
	if end.CrewWon() {
		t.won++
	} else if end.SharkWon() {
		t.lost++
	}
	beaches := map[seamap.Cell]bool{}
	for heard := end.Last; heard != nil; heard = heard.Before.Last {
		for _, cell := range heard.Report.Kills() {
			beaches[cell] = true
		}
	}
	if end.Toll >= 3 && len(beaches) == 1 {
		t.oneBeach++
	}
	for _, power := range shark.Spent.List() {
		t.uses[power]++
		t.allUses++
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func (t *tally) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "won %4.1f drawn %4.1f lost %4.1f  rounds %4.1f  one beach %4.1f ",
		percent(t.won, t.games), percent(t.games-t.won-t.lost, t.games), percent(t.lost, t.games),
		float64(t.rounds)/float64(t.games), percent(t.oneBeach, t.games))
	for _, power := range seamap.AllPowers {
		fmt.Fprintf(&line, " %s %2.0f", power, percent(t.uses[power], t.allUses))
	}
	return line.String()
}

// calibration counts shots by the fifth of the range in which their odds lay.
type calibration [5]struct {
	shots, hits int
	stated      float64
}

func (c *calibration) add(f *hunt.Facts, shot hunt.Action, answer hunt.Answer) {
	stated := odds.Of(f).Chance(shot.Cell)
	fifth := &c[min(int(stated*float64(len(c))), len(c)-1)]
	fifth.shots++
	fifth.stated += stated
	if answer == hunt.Tag {
		fifth.hits++
	}
}

func (c *calibration) String() string {
	var out strings.Builder
	for i, fifth := range c {
		if fifth.shots > 0 {
			fmt.Fprintf(&out, "  odds %2d to %3d: %5d shots, stated %4.1f, hit %4.1f\n", 20*i, 20*(i+1),
				fifth.shots, 100*fifth.stated/float64(fifth.shots), percent(fifth.hits, fifth.shots))
		}
	}
	return out.String()
}
