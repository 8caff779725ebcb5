package ataxx

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
)

func start(t testing.TB, fen string, tournament bool) state {
	t.Helper()
	s, err := Rules{}.Start(game.Setup{Position: fen, Tournament: tournament})
	if err != nil {
		t.Fatal(err)
	}
	return s.(state)
}

func verdict(outcome *game.Outcome) string {
	switch {
	case outcome == nil:
		return "ongoing"
	case outcome.Winner == nil:
		return "draw"
	default:
		return sideLetters[*outcome.Winner]
	}
}

func TestCases(t *testing.T) {
	file, err := os.ReadFile("testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		row := strings.Split(line, "\t")
		t.Run(row[0], func(t *testing.T) {
			got := []string{"-", "illegal"}
			if next, _, err := start(t, row[1], true).Play(row[2]); err == nil {
				got = []string{next.View(game.Spectator).Position, verdict(next.Outcome())}
			}
			if diff := cmp.Diff(row[3:], got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOutcomes(t *testing.T) {
	const ahead = "xx4o/7/7/7/7/7/7 o 100 60"
	for _, c := range []struct {
		name, fen  string
		tournament bool
		want       *game.Outcome
	}{
		{"people count at the quiet limit", ahead, false, game.Win(game.First, NoClones, "more pieces, 2 to 1, after 100 turns without a clone")},
		{"engines draw at the quiet limit", ahead, true, game.Draw(NoClones, "100 turns without a clone")},
		{"wipe-out", "o6/7/7/7/7/7/7 x", true, game.Win(game.Second, Wipeout, "every piece converted")},
		{"level", "7/7/7/7/-------/-------/xxx-ooo o", true, game.Draw(EqualPieces, "equal pieces, 3 each")},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, start(t, c.fen, c.tournament).Outcome()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	s := start(t, "x5o/1-5/7/7/7/7/o5x x", false)
	for move, want := range map[string]string{
		"b6": "b6 is blocked", "g7": "already a piece", "a7a4": "too far", "g7e5": "Cyan's", "d4d5": "no piece on d4",
		"c5": "play a7c5", "0000": "may not pass", "h1": "not a move", "a6a6": "not a move", "": "not a move",
	} {
		if _, _, err := s.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Play(%q) = %v, want %q", move, err, want)
		}
	}
}

func TestBadPositions(t *testing.T) {
	for fen, want := range map[string]string{
		"x5o/7/7/7/7/7/o5x":        "the side to move",
		"x5o/7/7/7/7/o5x x":        "needs 7 ranks",
		"x6o/7/7/7/7/7/o5x x":      "rank 7 needs 7 cells, but has 8",
		"x5o/7/7/7/7/7/o4kx x":     "rank 1 has 'k'",
		"x5o/7/7/7/7/7/o5x z":      "must be x or o",
		"x5o/7/7/7/7/7/o5x x -1":   "turns since a clone",
		"x5o/7/7/7/7/7/o5x x 0 no": "move number",
		strings.Repeat("7/", 200):  "at most 200 characters",
	} {
		if _, err := (Rules{}).Start(game.Setup{Position: fen}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Start(%q) = %v, want %q", fen, err, want)
		}
	}
}

func TestStepKeepsTheNamedParentAndGoesClockwise(t *testing.T) {
	_, step, err := start(t, "7/7/3o3/2o1o2/2xx3/7/7 x", false).Play("C3D4")
	if err != nil {
		t.Fatal(err)
	}
	want := game.OpenStep("d4", "Coral clones to d4 and converts 3 pieces.", []game.Event{
		{Kind: "cloned", From: "c3", To: "d4"},
		{Kind: "converted", From: "d4", To: "d5"},
		{Kind: "converted", From: "d4", To: "e4"},
		{Kind: "converted", From: "d4", To: "c4"},
	})
	if diff := cmp.Diff(want, step); diff != "" {
		t.Error(diff)
	}
}

func TestBoardOffersEachParentAndTheFill(t *testing.T) {
	board := start(t, "xx1----/-------/-x-----/-------/-------/-------/------o x", false).View(game.First).Board.(Board)
	want := []Option{{"b5", "c7", "b5c7", true}, {"a7", "c7", "a7c7", true}, {"b7", "c7", "c7", false}}
	if diff := cmp.Diff(want, board.Options); diff != "" {
		t.Error(diff)
	}
	if board.Fill != "c7" || board.Counts != [2]int{3, 1} || board.Cells[6][6] != O {
		t.Errorf("board = %+v", board)
	}
	if fill := start(t, "", false).fill(); fill != "" {
		t.Errorf("the open board offers to fill with %s", fill)
	}
}

func FuzzPlay(f *testing.F) {
	f.Add(OpenBoard, "a7c5")
	f.Add("xoo4/ooo4/ooo4/7/7/7/6- X", "0000")
	f.Fuzz(func(t *testing.T, fen, move string) {
		s, err := parseFEN(fen)
		if err != nil {
			return
		}
		if again, err := parseFEN(s.fen()); err != nil || again != s {
			t.Fatalf("%q was written as %q: %v", fen, s.fen(), err)
		}
		if next, step, err := s.Play(move); err == nil {
			if again, _, _ := s.Play(step.Move); again != next {
				t.Fatalf("%q and %q differ in %q", move, step.Move, fen)
			}
		}
	})
}
