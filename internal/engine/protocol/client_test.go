package protocol

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"parlor/internal/game"
)

type deaf struct{ io.Writer }

func (deaf) Close() error { return nil }

// chooseFrom asks for a move from an engine that says this whatever it is told.
func chooseFrom(t testing.TB, output string) (game.Choice, error) {
	c := &Client{Dialect: dialects[0], kill: func() {}, input: deaf{io.Discard}, said: make(chan []string)}
	go c.listen(strings.NewReader(output))
	defer c.Close()
	return c.Choose(t.Context(), "", nil, game.Limits{Depth: 1})
}

func TestAnEnginesLongLineIsPassedOver(t *testing.T) {
	choice, err := chooseFrom(t, "bestmove "+strings.Repeat("z", MaxLine)+"\nbestmove b6")
	if choice.Move != "b6" || err != nil {
		t.Errorf("got %.20q, %v", choice.Move, err)
	}
}

// FuzzClient checks that nothing an engine says hides the move that follows it.
func FuzzClient(f *testing.F) {
	f.Add("info depth 1 nodes 12 pv b6\r\ninfo string nodes\n\n\xff")
	f.Add("nodes\ninfo nodes\ninfo nodes -99999999999999999999")
	f.Fuzz(func(t *testing.T, output string) {
		choice, err := chooseFrom(t, output+"\nbestmove b6 ponder f6")
		if err != nil || choice.Move != "b6" && !strings.Contains(output, "bestmove") {
			t.Errorf("got %+v, %v", choice, err)
		}
	})
}

func BenchmarkReadEngineOutput(b *testing.B) {
	for _, lines := range []int{20, 200} {
		output := strings.Repeat("info depth 6 score cp -1 nodes 571 time 4 pv f6 c5 b2 f2 g5 b4\n", lines) + "bestmove f6"
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			for b.Loop() {
				if choice, err := chooseFrom(b, output); choice.Nodes != 571 {
					b.Fatal(choice, err)
				}
			}
		})
	}
}
