package seamap

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestProblems makes one change to Smugglers' Cove and lists all that is then wrong.
func TestProblems(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`"#######",`, `"######",`, "row 2 has 7 cells, but row 1 has 6|row 3 has 7 cells, but row 1 has 6|row 4 has 7 cells, but row 1 has 6|row 5 has 7 cells, but row 1 has 6"},
		{`"#######",`, `"##",`, "row 1 has 2 cells, and needs 3 to 26"},
		{`"#######",`, strings.Repeat(`"#######",`, 23), "the map has 27 rows, and needs 3 to 26"},
		{"#~~~~~#", "#~~ž~~#", "d3 is 'ž': use ~ for water, # for land, B for a beach and D for a dock"},
		{`"#######",`, `"~######",`, "the water at a1 is cut off from the rest of the sea"},
		{"~~~B~~~", "B~~B~~~", `the beach at a5 is not listed under "beaches"|the beach at a5 is not beside land`},
		{"#B~D~B#", "#B~~~B#", "the map has 0 docks, and needs 1 to 4|a dock is listed at d2, where the map has none|Brody cannot walk from d1 to any dock"},
		{`"cell": "f2"`, `"cell": "b2"`, `the beach at b2 is listed twice|the beach at f2 is not listed under "beaches"`},
		{`"Old Jetty"`, `"Seal Rock"`, `the dock at d2 needs a name of its own: "Seal Rock" is taken`},
		{`"Old Jetty"`, `" "`, "the dock at d2 has no name"},
		{`"quint": "d2"`, `"quint": "a1"`, "Quint's start at a1 must be at sea"},
		{`"hooper": "d2"`, `"hooper": "z9"`, "Hooper's start is at z9, which is off the map"},
		{`"hooper": "d2"`, `"hooper": "d02"`, `Hooper's start: "d02" is not a cell: write a column and a row, such as e2`},
		{`"brody": "d1"`, `"brody": "d4"`, "Brody cannot walk from d4 to the shop at d1|Brody cannot walk from d4 to any dock"},
		{`"shop": "d1",`, "", "the shop needs a cell"},
		{`"Surf is up", "add": [1, 2, 2]`, `"", "add": [1, 5]`, "news card 10 has no headline|news card 10 needs one number for each beach: it has 2 for 3|news card 10 adds 5 swimmers to beach 2, and must add 0 to 4"},
		{`"kills": 9, "rounds": 10`, `"kills": 31, "rounds": 10`, `the solo crew's "kills" is 31, but the shark can eat only 30 in 10 rounds`},
		{`"brodyActions": 2`, `"brodyActions": 7`, `the trio crew's "brodyActions" is 7, and must be 1 to 6`},
		{`"barrels": 0, `, "", `the trio crew needs "barrels", from 0 to 9`},
		{`"shop"`, `"store"`, `the map has an unknown field "store"`},
		{`"restock": 4}`, `"restock": 4, "brodyActions": 1}`, `the solo crew has an unknown field "brodyActions"`},
		{`"duo"`, `"quartet"`, `there is no crew "quartet": choose from solo, duo, trio`},
		{`"shop": "d1"`, `"shop": 4`, `"shop" has number instead of text in quotes`},
		{"[0, 1, 0]", "[0, 1.5, 0]", `"news.add" has 1.5 instead of a whole number`},
	} {
		draft, err := ParseDraft([]byte(strings.Replace(string(shippedFile("cove")), c.old, c.changed, 1)))
		got := draft.Problems()
		if err != nil {
			got = []string{err.Error()}
		}
		if diff := cmp.Diff(strings.Split(c.want, "|"), got); diff != "" {
			t.Errorf("%s to %.40s: %s", c.old, c.changed, diff)
		}
	}
}

func TestAnEmptyMapLacksEverything(t *testing.T) {
	draft := Draft{Rows: []string{"###", "###", "###"}, News: []Card{{Headline: "Nothing happens"}}}
	want := []string{
		"the map has no plain water for the shark to start in", "the map has 0 beaches, and needs 1 to 8",
		"the map has 0 docks, and needs 1 to 4", "Quint's start needs a cell", "no news card adds a swimmer",
		"the map offers no crew: add solo, duo or trio",
	}
	if diff := cmp.Diff(want, draft.Problems()); diff != "" {
		t.Error(diff)
	}
	if _, err := draft.Map(); err == nil || !strings.HasSuffix(err.Error(), "; and 3 more") {
		t.Errorf("got %v", err)
	}
}

func TestShippedFilesAreAsWritten(t *testing.T) {
	for i, name := range shippedFiles {
		if diff := cmp.Diff(string(shippedFile(name)), Shipped()[i].JSON()+"\n"); diff != "" {
			t.Error(diff)
		}
	}
}

// TestSeasonProblems makes one change to High Season.
func TestSeasonProblems(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`"panic": 2`, `"panic": 10`, `the rule "panic" is 10, and must be 0 to 9`},
		{`"quintSteps": 2`, `"quintSteps": 0`, `the rule "quintSteps" is 0, and must be 1 to 2`},
		{`"lurk"`, `"swim"`, `the shark has no power "swim": choose from dash, dive, frenzy, lurk`},
		{`"lurk"`, `"Dash"`, `the power "dash" is listed twice`},
		{`"evacuate": true`, `"evacuate": 1`, `"rules.evacuate" has number instead of true or false`},
		{`"evacuate"`, `"sirens"`, `the map has an unknown field "sirens"`},
		{`"event": "fog"`, `"event": "hail"`, `has no such event as "hail": choose from fog, cold`},
		{`"event": "fog"`, `"event": "fog", "cells": ["a1"]`, "marks cells, but has no event that needs any"},
		{`"event": "fog"`, `"event": "plane"`, "needs some cells to mark"},
		{`"event": "fog"`, `"event": "gala", "cells": ["a1"]`, "marks a1, which is not a beach"},
		{`"event": "fog"`, `"event": "bounty", "cells": ["e4"]`, "marks e4, which is not at sea"},
		{`"event": "fog"`, `"event": "bounty", "cells": ["a1", "A1"]`, "marks a1 twice"},
		{`"event": "fog"`, `"event": "bounty", "cells": ["z9"]`, "is at z9, which is off the map"},
	} {
		draft, err := ParseDraft([]byte(strings.Replace(string(shippedFile("high-season")), c.old, c.changed, 1)))
		got := draft.Problems()
		if err != nil {
			got = []string{err.Error()}
		}
		if len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%s: got %q, want %q", c.changed, got, c.want)
		}
	}
}
