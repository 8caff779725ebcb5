package record

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"parlor/internal/game"
)

func movesOf(t *testing.T, r Record) string {
	t.Helper()
	_, moves, _ := strings.Cut(written(t, r, game.Referee), "\n\n")
	return strings.TrimSpace(moves)
}

// annotated has what people and programs write, and how it is written again if that differs.
var annotated = map[string]struct{ file, want string }{
	"comments":               {file: "{At the club} 1. b6 {my plan} f6 2. {boldly} c5 *"},
	"nested variations":      {file: "1. b6 f6 (1... b2 2. g2 ({or} 2. f2 c3 (2... b1) 3. e2) 2... c1) (1... g6) 2. c5 *"},
	"marks":                  {file: "1. b6!? $14 f6 $2 +/- 2. c5?? ∞ *"},
	"commands":               {file: "1. b6 {[%clk 0:04:58.3] [%cal Ga7c5,Rg1e3] [%csl Yb6] [%made up]} f6 {-0.52/12 0.031s} *"},
	"after a variation":      {file: "1. b6 (1. b7) {back to the game} 1... f6 *"},
	"a brace in a comment":   {file: "1. b6 ; a {set} of two\nf6 (1... g6 ; }\n) *"},
	"Boop":                   {file: "1. K@c3! {centre} (1. K@a1 K@c3) 1... K@d4 *"},
	"semicolons":             {"[Event \"a\"]\n; first\n1. b6 ; second\n;third\nf6", "{first} 1. b6 {second third} f6 *"},
	"wrapped and spaced":     {"1. b6 { one\r\n  two } { [%clk 0:01:00] } 1... f6 ( 1... g6 )", "1. b6 {one two [%clk 0:01:00]} f6 (1... g6) *"},
	"tight":                  {"1.b6!$1{a}f6$2(1...G6?!)2.A7-C5+!", "1. b6! $1 {a} f6 $2 (1... g6?!) 2. a7c5! *"},
	"after the result":       {"1. b6 1-0 {White resigns} ; at once", "1. b6 {White resigns at once} 1-0"},
	"after the last bracket": {"1. b6 (1. b7) {the end} *", "1. b6 {the end} (1. b7) *"},
	"remarks in brackets":    {"1. b6 (best) f6 (+0.3) ()", "1. b6 {best} f6 {+0.3} *"},
	"a variation's result":   {"1. b6 f6 2. c5 (2. b7 0-1) *", "1. b6 f6 2. c5 (2. b7 {0-1}) *"},
	"a pass left out":        {stuck + "d7 {a} e7 (d6 d5)", "1. 0000 d7 {a} 2. 0000 e7 (2... d6 3. 0000 d5) *"},
	"a terminal's escapes":   {"1. b6 {\x1b[31mred\x07}", "1. b6 {red} *"},
}

func TestAnnotationsAreKept(t *testing.T) {
	for name, c := range annotated {
		if c.want == "" {
			c.want = c.file
		}
		if records, faults := readAll(c.file); len(records) != 1 || faults != nil {
			t.Errorf("%s: got %d games, and %v", name, len(records), faults)
		} else if got := movesOf(t, records[0]); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestACommentOutsideEveryGameIsTold(t *testing.T) {
	records, notices := readAll("{from Ann}\n[Event \"a\"]\n1. b6 1-0 (time)\n[Event \"b\"]\n1. b7 *\n; the end")
	want := "line 1: passed over \"from Ann\"\nline 3: passed over \"(time)\"\nline 6: passed over \"the end\""
	if got := errors.Join(notices...).Error(); got != want || !records[0].Annotations.Plain() {
		t.Errorf("got %s, and %v", got, records)
	}
}

func TestAFaultyVariationIsNamed(t *testing.T) {
	nested := func(depth int) string {
		return "1. b6\n" + strings.Repeat("(1. b7 ", depth) + strings.Repeat(")", depth)
	}
	if _, faults := readAll(nested(maxDepth)); faults != nil {
		t.Error(faults)
	}
	for file, want := range map[string]string{
		"1. b6 f6\n(1... g6\n(1... d4)) *":            `line 3, move "d4" in a variation: Cyan has no piece next to d4`,
		"[Event \"a\"]\n(1. b7) 1. b6":                "line 2: the ( here follows no move",
		"1. b6" + strings.Repeat(" $1", maxMarks+1):   `line 1, move "b6": the limit is 16 marks on a move`,
		nested(maxDepth + 1):                          "line 2: the limit is 64 variations one within another",
		nested(100_000):                               "line 2: the limit is 64 variations one within another",
		"1. b6\n" + strings.Repeat("(b7) ", maxMoves): "line 2: the game is over the limit of 10000 moves",
	} {
		if records, faults := readAll(file + "\n[Event \"b\"] 1. a6 {sound} *"); len(records) != 1 || len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), "game 1, "+want) {
			t.Errorf("%.40q: got %d games, and %v", file, len(records), faults)
		} else if got := movesOf(t, records[0]); got != "1. a6 {sound} *" {
			t.Errorf("%.40q: the next game is %q", file, got)
		}
	}
}

