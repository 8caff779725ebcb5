package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// noMove is the best move of a game that is over.
const noMove = "0000"

// search is one go command, thinking while the server goes on listening.
type search struct {
	request
	view game.View
	// bounded is set if the search will end without being stopped.
	bounded bool
	// hit is set when pondering ends in a real search, which gives the move.
	hit    atomic.Bool
	cancel context.CancelFunc
	done   chan struct{}
}

func (s *search) running() bool {
	if s == nil {
		return false
	}
	select {
	case <-s.done:
		return false
	default:
		return true
	}
}

// stop ends any search, and waits for its best move to be said.
func (s *server) stop() {
	if s.search != nil {
		s.search.cancel()
		<-s.search.done
	}
}

// finish lets a search reach its limit, and stops one that has none.
func (s *server) finish() {
	if s.search != nil && s.search.bounded {
		<-s.search.done
	}
	s.stop()
}

// think obeys a go command. It does so even if part of the command is at fault,
// so long as the rest says when to stop: the other end is waiting for a move.
func (s *server) think(ctx context.Context, args []string) error {
	r, fault := parseGo(args)
	view := s.state.View(s.state.Turn())
	if fault != nil && !r.isBounded(view.Turn) && !r.infinite && !r.ponder {
		return fault
	}
	s.finish()
	switch {
	case r.perft > 0:
		return cmp.Or(fault, s.count(ctx, r.perft))
	case view.Outcome != nil:
		s.say("info string the game is over: %s\nbestmove %s", view.Outcome.Reason, noMove)
		return fault
	}
	moves, err := s.legalAmong(r.moves)
	if len(moves) > 0 {
		view.Moves = moves
	}
	s.analyse(ctx, r, view)
	return cmp.Or(fault, err)
}

// legalAmong spells the legal ones of some moves as a view does. The error is
// the first of the others'.
func (s *server) legalAmong(moves []string) (legal []string, fault error) {
	for _, move := range moves {
		if _, step, err := s.state.Play(move); err != nil {
			fault = cmp.Or(fault, fmt.Errorf("searchmoves %s: %w", textfile.Quote(move), err))
		} else if !slices.Contains(legal, step.Move) {
			legal = append(legal, step.Move)
		}
	}
	return legal, fault
}

// start runs a search beside the server.
func (s *server) start(ctx context.Context, current *search, work func(context.Context)) {
	ctx, current.cancel = context.WithCancel(ctx)
	current.done, s.search = make(chan struct{}), current
	go func() {
		defer close(current.done)
		work(ctx)
	}()
}

func (s *server) analyse(ctx context.Context, r request, view game.View) {
	s.prepare()
	current := &search{request: r, view: view, bounded: r.isBounded(view.Turn)}
	engine, set, limits, began := s.engine, s.settings, r.limits, time.Now()
	if limits.Overhead = time.Duration(set.overheadMS) * time.Millisecond; r.ponder {
		limits = game.Limits{}
	}
	s.start(ctx, current, func(ctx context.Context) {
		var reported game.Analysis
		report := func(found game.Analysis) {
			for i, line := range found.Lines {
				s.say("%s", infoLine(found, i, line, set.multiPV > 1, time.Since(began)))
			}
			reported = found
		}
		found := engine.Analyse(ctx, view, limits, set.multiPV, report)
		if reported.Lines == nil || found.Nodes != reported.Nodes {
			report(found)
		}
		if !current.bounded {
			<-ctx.Done() // the protocol has the move wait for "stop"
		}
		switch best := found.Lines[0].Moves; {
		case current.hit.Load():
		case set.ponder && len(best) > 1:
			s.say("bestmove %s ponder %s", best[0], best[1])
		default:
			s.say("bestmove %s", best[0])
		}
	})
}

// ponderHit searches the pondered position again, on the clock. The hash table
// takes it back to the same depth far sooner.
func (s *server) ponderHit(ctx context.Context) error {
	pondering := s.search
	if !pondering.running() || !pondering.ponder {
		return errors.New("ponderhit must follow go ponder")
	}
	pondering.hit.Store(true)
	s.stop()
	pondering.ponder = false
	s.analyse(ctx, pondering.request, pondering.view)
	return nil
}

// count answers "go perft".
func (s *server) count(ctx context.Context, depth int) error {
	if s.game.Perft == nil {
		return fmt.Errorf("the moves of %s cannot be counted", s.game.Info().Title)
	}
	state := s.state
	s.start(ctx, &search{bounded: true}, func(ctx context.Context) {
		total, err := s.game.Divide(ctx, state, depth, func(move string, count uint64) { s.say("%s: %d", move, count) })
		if err != nil {
			s.say("info string the count was stopped")
			return
		}
		s.say("Nodes searched: %d", total)
	})
	return nil
}

func infoLine(found game.Analysis, index int, line game.Line, numbered bool, elapsed time.Duration) string {
	rank := ""
	if numbered {
		rank = fmt.Sprintf(" multipv %d", index+1)
	}
	score := fmt.Sprintf("cp %d", line.Score)
	if line.WinIn != 0 {
		score = fmt.Sprintf("mate %d", MateIn(line.WinIn))
	}
	speed := float64(found.Nodes) / max(elapsed, time.Microsecond).Seconds()
	return fmt.Sprintf("info depth %d%s score %s nodes %d time %d nps %.0f pv %s",
		found.Depth, rank, score, found.Nodes, elapsed.Milliseconds(), speed, strings.Join(line.Moves, " "))
}

// MateIn turns the plies to a forced win or loss into the mover's own moves,
// as the protocols count them.
func MateIn(plies int) int { return (plies + cmp.Compare(plies, 0)) / 2 }
