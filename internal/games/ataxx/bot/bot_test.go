package bot

import (
	"testing"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/neural/neuraltest"
	"parlor/internal/engine/nn"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

const (
	middleGame  = "xx2ooo/xxx1ooo/1xx2oo/7/oo2xx1/ooo1xxx/ooo2xx x 0 14"
	blockedGame = "x-3-o/2-1-2/-5-/3-3/-5-/2-1-2/o-3-x o 90 1"
)

func viewOf(t testing.TB, fen string, tournament bool) game.View {
	t.Helper()
	return neuraltest.Start(t, ataxx.Rules{}, game.Setup{Position: fen, Tournament: tournament}).View(game.Referee)
}

func TestPosition(t *testing.T) {
	neuraltest.Run(t, ataxx.Rules{}, Neural, maxOpinion, game.Setup{})
	neuraltest.Run(t, ataxx.Rules{}, *Neural.Blocked, maxOpinion, game.Setup{Position: blockedGame, Tournament: true})
}

func TestEachKindOfBoardHasItsOwnNetwork(t *testing.T) {
	full, rated := Search.NewPosition().(*position), Search.NewRatedPosition().(*position)
	for _, c := range []struct {
		fen  string
		want *nn.Network
	}{{blockedGame, Neural.Blocked.Shipped()}, {middleGame, Neural.Shipped()}} {
		full.Load(viewOf(t, c.fen, true))
		rated.Load(viewOf(t, c.fen, true))
		if full.network != c.want || rated.network != Neural.Rated() {
			t.Errorf("%s is judged by the wrong network", c.fen)
		}
	}
}

func TestEachNetworkLearnsOnItsOwnBoards(t *testing.T) {
	const games = 200
	blockedStarts := func(spec *neural.Spec) (count int) {
		pos, rng := spec.NewPosition(nil).(*position), game.NewRand(1)
		for range games {
			pos.StartAtRandom(rng)
			if pos.now.Blocked() != 0 {
				count++
			}
		}
		return count
	}
	// Now and then, all the walls that are drawn fall on pieces.
	if open, blocked := blockedStarts(&Neural), blockedStarts(Neural.Blocked); open != 0 || blocked < games*95/100 {
		t.Errorf("of %d boards, %d have blocked cells for the open network and %d for the other", games, open, blocked)
	}
}

func TestLadder(t *testing.T) {
	box := game.Game{Rules: ataxx.Rules{}, Opponents: Search.Opponents(), NewRated: Search.Rated()}
	neuraltest.Ladder(t, box, "random", "level:1", "greedy", "level:4", "level:8")
	neuraltest.Ladder(t, box, "rating:400", "rating:1000", "rating:1600", "rating:2200")
	neuraltest.Beginners(t, box, Search)
}

func TestTurnedBoardsScoreAlike(t *testing.T) {
	pos, rng := newPosition(Neural.Shipped()), game.NewRand(1)
	for range 50 {
		mine := scatter(rng, 14)
		theirs := scatter(rng, 14) &^ mine
		empty := ataxx.AllCells &^ (mine | theirs | scatter(rng, 8))
		scores := map[int]bool{}
		for symmetry := range nn.Symmetries {
			pos.start(ataxx.Position{Mine: turned(mine, symmetry), Theirs: turned(theirs, symmetry), Empty: turned(empty, symmetry)})
			score, _ := pos.Evaluate()
			scores[score] = true
		}
		if len(scores) != 1 {
			t.Fatalf("%+v scores %v", pos.now, scores)
		}
	}
}

func TestCrowdsCountNeighbours(t *testing.T) {
	rng := game.NewRand(2)
	for count := range 200 {
		pieces := scatter(rng, count)
		crowds := crowdsOf(pieces)
		for rest := ataxx.AllCells &^ pieces; rest != 0; rest = rest.Rest() {
			cell := rest.First()
			if got, want := crowds.most(cell.Set()), min((cell.Near()&pieces).Count(), 7); got != want {
				t.Fatalf("%s has %d neighbours in %x, want %d", cell, got, pieces, want)
			}
		}
	}
}

func TestPlaysToTheRuleInForce(t *testing.T) {
	// Any jump is the hundredth quiet turn.
	const ahead, behind = "xxx4/7/7/7/7/7/5oo x 99 60", "x6/7/7/7/7/ooooooo/ooooooo x 99 60"
	for _, c := range []struct {
		name, fen        string
		tournament, jump bool
	}{
		{"ends it when ahead on the count", ahead, false, true},
		{"plays on when the count would lose", behind, false, false},
		{"takes the draw when behind", behind, true, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			choice, err := Search.Engine(game.EngineOptions{HashMB: 1}).Choose(t.Context(), viewOf(t, c.fen, c.tournament), game.Limits{Depth: 3})
			if err != nil || (len(choice.Move) == 4) != c.jump {
				t.Errorf("chose %+v: %v", choice, err)
			}
		})
	}
}

func TestASearchOfAWildPositionLeavesTheScoreOfACalmOneAlone(t *testing.T) {
	const calm, drift = "x5o/7/7/7/7/7/o5x x 0 1", 2
	score := func(engine game.Engine, fen string, limits game.Limits) int {
		return engine.Analyse(t.Context(), viewOf(t, fen, true), limits, 1, nil).Lines[0].Score
	}
	fresh, used := Search.Engine(game.EngineOptions{HashMB: 1}), Search.Engine(game.EngineOptions{HashMB: 1})
	score(used, middleGame, game.Limits{Nodes: 200_000})
	want, got := score(fresh, calm, game.Limits{Depth: 3}), score(used, calm, game.Limits{Depth: 3})
	if got < want-drift || got > want+drift {
		t.Errorf("the start scores %d after a search of the middle game, and %d before", got, want)
	}
}

func TestKnowsWhenWallingOffWins(t *testing.T) {
	for fen, want := range map[string]int{
		"ooo----/-------/-------/x6/-------/-------/------- x":       1,
		"ooo----/-------/-------/x6/-------/-------/------- o":       -1,
		"ooo----/-------/-------/x1-4/-------/-------/------- x":     0,
		"oo1----/-------/-------/xxxxx2/-------/-------/------- x 0": 0,
	} {
		pos := viewOf(t, fen, true).Board.(ataxx.Board).Position()
		if score, ok := walledOff(&pos); ok != (want != 0) || score*want < 0 {
			t.Errorf("%s: got %d, %v", fen, score, ok)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	if got := testing.AllocsPerRun(2, neuraltest.Searcher(Search, viewOf(t, middleGame, true), 10_000)); got != 0 {
		t.Errorf("a search allocates %v times", got)
	}
}

func BenchmarkSearch100kNodes(b *testing.B) {
	search := neuraltest.Searcher(Search, viewOf(b, middleGame, true), 100_000)
	b.ReportAllocs()
	for b.Loop() {
		search()
	}
}