func TestAnnotationsOutliveMovesThatAreTakenBack(t *testing.T) {
	records, _ := readAll("1. b6 {a} f6 {b} (1... g6) 2. c5 {c}")
	for moves, want := range map[string]string{
		"b6 f6 c5 e5": "1. b6 {a} f6 {b} (1... g6) 2. c5 {c} e5 *",
		"b6 f7":       "1. b6 {a} f7 (1... f6 {b} 2. c5 {c}) (1... g6) *",
		"b6 f6":       "1. b6 {a} f6 {b} (1... f6 2. c5 {c}) (1... g6) *",
	} {
		r := records[0]
		if r.Moves = strings.Fields(moves); movesOf(t, r) != want {
			t.Errorf("after %s: got %s", moves, movesOf(t, r))
		}
	}
}

func randomComment(rng *rand.Rand) string {
	comments := []string{"good", "1-0", "a } b", "{ ( ; [", `[Event "x"]`, "% 1. b6", "[%clk 0:00:01] 迷路 ) \\", "start a1", "# |"}
	if rng.IntN(3) > 0 {
		return ""
	}
	return comments[rng.IntN(len(comments))]
}

func randomLine(rng *rand.Rand, state game.State, depth int) (line []Node) {
	marks := []string{"!", "??", "!?", "$0", "$146", "+-", "=", "-/+", "⩲"}
	for left := 1 + rng.IntN(12); left > 0 && state.Outcome() == nil; left-- {
		moves := state.Moves()
		n := Node{Move: moves[rng.IntN(len(moves))], Before: randomComment(rng), Comment: randomComment(rng)}
		for rng.IntN(4) == 0 {
			n.Marks = append(n.Marks, marks[rng.IntN(len(marks))])
		}
		for depth < 4 && rng.IntN(6) == 0 {
			n.Variations = append(n.Variations, randomLine(rng, state, depth+1))
		}
		state, _, _ = state.Play(n.Move)
		line = append(line, n)
	}
	return line
}

func TestAnyTreeIsReadBackUnchanged(t *testing.T) {
	starts := []struct {
		game.Game
		position string
	}{{ataxxGame, ""}, {boopGame, ""}, {ataxxGame, "x5o/7/7/7/7/7/o5x o 0 1"}, {ataxxGame, "xoo4/ooo4/ooo4/7/7/7/7 x 0 1"}}
	var want []Tree
	var file strings.Builder
	for seed := range uint64(200) {
		rng, g := game.NewRand(seed), starts[seed%4]
		r := Record{Game: g.Info().Name, Setup: game.Setup{Position: g.position}}
		start, _ := g.Start(r.Setup)
		r.Annotations = Tree{randomComment(rng), randomLine(rng, start, 0)}
		r.Moves, want = r.Annotations.MainLine(), append(want, r.Annotations)
		file.WriteString(written(t, r, game.Referee))
	}
	records, faults := readAll(file.String())
	if len(records) != len(want) || faults != nil {
		t.Fatalf("got %d games, and %v", len(records), faults)
	}
	for seed, r := range records {
		if !reflect.DeepEqual(want[seed], r.Tree()) {
			t.Fatalf("seed %d: got %+v, want %+v", seed, r.Tree(), want[seed])
		}
	}
}
