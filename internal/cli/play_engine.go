package cli

import (
	"context"
	"slices"
	"sync"
	"time"

	"parlor/internal/arena"
	"parlor/internal/catalog"
	"parlor/internal/game"
)

// guestMoveTime is how long an outside engine thinks in a game without clocks.
const guestMoveTime = time.Second

// guest is an outside engine at a table. One program plays every game of a run.
type guest struct {
	mu     sync.Mutex
	engine arena.Competitor
	// ready is unset before the first move and after a fault.
	ready bool
}

// inviteEngine starts the engine that a player's name gives, and returns the
// games with it among one game's opponents. The caller closes it.
func (a *app) inviteEngine(ctx context.Context, name, player string) (catalog.Catalog, *guest, error) {
	g, err := a.games.Find(name)
	if err != nil {
		return nil, nil, err
	}
	entrant, err := arena.NewEntrant(g, player, game.Second, arena.Limits{}, nil)
	if err != nil {
		return nil, nil, err
	}
	visitor := &guest{}
	if visitor.engine, err = entrant.Enter(ctx); err != nil {
		return nil, nil, err
	}
	g.Opponents = append(slices.Clip(g.Opponents), game.Opponent{
		Name: player, Seats: game.BothSeats(), New: func(uint64) game.Player { return visitor },
	})
	// Find takes the first game of a name.
	return append(catalog.Catalog{g}, a.games...), visitor, nil
}

func (g *guest) Choose(ctx context.Context, view game.View, limits game.Limits) (choice game.Choice, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if limits == (game.Limits{}) {
		limits.MoveTime = guestMoveTime
	}
	if !g.ready {
		err = g.engine.NewGame(ctx, 0)
	}
	if err == nil {
		choice, err = g.engine.Choose(ctx, arena.Question{View: view, Limits: limits, Position: view.Position})
	}
	g.ready = err == nil
	return choice, err
}

func (g *guest) Close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.engine.Close()
}
