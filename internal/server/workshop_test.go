package server

import (
	"context"
	"errors"
	"slices"
	"testing"

	"parlor/internal/game"
)

// quickWorkshop makes balancing play no games. It fails on a layout named for
// when to fail.
func quickWorkshop(options *config) {
	options.core.Games = slices.Clone(options.core.Games)
	for i, box := range options.core.Games {
		if box.Workshop != nil {
			options.core.Games[i].Workshop = quickBalance{box.Workshop}
		}
	}
}

type quickBalance struct{ game.Workshop }

func (quickBalance) Balance(_ context.Context, layout game.Layout, _ uint64, progress func(done, total int)) (game.Balanced, error) {
	const games = 1000
	for done := 0; done <= games && layout.Name != "at once"; done++ {
		progress(done, games)
	}
	if layout.Data == "" {
		return game.Balanced{}, errors.New("no sea")
	}
	return game.Balanced{Layout: layout, Trials: []game.Trial{}}, nil
}

func TestBalancingSaysWhyItFailed(t *testing.T) {
	t.Parallel()
	r := serve(t, quickWorkshop)
	r.ask("POST /api/layouts/jaws/balance", game.Layout{Name: "at once"}).is(422, "no sea")
	r.ask("POST /api/layouts/jaws/balance", game.Layout{Name: "late"}).is(200, `{"error":"no sea","code":"bad_layout"}`)
}
