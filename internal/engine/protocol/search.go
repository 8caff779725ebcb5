package protocol

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
)

// noMove is the best move of a game that is over.
const noMove = "0000"

// search is one go command, thinking while the server goes on listening.
type search struct {
	// bounded is set if the search will end without being stopped.
	bounded bool
	cancel  context.CancelFunc
	done    chan struct{}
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

// think begins a search. It does so even if part of the command is at fault,
// so long as the rest says when to stop: the other end is waiting for a move.
func (s *server) think(ctx context.Context, args []string) error {
	limits, fault := parseLimits(args)
	view := s.state.View(s.state.Turn())
	bounded := isBounded(limits, view.Turn)
	if fault != nil && !bounded && !slices.Contains(args, "infinite") {
		return fault
	}
	s.finish()
	if view.Outcome != nil {
		s.say("info string the game is over: %s\nbestmove %s", view.Outcome.Reason, noMove)
		return fault
	}
	s.prepare()
	ctx, cancel := context.WithCancel(ctx)
	current := &search{bounded: bounded, cancel: cancel, done: make(chan struct{})}
	s.search = current
	engine, lines, began := s.engine, s.multiPV.value, time.Now()
	go func() {
		defer close(current.done)
		var reported game.Analysis
		report := func(found game.Analysis) {
			for i, line := range found.Lines {
				s.say("%s", infoLine(found, i, line, lines > 1, time.Since(began)))
			}
			reported = found
		}
		found := engine.Analyse(ctx, view, limits, lines, report)
		if reported.Lines == nil || found.Nodes != reported.Nodes {
			report(found)
		}
		if !bounded {
			<-ctx.Done() // the protocol has the move wait for "stop"
		}
		s.say("bestmove %s", found.Lines[0].Moves[0])
	}()
	return fault
}

func infoLine(found game.Analysis, index int, line game.Line, numbered bool, elapsed time.Duration) string {
	rank := ""
	if numbered {
		rank = fmt.Sprintf(" multipv %d", index+1)
	}
	// A mate is counted in the mover's own moves, not in plies.
	score := fmt.Sprintf("cp %d", line.Score)
	if line.WinIn > 0 {
		score = fmt.Sprintf("mate %d", (line.WinIn+1)/2)
	} else if line.WinIn < 0 {
		score = fmt.Sprintf("mate %d", (line.WinIn-1)/2)
	}
	speed := float64(found.Nodes) / max(elapsed, time.Microsecond).Seconds()
	return fmt.Sprintf("info depth %d%s score %s nodes %d time %d nps %.0f pv %s",
		found.Depth, rank, score, found.Nodes, elapsed.Milliseconds(), speed, strings.Join(line.Moves, " "))
}
