package search

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"parlor/internal/game"
)

// greedy is the opponent that takes the most material one move ahead. Between
// equals it prefers a win, and otherwise draws random numbers.
func (s *Spec) greedy() game.Opponent {
	return s.plainOpponent("greedy", func(pos Position, _ func(int64) bool, rng *rand.Rand) (Move, float64, int64) {
		moves := pos.AppendMoves(nil)
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		best, bestWorth := moves[0], math.MinInt
		for _, move := range moves {
			pos.Play(move)
			worth := -2 * pos.Material()
			if pos.Verdict() == Lost {
				worth++
			}
			pos.Undo()
			if worth > bestWorth {
				best, bestWorth = move, worth
			}
		}
		return best, pos.Chances(scoreAfter(pos, best)), int64(len(moves))
	})
}

// method is a way to choose a move that keeps nothing between turns. It stops
// when its allowance is spent.
type method func(pos Position, spent func(nodes int64) bool, rng *rand.Rand) (move Move, chances float64, nodes int64)

func (s *Spec) plainOpponent(name string, choose method) game.Opponent {
	positions := &sync.Pool{New: func() any { return s.unchanging().NewPosition() }}
	return game.Opponent{Name: name, Seats: game.BothSeats(), New: func(seed uint64) game.Player {
		return plainPlayer{choose, positions, game.NewRand(seed)}
	}}
}

type plainPlayer struct {
	choose    method
	positions *sync.Pool
	rng       *rand.Rand
}

func (p plainPlayer) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	if view.Outcome != nil {
		return game.Choice{}, errGameOver
	}
	pos := p.positions.Get().(Position)
	defer p.positions.Put(pos)
	pos.Load(view)
	if limits.Depth = 0; unlimited(limits, view.Turn) {
		limits.Nodes = defaultPlayouts
	}
	move, chances, nodes := p.choose(pos, Allowance(ctx, limits, view.Turn), p.rng)
	return game.Choice{Move: pos.Spell(move), Chances: &chances, Nodes: nodes}, nil
}
