package coach_test

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(name, position string) game.State {
	return must(must(games.All().Find(name)).Start(game.Setup{Position: position}))
}

func quietly(int, int) {}

// selfPlay is a game's moves, by one of its opponents, up to a number of them.
func selfPlay(name, opponent string, seed uint64, most int) (moves []string) {
	player := must(must(games.All().Find(name)).Opponent(opponent, game.First)).New(seed)
	for state := start(name, ""); state.Outcome() == nil && len(moves) < most; {
		move := must(player.Choose(context.Background(), state.View(state.Turn()), game.Limits{})).Move
		state, _, _ = state.Play(move)
		moves = append(moves, move)
	}
	return moves
}

func TestEveryGameHasATutor(t *testing.T) {
	for _, name := range games.All().Names() {
		if must(games.All().Find(name)).Tutor == nil {
			t.Errorf("%s has no tutor", name)
		}
	}
}

func TestHint(t *testing.T) {
	for _, tc := range []struct{ name, game, position, cell, look, reason string }{
		{"a wipe-out", "ataxx", "7/7/7/2o1o2/7/3x3/7 x", "d", "Look at the centre, from c3 to e5.", "wins at once"},
		{"a pass", "ataxx", "x--4/---4/---4/7/7/7/6o x", "0000", "None of your pieces", "the only legal move"},
		{"a win", "boop", "6/6/6/XX4/6/6 x 1 0", "C@c3", "You can win now. Look at the centre", "It wins at once."},
		{"a defence", "boop", "6/6/6/OO4/6/6 x 0 1", "K@c3", "Grey threatens to win.", "blocks three cats on rank 3"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			state := start(tc.game, tc.position)
			hint := must(must(games.All().Find(tc.game)).Tutor.Hint(t.Context(), state.View(state.Turn())))
			if !strings.Contains(hint.Move, tc.cell) || !strings.Contains(hint.Look.Text, tc.look) || !strings.Contains(hint.Reason, tc.reason) {
				t.Errorf("got %+v", hint)
			}
			if len(hint.Cells) > 0 && (len(hint.Look.Cells) < 4 || !slices.Contains(hint.Look.Cells, hint.Cells[len(hint.Cells)-1])) {
				t.Errorf("the area %v should hide the move to %v among others", hint.Look.Cells, hint.Cells)
			}
		})
	}
}

func TestMovesAreNamedInWords(t *testing.T) {
	for name, moves := range map[string]map[string]string{
		"ataxx": {"b6": "clone to b6", "a7c5": "jump from a7 to c5", "0000": "pass"},
		"boop": {
			"K@c3": "kitten on c3", "C@c3:e4": "cat on c3 (taking back e4)", "K@c3:a3b3c3": "kitten on c3 (taking the row from a3 to c3)",
		},
	} {
		for move, want := range moves {
			if got := must(games.All().Find(name)).Tutor.(coach.Analyst).Commentator.Name(move); got != want {
				t.Errorf("%s is called %q, want %q", move, got, want)
			}
		}
	}
}

func TestASideWithNoChoiceGetsNoMark(t *testing.T) {
	review := must(must(games.All().Find("ataxx")).Tutor.Review(t.Context(), start("ataxx", "x--4/---4/---4/7/7/7/6o x"), []string{"0000"}, quietly))
	if want := "Coral had no move to choose.\nCyan had no move to choose."; review.Summary != want {
		t.Errorf("got %q, want %q", review.Summary, want)
	}
}

