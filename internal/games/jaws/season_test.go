package jaws

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
)

// lively is the islet with every rule, and a card for every event.
//
//	  a b c d e
//	1 ~ ~ B ~ ~
//	2 ~ D # B ~
//	3 ~ ~ ~ ~ ~
const lively = `{"name": "Lively",
 "rows": ["~~B~~", "~D#B~", "~~~~~"],
 "beaches": [{"name": "North", "cell": "c1"}, {"name": "East", "cell": "d2"}],
 "docks": [{"name": "Pier", "cell": "b2"}],
 "shop": "c2",
 "starts": {"quint": "b2", "hooper": "b2", "brody": "c2"},
 "rules": {"panic": 2, "quintSteps": 2, "powers": ["dash", "dive", "frenzy", "lurk"], "evacuate": true, "binoculars": true},
 "news": [{"headline": "One", "add": [3, 0]}, {"headline": "Two", "add": [1, 1]},
  {"headline": "Three", "add": [1, 1], "event": "fog"}, {"headline": "Four", "add": [1, 1], "event": "cold"},
  {"headline": "Five", "add": [1, 1], "event": "calm"}, {"headline": "Six", "add": [1, 1], "event": "mayor"},
  {"headline": "Seven", "add": [1, 1], "event": "regatta", "cells": ["b3", "b1"]},
  {"headline": "Eight", "add": [1, 1], "event": "bounty", "cells": ["c3"]},
  {"headline": "Nine", "add": [1, 1], "event": "plane", "cells": ["a1", "a2", "a3"]},
  {"headline": "Ten", "add": [1, 1], "event": "cameras", "cells": ["c1"]},
  {"headline": "Eleven", "add": [3, 1], "event": "gala", "cells": ["c1"]}],
 "crews": {"trio": {"kills": 9, "rounds": 7, "swimmers": 0, "barrels": 3, "restock": 2,
                    "hooperActions": 3, "brodyActions": 4, "shopBarrels": 1}}}`

func onLively(t testing.TB, moves string) (game.State, game.Step) {
	t.Helper()
	return play(t, begin(t, game.Setup{Layout: game.Layout{Data: lively}}), strings.TrimSuffix(moves, ","))
}

// bitten leaves North in panic, and the shark at e1.
const bitten = "start b1,news 1,swim eee,"

