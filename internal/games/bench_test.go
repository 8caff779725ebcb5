package games

import (
	"testing"

	"parlor/internal/engine/arena"
	"parlor/internal/game"
)

// These are what `parlor bench` prints. A change in them is a change in the
// search or a model, which must first win a match.
func TestBenchNodes(t *testing.T) {
	depth, want := 12, map[string]int64{"ataxx": 165_975, "boop": 340_029}
	if testing.Short() {
		depth, want = 8, map[string]int64{"ataxx": 19_693, "boop": 45_967}
	}
	for name, nodes := range want {
		g, err := All().Games().Find(name)
		if err != nil {
			t.Fatal(err)
		}
		if report, err := arena.Bench(t.Context(), g, game.EngineOptions{}, depth); err != nil || report.Nodes != nodes {
			t.Errorf("%s searches %d nodes at depth %d, want %d: %v", name, report.Nodes, depth, nodes, err)
		}
	}
}
