package boop

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
)

// table reads a file of tab-separated values, less its heading.
func table(t testing.TB, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows[1:]
}

func position(t testing.TB, text string) Position {
	t.Helper()
	p, err := ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPerft(t *testing.T) {
	const most = 20_000_000
	for _, row := range table(t, "perft.tsv") {
		depth, _ := strconv.Atoi(row[1])
		want, _ := strconv.ParseUint(row[2], 10, 64)
		if want > most {
			continue
		}
		if got := position(t, row[0]).Count(depth); got != want {
			t.Errorf("perft %d of %s = %d, want %d", depth, row[0], got, want)
		}
	}
}

// crowded has both kinds in hand, rows to be made and choices to be taken.
const crowded = "O2O2/x2X2/3o1O/1XoxO1/6/X1Xo1x o 1 1"

func TestSearchingAllocatesNothing(t *testing.T) {
	p := position(t, crowded)
	if n := testing.AllocsPerRun(5, func() { p.Count(2) }); n != 0 {
		t.Errorf("generating and making moves allocates %v times", n)
	}
}

func TestRandomPositions(t *testing.T) {
	rng, keys := game.NewRand(1), map[uint64]Position{}
	var p Position
	for range 100_000 {
		moves := p.AppendMoves(nil)
		if len(moves) == 0 {
			p = Position{}
			continue
		}
		m := moves[rng.IntN(len(moves))]
		next := p.Play(m)
		if m.Wins() != next.Won() {
			t.Fatalf("%s in %s: Wins is %v and Won is %v", m, p, m.Wins(), next.Won())
		}
		if err := next.validate(); err != nil {
			t.Fatalf("%s in %s: %v", m, p, err)
		}
		if other, met := keys[next.Key()]; met && other != next {
			t.Fatalf("%s and %s share a key", other, next)
		}
		keys[next.Key()], p = next, next
	}
}

func BenchmarkPerft(b *testing.B) {
	p := position(b, "6/4O1/5x/1X4/6/1O2x1 o 3 5")
	b.ReportAllocs()
	var nodes uint64
	for b.Loop() {
		nodes += p.Count(3)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func BenchmarkPlay(b *testing.B) {
	p := position(b, crowded)
	moves := p.AppendMoves(nil)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		p.Play(moves[i&63])
	}
}

func TestNoPlacementThatCompletesARowIsPassedOver(t *testing.T) {
	rng, tried := game.NewRand(1), 0
	for range 50_000 {
		var p Position
		for range 2 + rng.IntN(13) {
			at := SquareAt(rng.IntN(Size), rng.IntN(Size)).Bit() &^ (p.Mine | p.Theirs)
			if p.Mine.Count() < PiecesEach-1 && rng.IntN(3) > 0 {
				p.Mine |= at
			} else {
				p.Theirs |= at
			}
		}
		movable := p.Mine & Bitboard(rng.Uint64()|rng.Uint64())
		for rest := Bed &^ (p.Mine | p.Theirs | p.mayComplete(movable)); rest != 0; rest &= rest - 1 {
			if p.completes(rest.First(), movable) {
				t.Fatalf("%s is passed over in %+v", rest.First(), p)
			}
		}
		if p.mayComplete(movable) != Bed {
			tried++
		}
	}
	if tried < 10_000 {
		t.Errorf("only %d positions had a square to pass over", tried)
	}
}
