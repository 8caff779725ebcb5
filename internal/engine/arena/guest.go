package arena

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// guestMoveTime is how long a guest thinks in a game without clocks.
const guestMoveTime = time.Second

// Guest is an outside engine at a table. One program plays every game of a run.
type Guest struct {
	name  string
	rules game.Rules
	// giveUp is told why the engine cannot go on.
	giveUp func(error)

	mu     sync.Mutex
	engine Competitor
	// ready is unset before the first move and after any error.
	ready bool
	// failed is set if the last request met a fault.
	failed bool
}

// Invite starts the engine that a name such as "cmd:./engine" gives. If it fails
// twice running, giveUp is called and must close the table, which would
// otherwise draw the engine's moves at random. The caller closes the guest.
func Invite(ctx context.Context, g game.Game, name string, giveUp func(error)) (*Guest, error) {
	entrant, err := NewEntrant(g, name, game.Second, Limits{}, nil)
	if err != nil {
		return nil, err
	}
	engine, err := entrant.Enter(ctx)
	if err != nil {
		return nil, err
	}
	return &Guest{name: name, rules: g.Rules, giveUp: giveUp, engine: engine}, nil
}

// Opponent offers the guest for either seat.
func (g *Guest) Opponent() game.Opponent {
	return game.Opponent{Name: g.name, Seats: game.BothSeats(), New: func(uint64) game.Player { return g }}
}

// Choose asks the engine, which is started again after a fault.
func (g *Guest) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	choice, err := g.ask(ctx, view, limits)
	again := g.failed
	g.ready, g.failed = err == nil, err != nil && !errors.Is(ctx.Err(), context.Canceled)
	if g.failed && again {
		g.giveUp(fmt.Errorf("%s %w", textfile.Printable(g.name), err))
		<-ctx.Done()
	}
	return choice, err
}

func (g *Guest) ask(ctx context.Context, view game.View, limits game.Limits) (choice game.Choice, err error) {
	if limits == (game.Limits{}) {
		limits.MoveTime = guestMoveTime
	}
	if !g.ready {
		err = g.engine.NewGame(ctx, 0)
	}
	if err == nil {
		choice, err = g.engine.Choose(ctx, Question{View: view, Limits: limits, Position: view.Position})
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return choice, &Forfeit{Fault: Hang, Detail: "no move in the time that it had"}
	case err != nil:
		return choice, &Forfeit{Fault: Crash, Detail: textfile.Printable(err.Error())}
	}
	// A table takes only the canonical spelling, and an engine may use any.
	state, err := g.rules.Start(game.Setup{Position: view.Position})
	if err != nil {
		return choice, err
	}
	_, step, err := state.Play(choice.Move)
	if err != nil {
		return choice, illegal(choice.Move, view, err)
	}
	choice.Move = step.Move
	return choice, nil
}

// Close ends the engine.
func (g *Guest) Close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.engine.Close()
}
