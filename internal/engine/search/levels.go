package search

import (
	"context"
	"fmt"
	"sync"
	"time"

	"parlor/internal/game"
)

const (
	// pace is the longest that level 8 thinks unless it is told otherwise.
	pace = 1500 * time.Millisecond
	// Level 8 has a little noise for its first few turns, so that its games vary.
	openingTurns = 3
	openingNoise = 40
)

// Opponents are random, greedy, mcts and levels 1 to 8.
func (s *Spec) Opponents() []game.Opponent {
	opponents := []game.Opponent{game.Random(game.BothSeats()...), s.greedy(), s.mcts()}
	engines := s.ratedPool()
	for i, level := range s.Levels {
		opponents = append(opponents, levelOpponent(i+1, level, engines))
	}
	opponents = append(opponents, levelOpponent(len(s.Levels)+1, Level{}, s.pool(defaultHashMB)))
	for i := range opponents {
		opponents[i].Rating = s.Ratings[opponents[i].Name]
	}
	return opponents
}

func levelOpponent(number int, level Level, engines *sync.Pool) game.Opponent {
	return game.Opponent{
		Name:  fmt.Sprintf("level:%d", number),
		Title: fmt.Sprintf("Strength %d", number), // A level is a board in Ataxx.
		Level: number,
		Seats: game.BothSeats(),
		New: func(seed uint64) game.Player {
			return &levelPlayer{level: func(Position) Level { return level }, seed: seed, engines: engines}
		},
	}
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

// ratedPool has the engines of the players whose strength must never change.
func (s *Spec) ratedPool() *sync.Pool { return s.unchanging().pool(1) }

// unchanging is the game with the judgement and tuning that its ratings were measured on.
func (s *Spec) unchanging() *Spec {
	rated := *s
	if s.NewRatedPosition != nil {
		rated.NewPosition, rated.Tuning = s.NewRatedPosition, s.RatedTuning
	}
	return &rated
}

type levelPlayer struct {
	level   func(Position) Level
	seed    uint64
	engines *sync.Pool
	turns   int
}

func (p *levelPlayer) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	if view.Outcome != nil {
		return game.Choice{}, errGameOver
	}
	e := p.engines.Get().(*lentEngine)
	defer p.engines.Put(e)
	pos := e.positions[0]
	pos.Load(view)

	level := p.level(pos)
	if p.turns++; level.Nodes == 0 && p.turns <= openingTurns {
		level.Noise = openingNoise
	}
	limits.Nodes, limits.Depth = tighter(limits.Nodes, level.Nodes), tighter(limits.Depth, level.Depth)
	repeatable := limits.Nodes > 0 || limits.Depth > 0
	if !repeatable && limits.MoveTime == 0 {
		limits.MoveTime = pace
	}
	if repeatable || e.borrower != p {
		e.Forget()
	}
	e.borrower = p
	e.begin(ctx, level.budget(limits, view.Turn), 1, true)
	best := e.runAlone(level.Handicap(pos, p.seed), view.Turn, &e.spec.Tuning)
	if level.MaterialOnly && !decisive(best.score) {
		best.score = scoreAfter(pos, best.Move())
	}
	return e.choice(), nil
}

// budget lets a level that is limited by nodes use them all unless time is short.
func (l Level) budget(limits game.Limits, turn game.Seat) budget {
	b := newBudget(limits, turn)
	if l.Nodes > 0 {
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
	score, _ := pos.Evaluate()
	return -score
}
