package bot

import (
	"testing"

	"parlor/internal/engine/neural/neuraltest"
	"parlor/internal/engine/search"
	"parlor/internal/game"
	"parlor/internal/games/boop"
)

const middleGame = "6/1X1o2/5x/1O4/1o3o/2x3 o 2 2"

var box = game.Game{Rules: boop.Rules{}, Opponents: append(Search.Opponents(), Baseline()), NewRated: Search.Rated()}

func viewOf(t testing.TB, position string) game.View {
	t.Helper()
	return neuraltest.Start(t, box, game.Setup{Position: position}).View(game.Referee)
}

func TestPosition(t *testing.T) {
	neuraltest.Run(t, box, Neural, search.MaxEvaluation, game.Setup{}, game.Setup{Position: middleGame})
}

func TestLadder(t *testing.T) {
	neuraltest.Ladder(t, box, "random", "level:1", "greedy", "baseline", "level:8")
	neuraltest.Ladder(t, box, "rating:400", "rating:1000", "rating:1600", "rating:2200")
	neuraltest.Beginners(t, box, Search)
}

func TestTakesAWinAndStopsOne(t *testing.T) {
	for _, name := range []string{"level:7", "level:8", "baseline"} {
		opponent, err := box.Opponent(name, game.First)
		if err != nil {
			t.Fatal(err)
		}
		for position, want := range map[string]string{"6/6/6/6/6/XX4 x 1 0": "C@c1", "6/6/6/6/6/OO4 x 0 1": "K@c1"} {
			choice, err := opponent.New(1).Choose(t.Context(), viewOf(t, position), game.Limits{Depth: 2})
			if err != nil || choice.Move != want {
				t.Errorf("%s chose %+v in %s, want %s: %v", name, choice, position, want, err)
			}
		}
	}
}

func TestDraws(t *testing.T) {
	now := boop.Position{Mine: boop.SquareAt(2, 2).Bit()}
	for _, c := range []struct {
		name    string
		earlier []uint64
		want    search.Verdict
	}{
		{"second time", []uint64{now.Key(), 1, 2, 3}, search.Open},
		{"third time", []uint64{now.Key(), 1, 2, 3, now.Key(), 1, 2, 3}, search.Drawn},
		{"last turn", make([]uint64, boop.MaxTurns-1), search.Open},
		{"out of turns", make([]uint64, boop.MaxTurns), search.Drawn},
	} {
		t.Run(c.name, func(t *testing.T) {
			pos := newPosition(nil)
			if pos.start(now, c.earlier); pos.Verdict() != c.want {
				t.Errorf("got verdict %d, want %d", pos.Verdict(), c.want)
			}
		})
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	if got := testing.AllocsPerRun(2, neuraltest.Searcher(Search, viewOf(t, middleGame), 10_000)); got != 0 {
		t.Errorf("a search allocates %v times", got)
	}
}

func BenchmarkSearch100kNodes(b *testing.B) {
	search := neuraltest.Searcher(Search, viewOf(b, middleGame), 100_000)
	b.ReportAllocs()
	for b.Loop() {
		search()
	}
}
