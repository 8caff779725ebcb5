package arena

import (
	"testing"

	"parlor/internal/catalog"
	"parlor/internal/game"
)

func TestBenchNodesAreReproducible(t *testing.T) {
	for _, g := range catalog.All() {
		if g.NewEngine == nil {
			continue
		}
		nodes := func(depth int) int64 {
			report, err := Bench(t.Context(), g, game.EngineOptions{HashMB: 1}, depth)
			if err != nil {
				t.Fatal(err)
			}
			return report.Nodes
		}
		if shallow, first, again := nodes(2), nodes(4), nodes(4); first != again || first <= shallow {
			t.Errorf("%s searches %d nodes at depth 2, and %d and then %d at depth 4", g.Info().Title, shallow, first, again)
		}
	}
}
