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
	// Tallies makes it count pieces instead of judging the position.
	Tallies bool
	// Whim is the most by which it misjudges a score, in percent of the
	// position's doubt or, if it tallies, of a piece.
	Whim int
}

const (
	// pace is the longest that level 8 thinks unless it is told otherwise.
	pace = 1500 * time.Millisecond
	// Level 8 has a small whim for its first few turns, so that its games vary.
	openingTurns = 3
	openingWhim  = 40
)

// Opponents are random, greedy, mcts and levels 1 to 8.
func (b *Brain) Opponents() []game.Opponent {
	small, large := b.pool(1), b.pool(defaultHashMB)
	opponents := []game.Opponent{game.Random(game.BothSeats()...), b.greedy(), b.mcts()}
	for i, level := range append(b.Levels[:], Level{}) {
		engines := small
		if level.Nodes == 0 {
			engines = large
		}
		opponents = append(opponents, game.Opponent{
			Name:  fmt.Sprintf("level:%d", i+1),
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

func (b *Brain) pool(hashMB int) *sync.Pool {
	return &sync.Pool{New: func() any { return &lentEngine{Engine: b.NewEngine(game.EngineOptions{HashMB: hashMB})} }}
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
		level.Whim = openingWhim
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
	best := e.runAlone(level.Cloud(pos, p.seed), &e.brain.Tuning)
	if level.Tallies && !decisive(best.score) {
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

// scoreAfter is what a move is worth at a glance.
func scoreAfter(pos Position, move Move) int {
	pos.Play(move)
	defer pos.Undo()
	if verdict := pos.Verdict(); verdict != Open {
		return -int(verdict) * (win - 1)
	}
	return -pos.Evaluate()
}

// Cloud returns the position as a player of this level sees it. The seed fixes
// what it misses, so a second look at a position finds the same.
func (l Level) Cloud(pos Position, seed uint64) Position {
	if l.Overlooks == 0 && l.Whim == 0 && !l.Tallies {
		return pos
	}
	return &clouded{Position: pos, level: l, seed: Mix(seed)}
}

type clouded struct {
	Position
	level Level
	seed  uint64
}

func (c *clouded) Evaluate() int {
	whim := int(Mix(c.Key()^c.seed)%uint64(2*c.level.Whim+1)) - c.level.Whim
	if c.level.Tallies {
		return c.Tally() + whim*PieceScore/100
	}
	return min(max(c.Position.Evaluate()+whim*c.Doubt()/100, -MaxEvaluation), MaxEvaluation)
}

func (c *clouded) Doubt() int {
	if c.level.Tallies {
		return 16 * PieceScore // one move can overturn a tally
	}
	return c.Position.Doubt()
}

func (c *clouded) AppendCandidates(list []Candidate) []Candidate {
	all, glance := c.Position.AppendCandidates(list), c.Key()+c.seed
	noticed := all[:len(list)]
	for _, candidate := range all[len(list):] {
		if int(Mix(glance+candidate.Move().cell())%100) >= c.level.Overlooks {
			noticed = append(noticed, candidate)
		}
	}
	if len(noticed) == len(list) {
		return all
	}
	return noticed
}
