package boop

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

func TestConformance(t *testing.T) {
	gametest.Run(t, Game(), game.Setup{}, game.Setup{Position: crowded})
	gametest.Playthrough(t, Rules{}, game.Setup{Position: "6/1X1o2/5x/1O4/1o3o/oxo3 o 4 2"}, "testdata/playthrough.txt")
}

// play makes moves from a position, and returns the last state and step.
func play(t *testing.T, position string, moves ...string) (game.State, game.Step, error) {
	t.Helper()
	state, err := Rules{}.Start(game.Setup{Position: position})
	if err != nil {
		t.Fatal(err)
	}
	var step game.Step
	for _, move := range moves {
		if state, step, err = state.Play(move); err != nil {
			break
		}
	}
	return state, step, err
}

func TestCases(t *testing.T) {
	for _, row := range table(t, "cases.tsv") {
		t.Run(row[0], func(t *testing.T) {
			got := []string{"-", "illegal"}
			if state, _, err := play(t, row[1], row[2]); err == nil {
				got = []string{state.View(game.Referee).Position, "ongoing"}
				if outcome := state.Outcome(); outcome != nil {
					got[1] = seatLetters[*outcome.Winner]
				}
			}
			if !slices.Equal(got, row[3:]) {
				t.Errorf("got %q, want %q", got, row[3:])
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	const four = "6/6/6/xx1X2/6/6 x 0 0"
	for _, c := range []struct{ name, position, move, want string }{
		{"no piece named", four, "c3", `"c3" is not a move: write K@c3 to place a kitten on c3, or C@c3 for a cat`},
		{"off the bed", four, "K@g1", "g1 is not on the bed, which runs from a1 to f6"},
		{"rank of two digits", four, "K@a10", "a10 is not on the bed, which runs from a1 to f6"},
		{"taken", four, "K@d3", "there is already a cat on d3"},
		{"no cat", four, "C@a1", "you have no cat in hand: line up three pieces to raise some"},
		{"no kitten", "6/6/6/6/6/6 x 8 0", "K@a1", "you have no kitten in hand: place a cat"},
		{"missing choice", four, "K@c3", "after K@c3 you must choose what to take off the bed: K@c3:a3b3c3 or K@c3:b3c3d3"},
		{"wrong choice", four, "K@c3:a3", "you cannot take a3 after K@c3: play K@c3:a3b3c3 or K@c3:b3c3d3"},
		{"needless choice", four, "K@f6:f6", `there is nothing to choose after K@f6: leave out ":f6"`},
		{"too long", four, strings.Repeat("K", game.MaxNotation+1), "a move has at most 200 characters"},
		{"won", "6/6/6/6/6/XXX3 o 0 0", "K@f6", "the game is over"},
	} {
		if _, _, err := play(t, c.position, c.move); fmt.Sprint(err) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, err, c.want)
		}
	}
}

func TestBadPositions(t *testing.T) {
	for text, want := range map[string]string{
		"6/6/6/6/6/6":                   "the player to move and the cats in each hand",
		"6/6/6/6/6 x 0 0":               "6 ranks, not 5",
		"6/6/6/6/6/6x x 0 0":            "rank 1 needs 6 squares, not 7",
		"6/33/6/6/6/6 x 0 0":            "rank 5 has two digits",
		"6/6/6/k5/6/6 x 0 0":            "rank 3 has 'k'",
		"6/6/6/6/6/6 y 0 0":             `x or o, not "y"`,
		"6/6/6/6/6/6 x 0 9":             "o's hand must be 0 to 8",
		"x5/6/6/6/6/6 o 8 0":            "x has more than 8 pieces",
		"oo1oo1/6/oo1oo1/6/6/6 x 0 0":   "o has all 8 pieces on the board",
		"XX1XX1/6/XX1XX1/6/6/6 x 0 0":   "x has all 8 pieces on the board",
		strings.Repeat("6/", 1<<10)[1:]: "at most 200 characters",
	} {
		if _, err := ParsePosition(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}

func TestAccounts(t *testing.T) {
	for _, c := range []struct{ name, position, move, events, text string }{
		{
			"every kind of boop", "6/6/6/xO2o1/1oo3/o1x3 x 0 0", "K@b1",
			"placed 0 kitten >b1 [] 0, fell 1 kitten a1> [b1] 0, booped 0 kitten c1>d1 [] 0, " +
				"blocked 1 kitten b2> [b1] 0, booped 1 kitten c2>d3 [] 0",
			"Ginger places a kitten on b1, booping Grey's kitten on a1 off the bed, " +
				"Ginger's kitten from c1 to d1 and Grey's kitten from c2 to d3.",
		},
		{
			"a mixed row", "6/6/6/1O1O2/6/6 o 0 0", "K@c3",
			"placed 1 kitten >c3 [] 0, stood 1 cat b3> [c3] 0, stood 1 cat d3> [c3] 0, graduated 1 kitten > [b3 c3 d3] 1",
			"Grey places a kitten on c3. The row on b3, c3 and d3 returns to hand, raising 1 cat.",
		},
		{
			"one cat of eight pieces", "2x1x1/x5/6/x5/6/X1x1x1 x 0 0", "K@e3:a1",
			"placed 0 kitten >e3 [] 0, graduated 0 cat > [a1] 0",
			"Ginger places a kitten on e3. The cat on a1 returns to hand.",
		},
		{
			"a row that waited", "6/6/6/6/6/XXX2X x 0 0", "K@f6",
			"placed 0 kitten >f6 [] 0, won 0 cat > [a1 b1 c1] 0",
			"Ginger places a kitten on f6. Ginger wins with three cats in a row.",
		},
		{
			"eight cats", "2X1X1/X5/6/X5/6/X1X1X1 x 1 0", "C@e3",
			"placed 0 cat >e3 [] 0, won 0 cat > [a1 a3 a5 c1 c6 e1 e3 e6] 0",
			"Ginger places a cat on e3. Ginger wins with all eight cats on the bed.",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, step, err := play(t, c.position, c.move)
			if err != nil {
				t.Fatal(err)
			}
			var events []string
			for _, e := range step.Told[game.First].Events {
				events = append(events, fmt.Sprintf("%s %d %s %s>%s %v %d", e.Kind, e.Seat, e.Piece, e.From, e.To, e.Cells, e.Count))
			}
			if got := strings.Join(events, ", "); got != c.events {
				t.Errorf("events are\n%s, want\n%s", got, c.events)
			}
			if got := step.Told[game.First].Text; got != c.text {
				t.Errorf("text is %q, want %q", got, c.text)
			}
		})
	}
}

func TestThirdRepetitionDraws(t *testing.T) {
	// Each placement boops the piece before it off the bed.
	const start = "6/6/6/6/6/1o4 x 0 0"
	moves := slices.Repeat([]string{"K@a2", "K@b1"}, 2)
	if state, _, err := play(t, start, moves[:3]...); err != nil || state.Outcome() != nil {
		t.Fatalf("the game does not go on after a position's second time (error %v)", err)
	}
	state, step, err := play(t, start, moves...)
	if err != nil || !reflect.DeepEqual(state.Outcome(), game.Draw(Repetition, "the same position three times")) {
		t.Fatalf("the first position's third time is no draw (error %v)", err)
	}
	if text := step.Told[game.First].Text; !strings.HasSuffix(text, "The game is drawn: the same position three times.") {
		t.Errorf("the draw is told as %q", text)
	}
	if _, _, err := state.Play("K@f6"); err == nil {
		t.Error("a move is played after the draw")
	}
}

func TestTurnLimit(t *testing.T) {
	last := &state{position: position(t, "6/6/6/6/6/OO4 o 0 1"), turns: MaxTurns - 1}
	for move, want := range map[string]*game.Outcome{
		"K@f6": game.Draw(TurnLimit, "300 turns without a win"),
		"C@c1": game.Win(game.Second, ThreeCats, "three cats in a row"),
	} {
		next, _, err := last.Play(move)
		if err != nil || !reflect.DeepEqual(next.Outcome(), want) || len(next.Moves()) > 0 {
			t.Errorf("%s on the last turn does not give %+v (error %v)", move, want, err)
		}
	}
}

func TestBoard(t *testing.T) {
	const start = "OOO3/6/6/xx1X2/6/6 o 0 1"
	state, _, err := play(t, start, "C@d6")
	if err != nil {
		t.Fatal(err)
	}
	if rows := state.View(game.Spectator).Board.(Board).Rows; len(rows) != 2 || !rows[1].AllCats || rows[1].Seat != game.Second {
		t.Errorf("four cats in a line give the rows %+v", rows)
	}

	state, _, _ = play(t, "O5/6/6/xx1X2/6/6 o 0 1", "K@f1")
	board := state.View(game.Spectator).Board.(Board)
	want := `6 O . . . . .
5 . . . . . .
4 . . . . . .
3 x x . X . .
2 . . . . . .
1 . . . . . o
  a b c d e f
Ginger holds 5 kittens (x) and 0 cats (X)
Grey holds 5 kittens (o) and 1 cat (O)`
	if board.String() != want {
		t.Errorf("the board is\n%s\nwant\n%s", board, want)
	}
	if board.MoveNumber != 2 || board.Turns != 1 {
		t.Errorf("after the second seat began, it is move %d with %d turns played", board.MoveNumber, board.Turns)
	}
	choice := Option{Move: "K@c3:b3c3d3", Piece: Kitten, Cell: "c3", Take: []string{"b3", "c3", "d3"}}
	if !slices.ContainsFunc(board.Options, func(o Option) bool { return reflect.DeepEqual(o, choice) }) {
		t.Errorf("%+v is not among %+v", choice, board.Options)
	}
	earlier := []uint64{position(t, "O5/6/6/xx1X2/6/6 o 0 1").Key()}
	if !slices.Equal(board.EarlierKeys(), earlier) || board.Position().String() != "O5/6/6/xx1X2/6/5o x 0 1" {
		t.Errorf("a search is given %s after %x", board.Position(), board.EarlierKeys())
	}
}

func FuzzNotation(f *testing.F) {
	for _, row := range table(f, "cases.tsv") {
		f.Add(row[1], row[2])
	}
	f.Fuzz(func(t *testing.T, text, move string) {
		p, err := ParsePosition(text)
		if err != nil {
			return
		}
		if want := strings.Join(strings.Fields(text), " "); p.String() != want {
			t.Fatalf("%q is written back as %q", text, p)
		}
		if m, err := p.ParseMove(move); err == nil {
			if next := p.Play(m); position(t, next.String()) != next {
				t.Fatalf("%s in %s gives %#v, which its notation does not", m, p, next)
			}
		}
	})
}
