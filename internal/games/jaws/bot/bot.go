// Package bot is the computer's crews and sharks. They are given the public
// facts, and a shark its own cell, and nothing else.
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

// Shark chooses the shark's moves. When ctx ends it settles for what it has.
type Shark interface {
	Start(ctx context.Context, f *hunt.Facts) seamap.Cell
	Swim(ctx context.Context, f *hunt.Facts, from seamap.Cell) seamap.Swim
}

// Crew chooses the crew's next action. When ctx ends it settles for what it has.
type Crew interface {
	Act(ctx context.Context, f *hunt.Facts) hunt.Action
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
	cell := shark.Cell
	if err != nil {
		return game.Choice{}, err
	}
	if allowed := timeFor(&f, view.Turn, limits); allowed > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, allowed)
		defer cancel()
	}
	switch {
	case p.crew != nil && f.Phase == hunt.Hunting:
		return game.Choice{Move: f.Spell(p.crew.Act(ctx, &f))}, nil
	case p.shark != nil && f.Phase == hunt.Hiding:
		return game.Choice{Move: hunt.SpellStart(p.shark.Start(ctx, &f))}, nil
	case p.shark != nil && f.Phase == hunt.Swimming && cell != seamap.Nowhere:
		return game.Choice{Move: hunt.SpellSwim(cell, p.shark.Swim(ctx, &f, cell))}, nil
	default:
		return game.Choice{}, errors.New("it is not this player's turn")
	}
}

// timeFor is the most that one choice may take, or 0 if there is no limit.
func timeFor(f *hunt.Facts, seat game.Seat, limits game.Limits) time.Duration {
	turn := limits.MoveTime
	if seat.Plays() && limits.Clocks[seat] > 0 {
		share := limits.Clocks[seat] / time.Duration(f.Crew.Rounds-f.Round+2)
		if turn == 0 || share < turn {
			turn = share
		}
	}
	if seat == jaws.Crew {
		// The crew think afresh after the report and after each member's answer.
		// Their other actions take next to no time.
		return turn / time.Duration(f.Crew.Size+2)
	}
	return turn
}
