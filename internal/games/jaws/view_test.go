package jaws

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/game"
)

// TestSecretsSendTheSameBytes plays games that differ only in the shark's moves,
// among them the order in which it ate, and which powers it used.
func TestSecretsSendTheSameBytes(t *testing.T) {
	sent := func(layout, moves string, viewer game.Seat) string {
		var out strings.Builder
		state := begin(t, game.Setup{Layout: game.Layout{Data: layout}})
		for move := range strings.SplitSeq(moves, ",") {
			next, step, refusal := state.Play(move)
			if refusal != nil {
				out.WriteString(refusal.Error())
				continue
			}
			state = next
			if err := json.NewEncoder(&out).Encode([]any{step.Told[viewer], step.Revealed, state.View(viewer)}); err != nil {
				t.Fatal(err)
			}
			out.WriteString(boardOf(state, viewer).String())
		}
		return out.String()
	}
	const hunt = ",hooper ping,quint fire b1,quint move e,end,news 1,"
	for _, c := range []struct{ layout, one, other string }{
		{islet, "start e2,news 2,swim wnw" + hunt + "swim ees", "start b1,news 2,swim ees" + hunt + "swim sen"},
		{lively, "start e3,news 2,lurk" + hunt + "dive wwe", "start a2,news 2,dash seeee" + hunt + "frenzy wwe"},
	} {
		for viewer, wantSame := range map[game.Seat]bool{Crew: true, game.Spectator: true, Shark: false, game.Referee: false} {
			if same := sent(c.layout, c.one, viewer) == sent(c.layout, c.other, viewer); same != wantSame {
				t.Errorf("%s, viewer %d: sent the same is %t", c.one, viewer, same)
			}
		}
	}
}

// TestButtonsAreTheLegalMoves checks every position of some random games.
func TestButtonsAreTheLegalMoves(t *testing.T) {
	rng := game.NewRand(1)
	for _, layout := range slices.Repeat([]string{islet, islet, lively}, 3) {
		state := begin(t, game.Setup{Layout: game.Layout{Data: layout}})
		for state.Outcome() == nil {
			board, moves := boardOf(state, game.Referee), state.Moves()
			offered := map[string][]string{"crew": {"end"}, "news": moves}[board.Phase]
			options := board.Shark.Starts
			for _, swim := range board.Shark.Swims {
				options = append(options, swim.Option)
			}
			for _, button := range board.Actions {
				if (len(button.Options) == 0) == (button.Why == "") {
					t.Fatalf("button %+v needs either options or a why", button)
				}
				options = append(options, button.Options...)
			}
			for _, option := range options {
				offered = append(offered, option.Move)
			}
			want := slices.DeleteFunc(state.Moves(), func(move string) bool {
				return slices.Contains([]string{"ns", "sn", "ew", "we"}, strings.NewReplacer("hooper move ", "", "quint move ", "").Replace(move))
			})
			if diff := cmp.Diff(want, offered, cmpopts.SortSlices(strings.Compare)); diff != "" {
				t.Fatal(diff)
			}
			state, _ = play(t, state, moves[rng.IntN(len(moves))])
		}
	}
}

func TestASwimsCoverIsWhatTheCrewThenDeduce(t *testing.T) {
	state, _ := onIslet(t, lurking+"quint fire a2,end,news 2")
	covers := map[int]bool{}
	for _, swim := range boardOf(state, Shark).Shark.Swims {
		after, _ := play(t, state, swim.Move)
		if covers[swim.Cover] = true; swim.Cover != len(after.View(Crew).Possible) {
			t.Errorf("%s promises %d cells, and leaves %q", swim.Move, swim.Cover, after.View(Crew).Possible)
		}
	}
	if len(covers) < 2 {
		t.Errorf("the swims all have the cover %v", covers)
	}
}

func TestBoardText(t *testing.T) {
	state, _ := onIslet(t, lurking+"quint fire a2,hooper move ne,hooper save,brody close d2,end,news 2,swim wnn")
	want := `1  S ~ H ~ ~
2  o Q Y B ~
3  ~ ~ ~ ~ ~
   a b c d e
~ water  # land  B beach  D dock  o barrel  Q Quint  H Hooper  Y Brody  $ shop  S shark
Map Islet, round 2 of 3: toll 0 of 5, tags 0 of 2
Beach c1 (North): 4 swimming, 0 eaten, 1 saved
Beach d2 (East): 0 swimming, 0 eaten, 0 saved, closed
Dock b2 (Pier): 1 barrel
Shop c2: 1 barrel
Afloat at a2: 1 barrel
Quint at b2: 1 barrel, 4 actions left
Hooper at c1: 0 barrels, 3 actions left
Brody at c2: 0 barrels, 4 actions left
Shark at a1`
	board := boardOf(state, Shark)
	if diff := cmp.Diff(want, board.String()); diff != "" {
		t.Error(diff)
	}
	trail := []Leg{{Round: 1, From: "a3", Path: []string{"b3", "a3", "b3"}}, {Round: 2, From: "b3", Path: []string{"a3", "a2", "a1"}}}
	if diff := cmp.Diff(trail, board.Shark.Trail, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]Float{{"a2", 1, true}}, board.Floating); diff != "" {
		t.Error(diff)
	}
}

func TestOdds(t *testing.T) {
	// The tag leaves the shark at b3. Of its swims from there only nne ends on c1
	// with one kill at North, and nothing else gives that report.
	state, _ := onIslet(t, lurking+"quint fire b3,end,news 2,swim nne")
	shots, err := Shots(state.View(Crew))
	if want := (Shot{"c1", 1, []string{"quint move n", "quint fire c1"}}); err != nil || !cmp.Equal(shots[0], want) {
		t.Errorf("got %v, %v; want %v first", shots, err, want)
	}
	for _, shot := range shots {
		play(t, state, strings.Join(shot.Moves, ","))
	}
	if fired, _ := play(t, state, "quint fire b1"); len(must(Shots(fired.View(Crew)))) > 0 {
		t.Error("Quint is offered a second shot")
	}

	// With nothing reported, a cell's chance is its share of the quiet swims.
	state, _ = onIslet(t, lurking+"quint fire b3,end,news 2")
	ends, quiet := map[string]float64{}, 0.0
	for _, swim := range boardOf(state, Shark).Shark.Swims {
		if len(swim.Kills) == 0 {
			ends[swim.Target]++
			quiet++
		}
	}
	state, _ = play(t, state, "swim wew")
	chances := boardOf(state, Crew).Chances
	for _, chance := range chances {
		if math.Abs(chance.Chance-ends[chance.Cell]/quiet) > 1e-12 || len(chances) != len(ends) {
			t.Fatalf("got %v from %v swims: %v", chances, quiet, ends)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
