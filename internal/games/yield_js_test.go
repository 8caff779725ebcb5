package games

import (
	"context"
	"syscall/js"
	"testing"

	"parlor/internal/game"
)

func TestAMessageStopsASearch(t *testing.T) {
	g, err := All().Games().Find("boop")
	if err != nil {
		t.Fatal(err)
	}
	state, err := g.Start(game.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stop := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	const most = 2_000_000
	found := g.NewEngine(game.EngineOptions{}).Analyse(ctx, state.View(game.First), game.Limits{Nodes: most}, 1, func(so game.Analysis) {
		if so.Depth == 5 {
			js.Global().Call("setTimeout", stop)
		}
	})
	if found.Depth < 5 || found.Nodes >= most {
		t.Errorf("the search ended at depth %d after %d nodes, and so not by the message", found.Depth, found.Nodes)
	}
}
