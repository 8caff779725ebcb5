package search

import (
	"context"
	"fmt"
	"sync"
	"time"

	"parlor/internal/game"
)

// Level is how a computer player falls short of full strength. It is set in
// nodes and not in time, so it plays alike on every machine.
type Level struct {
	Nodes int64
	// Depth, if set, is as far as it looks ahead.
	Depth int
	// Overlooks is the share of cells, in percent, that it fails to consider in
	// each position: its own chances and its opponent's threats alike.
	Overlooks int
	// MaterialOnly makes it count pieces instead of judging the position.
	MaterialOnly bool
	// Noise is the most by which it misjudges a score, in percent of the
	// position's volatility or, if it counts material, of a piece.
	Noise int
}

const (
	// pace is the longest that level 8 thinks unless it is told otherwise.
	pace = 1500 * time.Millisecond
	// Level 8 has a small noise for its first few turns, so that its games vary.
	openingTurns = 3
	openingNoise = 40
)

// Opponents are random, greedy, mcts and levels 1 to 8.
func (s *Spec) Opponents() []game.Opponent {
	small, large := s.pool(1), s.pool(defaultHashMB)
	opponents := []game.Opponent{game.Random(game.BothSeats()...), s.greedy(), s.mcts()}
	for i, level := range append(s.Levels[:], Level{}) {
		engines := small
		if level.Nodes == 0 {
			engines = large
		}
		opponents = append(opponents, game.Opponent{
			Name:  fmt.Sprintf("level:%d", i+1),
			Title: fmt.Sprintf("Strength %d", i+1), // A level is a board in Ataxx.
			Level: i + 1,
			Seats: game.BothSeats(),
			New: func(seed uint64) game.Player {
				return &levelPlayer{level: level, seed: seed, engines: engines}
			},
		})
	}
	return opponents
}

// lentEngine is an engine that players borrow for a turn.
type lentEngine struct {
	*Engine
	// borrower is the player whose findings fill the hash table.
	borrower *levelPlayer
}

func (s *Spec) pool(hashMB int) *sync.Pool {
	return &sync.Pool{New: func() any { return &lentEngine{Engine: s.NewEngine(game.EngineOptions{HashMB: hashMB})} }}
}

type levelPlayer struct {
	level   Level
	seed    uint64
	engines *sync.Pool
	turns   int
}

func (p *levelPlayer) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	if view.Outcome != nil {
		return game.Choice{}, errGameOver
	}
	level := p.level
	if p.turns++; level.Nodes == 0 && p.turns <= openingTurns {
		level.Noise = openingNoise
	}
	limits.Nodes, limits.Depth = tighter(limits.Nodes, level.Nodes), tighter(limits.Depth, level.Depth)
	repeatable := limits.Nodes > 0 || limits.Depth > 0
	if !repeatable && limits.MoveTime == 0 {
		limits.MoveTime = pace
	}

	e := p.engines.Get().(*lentEngine)
	defer p.engines.Put(e)
	if repeatable || e.borrower != p {
		e.Forget()
	}
	e.borrower = p
	e.begin(ctx, p.budget(limits, view.Turn), 1, true)
	pos := e.positions[0]
	pos.Load(view)
	best := e.runAlone(level.Handicap(pos, p.seed), &e.spec.Tuning)
	if level.MaterialOnly && !decisive(best.score) {
		best.score = scoreAfter(pos, best.Move())
	}
	return e.choice(), nil
}

// budget lets a level that is limited by nodes use them all unless time is short.
func (p *levelPlayer) budget(limits game.Limits, turn game.Seat) budget {
	b := newBudget(limits, turn)
	if p.level.Nodes > 0 {
		b.aim = 0
	}
	return b
}

// scoreAfter is what a move is worth without a search.
func scoreAfter(pos Position, move Move) int {
	pos.Play(move)
	defer pos.Undo()
	if verdict := pos.Verdict(); verdict != Open {
		return -int(verdict) * (win - 1)
	}
	return -pos.Evaluate()
}

// Handicap returns the position as a player of this level sees it. The seed fixes
// what it misses, so a second look at a position finds the same.
func (l Level) Handicap(pos Position, seed uint64) Position {
	if l.Overlooks == 0 && l.Noise == 0 && !l.MaterialOnly {
		return pos
	}
	return &handicapped{Position: pos, level: l, seed: Mix(seed)}
}

type handicapped struct {
	Position
	level Level
	seed  uint64
}

func (c *handicapped) Evaluate() int {
	noise := int(Mix(c.Key()^c.seed)%uint64(2*c.level.Noise+1)) - c.level.Noise
	if c.level.MaterialOnly {
		return c.Material() + noise*PieceScore/100
	}
	return min(max(c.Position.Evaluate()+noise*c.Volatility()/100, -MaxEvaluation), MaxEvaluation)
}

func (c *handicapped) Volatility() int {
	if c.level.MaterialOnly {
		return 16 * PieceScore // one move can overturn a lead
	}
	return c.Position.Volatility()
}

func (c *handicapped) AppendCandidates(list []Candidate) []Candidate {
	all, salt := c.Position.AppendCandidates(list), c.Key()+c.seed
	noticed := all[:len(list)]
	for _, candidate := range all[len(list):] {
		if int(Mix(salt+candidate.Move().cell())%100) >= c.level.Overlooks {
			noticed = append(noticed, candidate)
		}
	}
	if len(noticed) == len(list) {
		return all
	}
	return noticed
}
