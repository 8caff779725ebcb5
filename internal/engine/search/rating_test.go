package search

import (
	"testing"

	"parlor/internal/game"
)

func TestARatingMixesTheRungsAroundIt(t *testing.T) {
	ladder := Ladder{{400, Level{Nodes: 1}}, {600, Level{Nodes: 2}}, {800, Level{Nodes: 3}}}
	for rating, want := range map[int]int64{400: 200, 500: 304, 600: 400, 601: 401, 800: 600} {
		var nodes int64
		for draw := range uint64(200) {
			nodes += ladder.level(rating, draw).Nodes
		}
		if nodes != want {
			t.Errorf("rated %d, 200 moves take %d nodes, want %d", rating, nodes, want)
		}
	}
}

// sure is the toy game with a judgement that can be told apart.
type sure struct{ heap }

func (*sure) Chances(int) float64 { return 1 }

func TestOnlyLevel8TakesABetterJudgement(t *testing.T) {
	spec, level := *toy, Level{Nodes: 10}
	spec.NewPosition, spec.NewRatedPosition = func() Position { return new(sure) }, toy.NewPosition
	spec.Levels[6], spec.Ladder = level, Ladder{{400, level}, {4000, level}}
	g := game.Game{Opponents: spec.Opponents(), NewRated: spec.Rated()}
	for name, better := range map[string]bool{"greedy": false, "level:7": false, "rating:4000": false, "level:8": true} {
		choice, err := g.Identify(name, game.First).New(1).Choose(t.Context(), heapOf(900), game.Limits{Depth: 2})
		if err != nil || (*choice.Chances == 1) != better {
			t.Errorf("%s chose %+v: %v", name, choice, err)
		}
	}
}
