package arena

import (
	"context"
	"fmt"
	"strings"
	"time"

	"parlor/internal/game"
)

// Entrant is one side of a match.
type Entrant struct {
	Name   string
	Limits Limits
	// Enter makes a competitor for one board. An error ends the match.
	Enter func(context.Context) (Competitor, error)
}

// Limits are what an entrant may spend. A zero field sets no bound.
type Limits struct {
	// MoveTime and Increment are for a whole turn, even one of several moves.
	MoveTime         time.Duration
	Clock, Increment time.Duration
	Nodes            int64
	Depth            int
}

// Competitor plays one game after another. An error forfeits the game, and
// the next begins afresh. Each call returns promptly when its context ends.
type Competitor interface {
	NewGame(ctx context.Context, seed uint64) error
	Choose(context.Context, Question) (game.Choice, error)
	Close()
}

// Question is a request for a move.
type Question struct {
	View   game.View
	Limits game.Limits
	// Moves have been played from Position. A game with secrets gives neither.
	Position string
	Moves    []string
}

// EnginePrefix begins the name of an outside engine: "cmd:PROGRAM ARGS".
const EnginePrefix = "cmd:"

// EnginePace is the time a move given to an outside engine with no limits,
// which would otherwise think for ever.
const EnginePace = 100 * time.Millisecond

// NewEntrant enters one of the game's opponents, or an outside engine, which
// takes options as "Name=value". Seat is where it sits in the first game.
func NewEntrant(g game.Game, name string, seat game.Seat, limits Limits, options []string) (Entrant, error) {
	entrant := Entrant{Name: name, Limits: limits}
	if command, outside := strings.CutPrefix(name, EnginePrefix); outside {
		program, err := newProgram(g.Info(), command, options)
		if limits == (Limits{}) {
			entrant.Limits.MoveTime = EnginePace
		}
		entrant.Enter = func(ctx context.Context) (Competitor, error) {
			e := &engine{program: program}
			return e, e.start(ctx)
		}
		return entrant, err
	}
	if len(options) > 0 {
		return Entrant{}, fmt.Errorf("only an outside engine (%sPROGRAM) takes options", EnginePrefix)
	}
	opponent, err := g.Opponent(name, seat)
	if err == nil && Paired(g.Info()) {
		_, err = g.Opponent(name, seat.Other())
	}
	entrant.Enter = func(context.Context) (Competitor, error) { return &builtIn{opponent: opponent}, nil }
	return entrant, err
}

// builtIn is one of a game's own opponents.
type builtIn struct {
	opponent game.Opponent
	player   game.Player
}

func (b *builtIn) NewGame(_ context.Context, seed uint64) error {
	b.player = b.opponent.New(seed)
	return nil
}

func (b *builtIn) Choose(ctx context.Context, q Question) (game.Choice, error) {
	return b.player.Choose(ctx, q.View, q.Limits)
}

func (*builtIn) Close() {}
