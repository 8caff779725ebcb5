package bot

import (
	"context"
	"errors"
	"math/rand/v2"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/game"
	"parlor/internal/games/boop"
)

// Baseline is the yardstick for the engine: a plain alpha-beta with iterative
// deepening, history ordering and a written evaluation. It shares nothing with
// the engine's search, so that gains there never move it.
func Baseline() game.Opponent {
	return game.Opponent{Name: "baseline", Seats: game.BothSeats(), Rating: baselineRating, New: func(seed uint64) game.Player {
		return baseline{game.NewRand(seed)}
	}}
}

const (
	baselineWin      = 10_000
	baselineMaxDepth = 40
	baselineNodes    = 500_000
	baselineRating   = 2900
)

type baseline struct{ rng *rand.Rand }

type baselineSearch struct {
	spent   func(nodes int64) bool
	nodes   int64
	halted  bool
	history [2][128]int
	rooms   [baselineMaxDepth + 1][boop.MaxMoves]boop.Move
}

func (b baseline) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	if view.Outcome != nil {
		return game.Choice{}, errors.New("the game is over, so there is no move to choose")
	}
	if limits == (game.Limits{}) {
		limits.Nodes = baselineNodes
	}
	pos := view.Board.(boop.Board).Position()
	s := &baselineSearch{spent: search.Allowance(ctx, limits, view.Turn)}
	moves := pos.AppendMoves(nil)
	b.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	score := 0
	for depth := 1; depth <= baselineMaxDepth && !s.halted && max(score, -score) < baselineWin/2; depth++ {
		if limits.Depth > 0 && depth > limits.Depth {
			break
		}
		alpha := -baselineWin
		for i, move := range moves {
			if found := -s.search(pos.Play(move), depth-1, 1, -baselineWin, -alpha); found > alpha && !s.halted {
				alpha, score = found, found
				copy(moves[1:i+1], moves[:i])
				moves[0] = move
			}
		}
	}
	const spread = 36.0 // a guess: one cat ahead wins two games in three
	return game.Choice{Move: moves[0].String(), Chances: new(nn.Sigmoid(float64(score) / spread)), Nodes: s.nodes}, nil
}

func (s *baselineSearch) search(pos boop.Position, depth, ply, alpha, beta int) int {
	if s.nodes++; s.nodes%1024 == 0 && s.spent(s.nodes) {
		s.halted = true
	}
	if pos.Won() {
		return ply - baselineWin
	}
	if depth == 0 || s.halted {
		return baselineWorth(pos) - baselineWorth(pos.Pass())
	}
	history, moves := &s.history[ply&1], pos.AppendMoves(s.rooms[ply][:0])
	for i := range moves {
		best, top := i, history[moves[i].Placement()]
		for j := i + 1; j < len(moves); j++ {
			if h := history[moves[j].Placement()]; h > top {
				best, top = j, h
			}
		}
		moves[i], moves[best] = moves[best], moves[i]
		alpha = max(alpha, -s.search(pos.Play(moves[i]), depth-1, ply+1, -beta, -alpha))
		if alpha >= beta || s.halted {
			history[moves[i].Placement()] += depth * depth
			break
		}
	}
	return alpha
}

// baselineWorth scores the side to move.
func baselineWorth(p boop.Position) int {
	cats := p.Mine & p.Cats
	return 25*catsOwned(p) + 3*p.Mine.Count() + 5*cats.Count() +
		2*(p.Mine&inner).Count() + 3*(cats&inner).Count() + (p.Mine & centre).Count() +
		4*pairs(p.Mine) + 10*pairs(cats)
}

func pairs(b boop.Bitboard) int {
	const up = boop.Stride
	return (b & (b << 1)).Count() + (b & (b << (up - 1))).Count() + (b & (b << up)).Count() + (b & (b << (up + 1))).Count()
}
