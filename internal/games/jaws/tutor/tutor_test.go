package tutor

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// play is on Gull Island, or for a crew such as "season trio" on High Season.
func play(t *testing.T, crew string, moves ...string) game.State {
	t.Helper()
	setup := game.Setup{Variant: strings.TrimPrefix(crew, "season ")}
	if setup.Variant != crew {
		setup.Layout = jaws.Layouts{}.Shipped()[3]
	}
	state, err := jaws.Rules{}.Start(setup)
	for i := 0; err == nil && i < len(moves); i++ {
		state, _, err = state.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func hintAt(t *testing.T, state game.State) coach.Hint {
	t.Helper()
	hint, err := Tutor{}.Hint(t.Context(), state.View(state.Turn()))
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

var shotOdds = regexp.MustCompile(`fire at (\w+).* chance of a hit is (\d+%)`)

// follow plays a game in which both sides do as they are told, and checks each hint.
func follow(t *testing.T, crew string, plies int) (moves []string) {
	rng, state := game.NewRand(1), play(t, crew)
	for state.Outcome() == nil && len(moves) < plies {
		legal := state.Moves()
		move := legal[rng.IntN(len(legal))]
		if state.Turn().Plays() {
			hint := hintAt(t, state)
			if move = hint.Move; !slices.Contains(legal, move) || hint.Events != nil || hint.Reason == "" || move != "end" && len(hint.Look.Cells) == 0 {
				t.Fatalf("after %v got %+v", moves, hint)
			}
			if words := hint.Look.Text + hint.Text + hint.Reason; strings.Contains(words, "search") {
				t.Errorf("%q speaks of the program, and not of the hunt", words)
			}
			if odds := shotOdds.FindStringSubmatch(hint.Text + hint.Reason); odds != nil {
				shots, _ := jaws.Shots(state.View(jaws.Crew))
				if !slices.ContainsFunc(shots, func(s jaws.Shot) bool { return s.Target == odds[1] && coach.Percent(s.Chance) == odds[2] }) &&
					len(shots) > 0 {
					t.Errorf("%q is not among the shots %v", hint.Reason, shots)
				}
			}
		}
		state, _, _ = state.Play(move)
		moves = append(moves, move)
	}
	return moves
}

func TestHintsCanBeFollowed(t *testing.T) {
	for _, crew := range []string{"solo", "trio", "season trio"} {
		t.Run(crew, func(t *testing.T) { follow(t, crew, 45) })
	}
}

func TestAMoveWithNoErrandSaysWhatItNears(t *testing.T) {
	f, _, _ := jaws.Know(play(t, "trio").View(jaws.Crew))
	clear(f.Swimmers[:])
	shop := f.Map.Shop
	beside := shop.Step(seamap.West)
	if got, want := post(&f, hunt.Brody, beside), "nearer to the shop ("+shop.String()+")"; !strings.Contains(got, want) {
		t.Errorf("on the way to the shop got %q, want %q", got, want)
	}
	f.Hands[hunt.Brody].Cell = beside
	if got := post(&f, hunt.Brody, shop); strings.Contains(got, "nearer") {
		t.Errorf("on the way from the shop, with nobody swimming, got %q", got)
	}
}

func TestTheCrewsHintIsTheSameWhereverTheSharkIs(t *testing.T) {
	starts := play(t, "trio").Moves()
	var hints []coach.Hint
	for _, start := range []string{starts[0], starts[len(starts)-1]} {
		state := play(t, "trio", start, "news 1")
		swims := state.View(jaws.Shark).Board.(jaws.Board).Shark.Swims
		quiet := swims[slices.IndexFunc(swims, func(s jaws.Swim) bool { return len(s.Kills) == 0 })]
		hints = append(hints, hintAt(t, play(t, "trio", start, "news 1", quiet.Move)))
	}
	if diff := cmp.Diff(hints[0], hints[1]); diff != "" {
		t.Error(diff)
	}
}

func TestReviewWeighsEveryShot(t *testing.T) {
	moves := follow(t, "solo", 60)
	review, err := Tutor{}.Review(t.Context(), play(t, "solo"), moves, func(int, int) {})
	fired := slices.DeleteFunc(slices.Clone(moves), func(move string) bool { return !strings.Contains(move, "fire") })
	if err != nil || len(fired) == 0 || len(review.Shots) != len(fired) {
		t.Fatalf("got %+v and %v for %v", review, err, fired)
	}
	for _, shot := range review.Shots {
		board := play(t, "solo", moves[:shot.Ply-1]...).View(game.Referee).Board.(jaws.Board)
		chances := map[string]float64{}
		for _, c := range board.Chances {
			chances[c.Cell] = coach.Round(c.Odds)
		}
		if shot.Move != moves[shot.Ply-1] || shot.Hit != (board.Shark.Cell == shot.Target) || shot.BestChance < shot.Chance ||
			shot.Chance != chances[shot.Target] || shot.BestChance != chances[shot.BestTarget] {
			t.Errorf("got %+v, with the shark on %s and chances of %v", shot, board.Shark.Cell, chances)
		}
	}
}

func reviewOf(t *testing.T, setup game.Setup, moves string) coach.Review {
	t.Helper()
	start, err := jaws.Rules{}.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	review, err := Tutor{}.Review(t.Context(), start, strings.Split(moves, ","), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestReviewJudgesBothSides(t *testing.T) {
	// The shark bites twice beside Quint, which pins it to the beach.
	const pinned = "start g6,news 4,swim wew,"
	for name, c := range map[string]struct {
		moves, topic, says string
		note               int
		sound              bool
	}{
		"the shark gave itself away": {pinned + "end", "swim", "It was better to", 0, false},
		"a sure shot taken":          {pinned + "quint move se,quint move e,quint fire f6", "shot", "The odds were 100%", 1, true},
		"a sure shot passed up":      {pinned + "end", "shot", "fire at f6 (100%)", 1, false},
		"a shot wasted":              {pinned + "quint fire d7", "shot", "fire at f6 (100%)", 1, false},
	} {
		review := reviewOf(t, game.Setup{Layout: jaws.Layouts{}.Shipped()[3]}, c.moves)
		round := review.Rounds[0]
		if note := round.Notes[c.note]; note.Topic != c.topic || note.Verdict.Sound() != c.sound || !strings.Contains(note.Text, c.says) {
			t.Errorf("%s: got %+v", name, note)
		}
		if round.Ply != 3 || round.EndPly != strings.Count(c.moves, ",")+1 {
			t.Errorf("%s: the round runs from %d to %d", name, round.Ply, round.EndPly)
		}
	}
}

func TestReviewNamesPingsSavesAndPosition(t *testing.T) {
	review := reviewOf(t, game.Setup{Variant: "duo"},
		"start a1,news 1,swim ewe,hooper ping,quint move e,quint move e,quint save,end,news 2,swim wew,end")
	var topics []string
	for _, round := range review.Rounds {
		for _, note := range round.Notes {
			topics = append(topics, note.Topic)
		}
	}
	if len(topics) != 5 || !slices.Equal(topics[:4], []string{"swim", "ping", "save", "swim"}) {
		t.Errorf("got %q", topics)
	}
}

func TestAWastedShotIsAnErrorEvenInALostGame(t *testing.T) {
	// One round is too few for two tags, so every playout is a draw.
	brief := jaws.Layouts{}.Shipped()[3]
	brief.Data = strings.Replace(brief.Data, `"kills": 10, "rounds": 18`, `"kills": 3, "rounds": 1`, 1)
	note := reviewOf(t, game.Setup{Layout: brief}, "start g6,news 4,swim wew,quint fire d7").Rounds[0].Notes[1]
	if note.Verdict.Sound() || !strings.Contains(note.Text, "fire at f6 (100%)") {
		t.Errorf("got %+v", note)
	}
}
