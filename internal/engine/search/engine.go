package search

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"parlor/internal/game"
)

// Spec is all that search needs to know about one game.
type Spec struct {
	NewPosition func() Position
	// NewRatedPosition, if set, is for every opponent but level 8, so that
	// they keep their strength when NewPosition's judgement improves.
	NewRatedPosition func() Position
	Tuning           Tuning
	Strengths
}

// Engine searches at full strength. Its threads help each other only through
// the hash table.
type Engine struct {
	spec      *Spec
	table     *table
	workers   []*worker
	positions []Position
	job       job
	now       func() time.Time
}

const defaultHashMB = 16

var errGameOver = errors.New("the game is over, so there is no move to choose")

// Engine is the NewEngine of the spec's game.
func (s *Spec) Engine(options game.EngineOptions) game.Engine { return s.NewEngine(options) }

// NewEngine makes an engine for the game.
func (s *Spec) NewEngine(options game.EngineOptions) *Engine {
	if options.HashMB <= 0 {
		options.HashMB = defaultHashMB
	}
	e := &Engine{spec: s, table: newTable(options.HashMB), now: time.Now}
	for range max(options.Threads, 1) {
		e.workers = append(e.workers, newWorker(e.table))
		e.positions = append(e.positions, s.NewPosition())
	}
	e.workers[0].leads = true
	if options.Resident {
		e.table.wipe()
		for _, w := range e.workers {
			clear(w.evalCache[:])
		}
	}
	return e
}

// Choose returns the best move that the limits leave time to find.
func (e *Engine) Choose(ctx context.Context, view game.View, limits game.Limits) (game.Choice, error) {
	if view.Outcome != nil {
		return game.Choice{}, errGameOver
	}
	if unlimited(limits, view.Turn) {
		limits.MoveTime = pace
	}
	e.begin(ctx, newBudget(limits, view.Turn), 1, true)
	e.run(view, nil)
	return e.choice(), nil
}

// Analyse looks for the best few lines until a limit is reached or ctx ends.
func (e *Engine) Analyse(ctx context.Context, view game.View, limits game.Limits, lines int, progress func(game.Analysis)) game.Analysis {
	if view.Outcome != nil {
		return game.Analysis{Lines: []game.Line{}}
	}
	e.begin(ctx, newBudget(limits, view.Turn), max(lines, 1), limits.Clocks[view.Turn] != 0)
	var finished func()
	if progress != nil {
		finished = func() { progress(e.analysis()) }
	}
	e.run(view, finished)
	if unlimited(limits, view.Turn) {
		<-ctx.Done()
	}
	return e.analysis()
}

// Best searches a position in place, on one thread and for about so many nodes.
// It is for self-play, which has no time to make views or to leave a depth unfinished.
func (e *Engine) Best(pos Position, turn game.Seat, tuning *Tuning, nodes int64) (Move, int) {
	e.begin(context.Background(), budget{nodes: 3 * nodes, enough: nodes * 3 / 4, depth: maxDepth}, 1, false)
	best := e.runAlone(pos, turn, tuning)
	return best.Move(), best.score
}

// Forget makes the engine behave as if it were new.
func (e *Engine) Forget() { e.table.forget() }

func unlimited(limits game.Limits, turn game.Seat) bool {
	return limits.MoveTime <= 0 && limits.Nodes <= 0 && limits.Depth <= 0 && limits.Clocks[turn] == 0
}

func (e *Engine) begin(ctx context.Context, b budget, lines int, playing bool) {
	e.job = job{ctx: ctx, budget: b, multiPV: lines, playing: playing, now: e.now, began: e.now()}
	e.table.advance()
}

func (e *Engine) run(view game.View, finished func()) {
	for i, w := range e.workers {
		e.positions[i].Load(view)
		w.prepare(&e.job, e.positions[i], view.Turn, &e.spec.Tuning)
		if len(view.Moves) > 0 && len(view.Moves) < len(w.roots) {
			w.roots = slices.DeleteFunc(w.roots, func(r rootMove) bool { return !slices.Contains(view.Moves, w.pos.Spell(r.Move())) })
		}
	}
	var others sync.WaitGroup
	for _, w := range e.workers[1:] {
		others.Go(func() { w.deepen(nil) })
	}
	e.workers[0].deepen(finished)
	e.job.over.Store(true)
	others.Wait()
}

func (e *Engine) runAlone(pos Position, turn game.Seat, tuning *Tuning) *rootMove {
	w := e.workers[0]
	w.prepare(&e.job, pos, turn, tuning)
	w.deepen(nil)
	return &w.roots[0]
}

func (e *Engine) choice() game.Choice {
	best, pos := &e.workers[0].roots[0], e.positions[0]
	return game.Choice{
		Move: pos.Spell(best.Move()), Chances: new(pos.Chances(best.score)), Nodes: e.job.total.Load(),
		Depth: e.workers[0].depth, Score: best.score, WinIn: winIn(best.score),
	}
}

func (e *Engine) analysis() game.Analysis {
	w, pos := e.workers[0], e.positions[0]
	analysis := game.Analysis{Depth: w.depth, Nodes: e.job.total.Load()}
	for _, root := range w.roots[:min(w.multiPV, len(w.roots))] {
		moves := []string{pos.Spell(root.Move())}
		for _, move := range root.reply[:root.length] {
			moves = append(moves, pos.Spell(move))
		}
		analysis.Lines = append(analysis.Lines, game.Line{
			Moves: moves, Score: root.score, WinIn: winIn(root.score), Chances: pos.Chances(root.score),
		})
	}
	return analysis
}
