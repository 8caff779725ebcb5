package table

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
)

// toy is a game whose moves are named for what they do to a table:
//
//	go     hands over the turn
//	more   keeps it
//	peek   hands it over, and reveals something
//	roll   has chance move before the other seat
//	block  leaves the other seat only a pass
//	win, lose
type toy struct{ secrets bool }

type toyState struct {
	secrets    bool
	turn, next game.Seat
	blocked    bool
	plies      int
	outcome    *game.Outcome
}

func (g toy) Info() game.Info {
	name := map[bool]string{false: "toy", true: "secret toy"}[g.secrets]
	return game.Info{Name: name, Title: "Toy", Seats: [2]string{"Left", "Right"}, Secrets: g.secrets, Pass: "pass"}
}

func (g toy) Start(setup game.Setup) (game.State, error) {
	switch setup.Position {
	case "":
		return toyState{secrets: g.secrets}, nil
	case "chance first":
		return toyState{secrets: g.secrets, turn: game.Chance}, nil
	}
	return nil, errors.New("no such position")
}

func (s toyState) Turn() game.Seat        { return s.turn }
func (s toyState) Outcome() *game.Outcome { return s.outcome }

func (s toyState) Moves() []string {
	switch {
	case s.outcome != nil:
		return nil
	case s.turn == game.Chance:
		return strings.Fields("1 2 3 4 5 6")
	case s.blocked:
		return []string{"pass"}
	}
	return strings.Fields("go more peek roll block win lose")
}

func (s toyState) Play(move string) (game.State, game.Step, error) {
	if move = strings.ToLower(move); !slices.Contains(s.Moves(), move) {
		return nil, game.Step{}, errors.New("that is not a toy move")
	}
	mover := s.turn
	step := game.OpenStep(move, "", []game.Event{{Kind: move}})
	step.Revealed = move == "peek" || mover == game.Chance
	if s.secrets && mover == game.Second {
		step.Told[game.First] = game.Account{Lines: []string{"?"}}
		step.Told[game.Spectator] = step.Told[game.First]
	}
	s.plies++
	s.turn, s.blocked = mover.Other(), move == "block"
	switch {
	case mover == game.Chance:
		s.turn = s.next
	case move == "more":
		s.turn = mover
	case move == "roll":
		s.turn, s.next = game.Chance, mover.Other()
	case move == "win":
		s.outcome = game.Win(mover, "said", "said so")
	case move == "lose":
		s.outcome = game.Win(mover.Other(), "said", "said so")
	}
	return s, step, nil
}

// View's Board is whose view it is.
func (s toyState) View(viewer game.Seat) game.View {
	return game.View{
		Position: fmt.Sprint(s.plies), Turn: s.turn, Moves: game.MovesFor(viewer, s), Outcome: s.outcome, Board: viewer,
	}
}

// toys are both toy games. Their stuck player stays stuck until the channel closes.
type toys chan struct{}

func (unstick toys) Find(name string) (game.Game, error) {
	if !strings.HasSuffix(name, "toy") {
		return game.Game{}, errors.New("no such game")
	}
	paced := thinker("paced", 300*time.Millisecond, "go")
	paced.Pace = 2 * time.Second
	return game.Game{Rules: toy{secrets: name != "toy"}, Team: toyTeam, Opponents: []game.Opponent{
		thinker("steady", time.Second, "go"), thinker("winner", time.Second, "win"), thinker("endless", time.Hour, "go"),
		thinker("cheat", 0, "fly"), paced,
		opponent("failing", func(context.Context) (game.Choice, error) { return game.Choice{}, errors.New("oh dear") }),
		opponent("panicking", func(context.Context) (game.Choice, error) { panic("oh dear") }),
		opponent("stuck", func(context.Context) (game.Choice, error) { <-unstick; return game.Choice{}, nil }),
		opponent("innumerate", func(context.Context) (game.Choice, error) {
			return game.Choice{Move: "go", Chances: new(math.NaN())}, nil
		}),
	}}, nil
}

type playerFunc func(context.Context) (game.Choice, error)

func (f playerFunc) Choose(ctx context.Context, _ game.View, _ game.Limits) (game.Choice, error) {
	return f(ctx)
}

func opponent(name string, choose playerFunc) game.Opponent {
	return game.Opponent{Name: name, Seats: game.BothSeats(), New: func(uint64) game.Player { return choose }}
}

func thinker(name string, takes time.Duration, move string) game.Opponent {
	return opponent(name, func(ctx context.Context) (game.Choice, error) {
		_ = sleep(ctx, takes) // Told to stop, it gives its best move so far.
		return game.Choice{Move: move, Chances: new(0.75)}, nil
	})
}
