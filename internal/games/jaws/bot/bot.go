// Package bot is the computer's crews and sharks. They are given the public
// facts, and a shark its own state, and nothing else.
package bot

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// pace is how long every shark seems to think, however hard its choice.
const pace = 700 * time.Millisecond

// Shark chooses the shark's moves. When its budget is spent it settles for what it has.
type Shark interface {
	Start(budget *Budget, f *hunt.Facts) seamap.Cell
	Swim(budget *Budget, f *hunt.Facts, shark hunt.Shark) seamap.Swim
}

// Crew chooses the crew's next action. When its budget is spent it settles for what it has.
type Crew interface {
	Act(budget *Budget, f *hunt.Facts) hunt.Action
}

// Opponents lists the sharks and then the crews, each gentlest first.
func Opponents() []game.Opponent {
	return []game.Opponent{
		sharkOpponent("drifter", Drifter),
		sharkOpponent("router", Router),
		sharkOpponent("cunning", Cunning),
		sharkOpponent("best", BestShark),
		crewOpponent("idle", Idle),
		game.Random(jaws.Crew),
		crewOpponent("chaser", Chaser),
		crewOpponent("tracker", Tracker),
		crewOpponent("best", BestCrew),
	}
}

func sharkOpponent(name string, newShark func(*rand.Rand) Shark) game.Opponent {
	return game.Opponent{Name: name, Seats: []game.Seat{jaws.Shark}, Pace: pace, New: func(seed uint64) game.Player {
		return player{shark: newShark(game.NewRand(seed))}
	}}
}

func crewOpponent(name string, newCrew func(*rand.Rand) Crew) game.Opponent {
	return game.Opponent{Name: name, Seats: []game.Seat{jaws.Crew}, New: func(seed uint64) game.Player {
		return player{crew: newCrew(game.NewRand(seed))}
	}}
}

// player seats a shark or a crew at a table.
type player struct {
	shark Shark
	crew  Crew
}

func (p player) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	f, shark, err := jaws.Know(view)
	if err != nil {
		return game.Choice{}, err
	}
	var move string
	budget := NewBudget(ctx, &f, limits)
	switch {
	case p.crew != nil && f.Phase == hunt.Hunting:
		move = f.Spell(p.crew.Act(budget, &f))
	case p.shark != nil && f.Phase == hunt.Hiding:
		move = hunt.SpellStart(p.shark.Start(budget, &f))
	case p.shark != nil && f.Phase == hunt.Swimming && shark.Cell != seamap.Nowhere:
		move = hunt.SpellSwim(shark.Cell, p.shark.Swim(budget, &f, shark))
	default:
		return game.Choice{}, errors.New("it is not this player's turn")
	}
	return game.Choice{Move: move, Nodes: budget.nodes}, nil
}