func TestSeasonAccounts(t *testing.T) {
	for name, c := range map[string]struct{ moves, line, events string }{
		"the others flee":              {bitten, "report kills c1:1 barrels -", "report 1; ate c1 1; fled c1 2"},
		"panic outlasts one card":      {bitten + "end,news 2", "news 2", "news 2; arrived d2 1; restocked b2"},
		"and a second":                 {bitten + "end,news 2,swim wew,end,news 5", "news 5", "news 3; twist calm; arrived d2 1"},
		"but not a third":              {bitten + "end,news 2,swim wew,end,news 5,swim ewe,end,news 3", "news 3", "news 4; twist fog; arrived c1 1; arrived d2 1"},
		"the mayor ends it":            {bitten + "brody close d2,end,news 6", "news 6", "news 2; twist mayor; reopened c1; reopened d2; arrived c1 1; arrived d2 1; restocked b2"},
		"nobody flees a gala":          {"start b1,news 11,swim eee", "report kills c1:1 barrels -", "report 1; ate c1 1"},
		"a bounty floats a barrel":     {"start b3,news 8,swim eee", "report kills - barrels c3", "report; triggered c3"},
		"the plane sees":               {"start b3,news 9,swim wnn", "report kills - barrels - spotted", "report; spotted a1 a2 a3"},
		"the plane sees only the end":  {"start a1,news 9,swim sse", "report kills - barrels -", "report; unspotted a1 a2 a3"},
		"cameras film an attack":       {"start b1,news 10,swim eee", "report kills c1:1 barrels - filmed e1", "report 1; ate c1 1; filmed e1"},
		"but not one elsewhere":        {"start e1,news 10,swim sws", "report kills d2:1 barrels -", "report 1; ate d2 1"},
		"cold water":                   {"start a1,news 4,swim ee", "report kills c1:1 barrels -", "report 1; ate c1 1"},
		"a dash":                       {"start a1,news 2,dash eeess", "report kills c1:1 d2:1 barrels - power", "report 2; power; ate c1 1; ate d2 1"},
		"a dive under land and barrel": {"start b1,news 8,dive ses", "report kills - barrels - power", "report; power"},
		"a frenzy gives itself away":   {"start b1,news 1,swim wew,end,news 10,frenzy eee", "report kills c1:2 barrels - power filmed d1", "report 2; power frenzy; ate c1 2; fled c1 2; filmed d1"},
		"a frenzy takes only two":      {"start b1,news 1,frenzy ewe", "report kills c1:2 barrels - power", "report 2; power; ate c1 2; fled c1 1"},
		"lurking between two beaches":  {"start d1,news 2,lurk", "report kills c1:1 d2:1 barrels - power", "report 2; power; ate c1 1; ate d2 1"},
		"Quint moves two":              {bitten + "quint move ne", "quint move ne", "moved quint b2 c1 b1 c1"},
		"a second shot in a calm":      {"start a3,news 5,swim ewe,quint fire b1,quint fire b3", "quint fire b3 = tag", "fired quint b2 b3; tagged quint b3 1"},
		"Brody clears a beach":         {"start a3,news 1,swim ewe,brody close c1", "brody close c1", "closed brody c2 c1; evacuated brody c1 3"},
		"binoculars":                   {"start a1,news 1,swim ewe,brody look c1", "brody look c1 = near", "looked brody c2 c1; near brody c1"},
	} {
		_, step := onLively(t, c.moves)
		var events []string
		for _, e := range step.Told[Crew].Events {
			said := fmt.Sprint(e.Kind, " ", e.Piece, " ", e.From, " ", e.To, " ", strings.Join(e.Cells, " "), " ", e.Count)
			events = append(events, strings.Join(strings.Fields(strings.TrimSuffix(said, " 0")), " "))
		}
		got := []string{strings.Join(step.Told[Crew].Lines, "\n"), strings.Join(events, "; ")}
		if diff := cmp.Diff([]string{c.line, c.events}, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestSeasonRefusals(t *testing.T) {
	for _, c := range []struct{ before, move, want string }{
		{"start a3,news 1", "dash eeee", "exactly five steps"},
		{"start a3,news 1", "dash nesww", "step 4 goes back over"},
		{"start a3,news 1", "dive nee", "step 3 would take the shark out of the sea"},
		{"start a3,news 1", "lurk n", "lies still"},
		{"start a3,news 1,lurk,end,news 2", "lurk", "already used its lurk"},
		{"start a3,news 4", "swim eee", "exactly two steps"},
		{"start a3,news 4", "lurk", "can use no power"},
		{"start a3,news 3,swim ewe", "hooper ping", "fog"},
		{"start a3,news 3,swim ewe", "brody look c1", "fog"},
		{"start a3,news 3,swim ewe", "quint move nw", "one step at a time"},
		{"start a3,news 5,swim ewe,quint fire b3", "quint fire b3", "already fired"},
		{"start a3,news 5,swim ewe,quint fire b1,quint fire a2", "quint fire b3", "already fired"},
		{"start a3,news 6,swim ewe", "brody close c1", "will not let"},
		{"start a3,news 7,swim ewe", "hooper move nw", "regatta"},
		{"start a3,news 7,swim ewe", "quint fire b3", "regatta"},
		{"start a3,news 11,swim ewe,quint move ne", "quint save", "gala"},
		{"start a3,news 11,swim ewe", "brody close c1", "will not let"},
	} {
		state, _ := onLively(t, c.before)
		if _, _, err := state.Play(c.move); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s after %s: got %v, want %q", c.move, c.before, err, c.want)
		}
	}
	classic, _ := onIslet(t, "start a3,news 1")
	if _, _, err := classic.Play("lurk"); err == nil {
		t.Error("a map with no powers allows one")
	}
}

// TestThePossibleCellsAreExact keeps every game that the crew cannot tell from
// the one played, by trying every move in each, and compares where their sharks
// are, and which powers they have used, with what the crew are shown.
func TestThePossibleCellsAreExact(t *testing.T) {
	const games = 12
	powersSeen := 0
	for seed := range uint64(games) {
		rng, start := game.NewRand(seed), begin(t, game.Setup{Layout: game.Layout{Data: lively}})
		actual, worlds := start, []game.State{start}
		for actual.Outcome() == nil {
			moves := actual.Moves()
			// Half the choices are from the first few moves, or the shark would use
			// all its powers at once.
			if actual.Turn() == Shark && rng.IntN(2) == 0 {
				moves = moves[:min(len(moves), 10)]
			}
			next, step, _ := actual.Play(moves[rng.IntN(len(moves))])
			actual, worlds = next, alike(worlds, step)
			view := actual.View(Crew)
			cells, states := witness(worlds)
			if diff := cmp.Diff(cells, slices.Sorted(slices.Values(view.Possible))); diff != "" {
				t.Fatalf("seed %d, after %s: %s", seed, step.Move, diff)
			}
			for _, power := range view.Board.(Board).Powers {
				if power.State != states[power.ID] {
					t.Fatalf("seed %d, after %s: %s is %s, want %s", seed, step.Move, power.ID, power.State, states[power.ID])
				}
			}
		}
		powersSeen += boardOf(actual, Crew).PowersUsed
	}
	if powersSeen < 2*games {
		t.Errorf("the games tried only %d powers", powersSeen)
	}
}

// alike plays, in each game, every move that the crew would be told of as they
// were of a step. Of the games whose sharks are then in one state it keeps one.
func alike(worlds []game.State, step game.Step) (found []game.State) {
	kept := map[any]bool{}
	for _, world := range worlds {
		moves := []string{step.Move}
		if world.Turn() == Shark {
			moves = world.Moves()
		}
		for _, move := range moves {
			next, told, err := world.Play(move)
			if err == nil && slices.Equal(told.Told[Crew].Lines, step.Told[Crew].Lines) && !kept[next.(state).shark] {
				kept[next.(state).shark], found = true, append(found, next)
			}
		}
	}
	return found
}

// witness gives the sharks' cells, and for each power whether none, some or all have used it.
func witness(worlds []game.State) ([]string, map[string]string) {
	cells, states := map[string]bool{}, map[string]string{}
	for _, world := range worlds {
		shark := world.(state).shark
		cells[shark.Cell.String()] = true
		for _, power := range world.(state).Map.Rules.Powers.List() {
			here := map[bool]string{false: "ready", true: "spent"}[shark.Spent.Allows(power)]
			if was, ok := states[power.String()]; ok && was != here {
				here = "maybe"
			}
			states[power.String()] = here
		}
	}
	return slices.Sorted(maps.Keys(cells)), states
}

func TestARecordsClaimsAboutTheSeasonMustBeTrue(t *testing.T) {
	start := begin(t, game.Setup{Layout: game.Layout{Data: lively}})
	const swim = "start b1\nnews 10\ndive eee\nreport kills c1:1 barrels -"
	for rest, wantTrue := range map[string]bool{
		" power filmed e1": true, ", Filmed E1, Power": true,
		" filmed e1": false, " power": false, " power filmed d1": false, " power spotted filmed e1": false,
	} {
		if _, err := (Rules{}).ReadRecord(start, swim+rest); (err == nil) != wantTrue {
			t.Errorf("%q: got %v", rest, err)
		}
	}
}