func TestTutorsRefuseAndStop(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, b := range games.All() {
		name, tutor := b.Info().Name, b.Tutor
		state := start(name, "")
		if _, err := tutor.Hint(t.Context(), state.View(state.Turn().Other())); !errors.Is(err, coach.ErrNoMove) {
			t.Errorf("%s: a hint out of turn gives %v", name, err)
		}
		if _, err := tutor.Hint(stopped, state.View(state.Turn())); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: a cancelled hint gives %v", name, err)
		}
		if _, err := tutor.Review(stopped, state, state.Moves()[:1], quietly); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: a cancelled review gives %v", name, err)
		}
		if _, err := tutor.Review(t.Context(), state, []string{"z9"}, quietly); err == nil || !strings.HasPrefix(err.Error(), "move 1: ") {
			t.Errorf("%s: a review of an illegal move gives %v", name, err)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, tc := range []struct {
		name, game, position, move string
		want                       coach.Verdict
		reason                     string
	}{
		{"a missed win, though the game is still won", "ataxx", "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/7/7/o6 x", "g3", coach.Blunder, "It misses a win. Better was a "},
		{"either of two wins", "boop", "6/6/6/2XX2/6/6 x 1 0", "C@e3", coach.Best, ""},
		{"the other of two wins", "boop", "6/6/6/2XX2/6/6 x 1 0", "C@b3", coach.Best, ""},
		{"allowing a win", "boop", "6/6/6/OO4/6/6 x 5 1", "K@f6", coach.Blunder, "It lets Grey win at once with a cat on c3. Better was a "},
		{"allowing a win when all but lost", "boop", "6/6/6/OO4/6/6 x 0 1", "K@f6", coach.Good, "all but lost already, though a kitten on c3 would have held out"},
		{"allowing a wipe-out", "ataxx", "7/7/7/7/7/7/x4oo x", "a1c1", coach.Blunder, "lets Cyan win at once"},
		{"allowing a win that nothing stops", "boop", "OO4/6/6/6/6/OO4 x 0 1", "K@f4", coach.Best, ""},
		{"hastening a forced loss", "boop", "6/4O1/6/OO4/4O1/6 x 0 4", "K@f6", coach.Best, ""},
		{"letting a lost game fill up", "ataxx", "ooooooo/ooooooo/ooooooo/ooooooo/ooooooo/xxooooo/1xooo1o x", "a1", coach.Best, ""},
		{"a forced pass", "ataxx", "x--4/---4/---4/7/7/7/6o x", "0000", coach.Best, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			review := must(must(games.All().Find(tc.game)).Tutor.Review(t.Context(), start(tc.game, tc.position), []string{tc.move}, quietly))
			j := review.Moves[0]
			if j.Verdict != tc.want || !strings.Contains(j.Reason, tc.reason) || (j.Best == j.Move) != (tc.want == coach.Best) {
				t.Errorf("got %+v", j)
			}
			if !j.Verdict.Sound() && *review.Chances < 0.05 {
				t.Error("a side with no chances is blamed for losing them")
			}
		})
	}
}

// unplain finds notation, a programmer's word, or words that suit only the mover.
var unplain = regexp.MustCompile(`@|[a-g][1-7][a-g][1-7]|0000|search|\byour`)

func TestReviewIsConsistent(t *testing.T) {
	ranges := map[coach.Verdict][2]float64{
		coach.Best: {0, 0}, coach.Good: {0.001, 0.049}, coach.Inaccuracy: {0.05, 0.099}, coach.Mistake: {0.1, 0.149}, coach.Blunder: {0.15, 1},
	}
	for _, name := range []string{"ataxx", "boop"} {
		tutor, moves, done := must(games.All().Find(name)).Tutor, selfPlay(name, "random", 1, 14), 0
		review := must(tutor.Review(t.Context(), start(name, ""), moves, func(sofar, _ int) { done = sofar }))
		if done != len(moves) || review.Accuracy[game.First] >= 100 {
			t.Errorf("%s: progress ended at %d, with an accuracy of %v", name, done, review.Accuracy)
		}
		for i, j := range review.Moves {
			if within := ranges[j.Verdict]; j.Loss < within[0] || j.Loss > within[1] || j.Ply != i+1 || j.Seat != game.Seat(i%2) {
				t.Errorf("%s: got %+v", name, j)
			}
			if unplain.MatchString(j.Reason) {
				t.Errorf("%s: %q is not plain to a reader on either side", name, j.Reason)
			}
		}
		again := must(tutor.Review(t.Context(), start(name, ""), moves[:4], quietly))
		if diff := cmp.Diff(review.Moves[:4], again.Moves); diff != "" {
			t.Errorf("%s: a second review differs:\n%s", name, diff)
		}
		for _, j := range again.Moves {
			if better := must(tutor.Review(t.Context(), start(name, j.Position), []string{j.Best}, quietly)).Moves[0]; better.Loss != 0 {
				t.Errorf("%s: the better move is blamed in turn: %+v", name, better)
			}
		}
	}
}

func TestChancesAreFirsts(t *testing.T) {
	state := start("boop", "6/6/6/OO4/6/6 o 0 1")
	review := must(must(games.All().Find("boop")).Tutor.Review(t.Context(), state, []string{"C@c3"}, quietly))
	best := coach.Analyse(t.Context(), must(games.All().Find("boop")).Game, state, 2, func(coach.Analysis) {}).Lines[0]
	if *review.Chances != 0 || review.Moves[0].Chances != 0 || best.Chances != 0 || best.WinIn != 1 {
		t.Errorf("Second wins at once, but got %+v and %+v", review, best)
	}
}

// BenchmarkReview judges 100 moves by each side of a weak game, in which nearly
// every move needs a second search.
func BenchmarkReview(b *testing.B) {
	const plies = 200
	for _, name := range []string{"ataxx", "boop"} {
		var played [][]string
		for left := plies; left > 0; left -= len(played[len(played)-1]) {
			played = append(played, selfPlay(name, "level:1", uint64(left), left))
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, moves := range played {
					must(must(games.All().Find(name)).Tutor.Review(b.Context(), start(name, ""), moves, quietly))
				}
			}
		})
	}
}
