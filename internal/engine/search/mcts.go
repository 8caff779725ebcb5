package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

const (
	// defaultPlayouts is the effort of mcts when it has no limit.
	defaultPlayouts = 3000
	// maxBranches bounds the tree's memory. Past it, playouts go on from the leaves.
	maxBranches = 1 << 21
)

// mcts is the opponent that uses plain UCT: random playouts, and no knowledge
// of the game. It counts a playout as a node.
func (s *Spec) mcts() game.Opponent {
	opponent := s.plainOpponent("mcts", func(pos Position, spent func(int64) bool, rng *rand.Rand) (Move, float64, int64) {
		t := tree{pos: pos, rng: rng, branches: make([]branch, 1), room: make([]Move, 0, MaxMoves)}
		t.expand(0)
		var playouts int64
		for ; playouts == 0 || !spent(playouts); playouts++ {
			t.visit(0)
		}
		best := slices.MaxFunc(t.children(0), func(a, b branch) int { return int(a.visits - b.visits) })
		return best.move, float64(best.points) / float64(best.visits), playouts
	})
	opponent.Title = "MCTS"
	return opponent
}

type tree struct {
	pos      Position
	rng      *rand.Rand
	branches []branch
	room     []Move
}

// branch is a move in the tree, with the points that it has won for its maker.
type branch struct {
	move   Move
	count  uint16
	first  int32
	visits int32
	points float32
}

func (t *tree) children(at int32) []branch {
	b := t.branches[at]
	return t.branches[b.first : b.first+int32(b.count)]
}

func (t *tree) expand(at int32) {
	moves := t.pos.AppendMoves(t.room)
	t.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	t.branches[at].first, t.branches[at].count = int32(len(t.branches)), uint16(len(moves))
	for _, move := range moves {
		t.branches = append(t.branches, branch{move: move})
	}
}

// visit plays one game through a branch and returns its points for the side to move.
func (t *tree) visit(at int32) float64 {
	if b := t.branches[at]; b.count == 0 && b.visits > 0 && len(t.branches) < maxBranches && t.pos.Verdict() == Open {
		t.expand(at)
	}
	var points float64
	if t.branches[at].count == 0 {
		points = t.playOut()
	} else {
		child := t.mostUrgent(at)
		t.pos.Play(t.branches[child].move)
		points = 1 - t.visit(child)
		t.pos.Undo()
	}
	t.branches[at].visits++
	t.branches[at].points += float32(1 - points)
	return points
}

// mostUrgent is the child with the highest upper confidence bound.
func (t *tree) mostUrgent(at int32) int32 {
	parent := t.branches[at]
	exploration := 2 * math.Log(float64(parent.visits))
	best, bestBound := 0, 0.0
	for i, child := range t.children(at) {
		if child.visits == 0 {
			return parent.first + int32(i)
		}
		visits := float64(child.visits)
		if bound := float64(child.points)/visits + math.Sqrt(exploration/visits); bound > bestBound {
			best, bestBound = i, bound
		}
	}
	return parent.first + int32(best)
}

func (t *tree) playOut() float64 {
	if verdict := t.pos.Verdict(); verdict != Open {
		return verdict.Points()
	}
	moves := t.pos.AppendMoves(t.room)
	t.pos.Play(moves[t.rng.IntN(len(moves))])
	points := 1 - t.playOut()
	t.pos.Undo()
	return points
}
