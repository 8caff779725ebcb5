package tui

import (
	"strings"
	"testing"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/tui/view"
)

func boopAt(position string) Request {
	return Request{Game: "boop", Versus: table.Human, Setup: game.Setup{Position: position}}
}

func TestBoopPreviewsAndRefusals(t *testing.T) {
	s := sitDown(t, boopAt("o5/6/2o3/6/6/3ooo x 0 0"))
	s.press("b5")
	s.shows("boops 2 pieces (1 off the bed)", "↖", "↘", "Their row d1 e1 f1")
	s.press("\x1bC4\r")
	s.shows(`"C4" is not allowed: there is already a kitten on c4.`, "8 kittens")
}

func TestBoopPreviewsTheOtherSidesRows(t *testing.T) {
	const cats, row = "6/6/3O2/2O3/3O2/6 x 1 0", "XX4/6/6/2ooo1/6/6 x 1 0"
	for _, c := range []struct {
		name, position, typed, says string
		marks                       int
	}{
		{"one that the move makes", "6/6/3o2/2o3/3o2/6 x 0 0", "b3", "1 piece. Their row d2 d3 d4 counts on their turn!", 3},
		{"one of cats", cats, "cat b3", "1 piece. Their cats d2 d3 d4 win on their turn!", 3},
		{"cats that a kitten cannot move", cats, "b3", "a cat will not budge for a kitten.", 0},
		{"one that stands", row, "f6", "nothing. Their row c3 d3 e3 counts on their turn!", 3},
		{"one that the move breaks", row, "d2", "3 pieces. That breaks their row.", 0},
		{"one that comes too late", row, "cat c6", "A cat on c6 wins.", 0},
		{"your own is no threat", "6/6/6/6/6/xxx3 x 0 0", "f6", "A kitten on f6 makes a row.", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := sitDown(t, boopAt(c.position))
			s.press(c.typed)
			s.shows(c.says)
			quilt := strings.Join(strings.Split(s.screen(), "\n")[:20], "\n")
			if marks := strings.Count(quilt, "!"); marks != c.marks {
				t.Errorf("%d pieces are marked, want %d:\n%s", marks, c.marks, quilt)
			}
		})
	}
}

func TestBoopChoicesByMouse(t *testing.T) {
	const eightWithARow = "x1x1x1/6/xx4/6/6/x3x1 x 0 0"
	for _, c := range []struct{ name, cell, keys, want string }{
		{"the middle of a row", "b4", "", "K@c4:a4b4c4"},
		{"a piece at its end", "a4", "", "K@c4:a4"},
		{"the row again, with Tab", "a4", strings.Repeat("\t", 5), "K@c4:a4b4c4"},
		{"a stray click takes nothing", "f2", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := sitDown(t, boopAt(eightWithARow))
			s.press("c4\r")
			s.shows("(1 of 9): a4 b4 c4", "0 kittens", "type its number or its squares")
			s.play.hover(view.CellTap + c.cell)
			s.press(c.keys)
			s.play.tap(view.CellTap + c.cell)
			if got := strings.Join(s.play.visit.View().History, " "); got != c.want {
				t.Errorf("the record is %q, want %q", got, c.want)
			}
		})
	}
}

func TestPlainTellsOfAWaitingRow(t *testing.T) {
	var out strings.Builder
	if err := newParlor(t).Plain(t.Context(), boopAt("6/6/3o2/2o3/3o2/6 x 0 0"), strings.NewReader("b3\n"), &out); err != nil {
		t.Fatal(err)
	}
	if want := "Grey's row d2 d3 d4 counts on Grey's turn, if it still stands\n"; strings.Count(out.String(), want) != 1 {
		t.Errorf("want %q once in:\n%s", want, &out)
	}
}
