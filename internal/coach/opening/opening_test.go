package opening_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/box"
	"parlor/internal/coach/opening"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/textfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func after(b box.Box, moves ...string) game.State {
	state := must(b.Start(game.Setup{}))
	for _, move := range moves {
		next, _, err := state.Play(move)
		state = must(next, err)
	}
	return state
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func TestValuesAreBackedUpThroughMirrorImages(t *testing.T) {
	boop := must(games.All().Find("boop"))
	book := must(boop.Openings.Read([]byte(`
{"position":"6/6/6/6/6/6 x 0 0","moves":["K@c3","K@b2"],"chances":[0.6,0.55]}
{"position":"6/6/3x2/6/6/6 o 0 0","moves":["K@a1","K@c3"],"chances":[0.2,0.7]}`)))
	same(t, book.Explore(after(boop), nil).Moves, []opening.Continuation{
		{Move: "K@b2", Mirrors: []string{"K@e2", "K@b5", "K@e5"}, Chances: new(0.55)},
		{Move: "K@c3", Mirrors: []string{"K@d3", "K@c4", "K@d4"}, Chances: new(0.3)},
	})
	same(t, book.Explore(after(boop, "K@d3"), nil).Moves, []opening.Continuation{
		{Move: "K@c4", Mirrors: []string{}, Chances: new(0.3)},
		{Move: "K@a6", Mirrors: []string{}, Chances: new(0.8)},
	})
}

func TestOwnGamesCountThroughTranspositionsAndMirrorImages(t *testing.T) {
	ataxx := must(games.All().Find("ataxx"))
	played := func(seat game.Seat, points float64, moves string) opening.Played {
		return opening.Played{Course: ataxx.Openings.CourseOf(after(ataxx), strings.Fields(moves)), Seat: seat, Points: points}
	}
	own := []opening.Played{
		played(game.First, 1, "b6 f6 g2 a2"), played(game.First, 0, "g2 f6 b6 a2"), played(game.Second, 0.5, "f2 b2 a6 g6"),
		played(game.First, 1, "b6 f6 g2"), played(game.First, 1, "b6 f6 b7 a2"),
	}
	same(t, must(ataxx.Openings.Read(nil)).Explore(after(ataxx, "b6", "f6", "g2"), own).Moves, []opening.Continuation{
		{Move: "a2", Mirrors: []string{}, Own: [2]opening.Results{{Won: 1, Lost: 1}, {Drawn: 1}}},
	})
}

func TestAResumedBookIsTheSame(t *testing.T) {
	const positions = 8
	for _, b := range games.All().Where(func(b box.Box) bool { return b.Openings != nil }) {
		grow := func(file *bytes.Buffer, by int) {
			book, engine := must(b.Openings.Read(file.Bytes())), b.NewEngine(game.EngineOptions{HashMB: 1})
			for range by {
				same(t, textfile.WriteJSON(file, must(book.Grow(t.Context(), engine, 2000))), nil)
			}
		}
		var whole, resumed bytes.Buffer
		grow(&whole, positions)
		grow(&resumed, 3)
		grow(&resumed, positions-3)
		same(t, resumed.String(), whole.String())
	}
}

func TestTheShippedBooksGoWellIntoTheGame(t *testing.T) {
	for _, b := range games.All().Where(func(b box.Box) bool { return b.Openings != nil }) {
		book, line := must(b.Openings.Shipped()), []string{}
		for range 5 {
			moves := book.Explore(after(b, line...), nil).Moves
			if len(moves) == 0 {
				t.Fatalf("the main line of %s ends with %v", b.Info().Title, line)
			}
			line = append(line, moves[0].Move)
		}
	}
}

func TestABadBookIsRefusedByLine(t *testing.T) {
	const start = `{"position":"6/6/6/6/6/6 x 0 0",`
	for line, want := range map[string]string{
		"K@c3": "strict JSON", "{}": "has a position", `{"position":"x5o x","moves":["b6"],"chances":[0.5]}`: "a position is",
		start + `"moves":["C@c3"],"chances":[0.5]}`: "not a legal move", start + `"moves":["K@c3"],"chances":[5]}`: "from 0 to 1",
	} {
		_, err := must(games.All().Find("boop")).Openings.Read([]byte("\n" + line))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%s gives %v, want %q", line, err, want)
		}
	}
}
