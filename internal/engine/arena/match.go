// Package arena measures players: it runs matches between them, turns the
// results into Elo, and times an engine's search.
package arena

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/game"
	"parlor/internal/record"
)

// Match is a series of games between two entrants, A and B.
type Match struct {
	Game     game.Game
	Entrants [2]Entrant
	// Games is the most that are played, counting those Played in an earlier run.
	Games, Played int
	// Openings are taken in turn, one for each pair of games.
	Openings []game.Setup
	// RandomPlies are played from each opening before the entrants take over.
	RandomPlies int
	// Seed decides the random plies, chance's moves and the players' own choices.
	Seed uint64
	// Concurrency is the number of games played at once.
	Concurrency int
	// Margin is how far a clock may run over before the flag falls.
	Margin time.Duration
	// Patience is how long a player with no clock may be overdue before it is
	// held to hang.
	Patience time.Duration
	// Resign, if set, is the chances below which a player gives up, once both
	// players have seen them so for a few moves.
	Resign float64
	// SPRT, if set, ends the match as soon as it has a verdict.
	SPRT *SPRT
}

// Paired reports whether a game's matches swap sides. With secrets the seats
// have different jobs and different players, so A keeps the first seat.
func Paired(info game.Info) bool { return !info.Secrets }

// Run plays the match, and hands each result to finished, in order, with the
// report so far. If ctx ends, it returns the report of the games finished by then.
func (m Match) Run(ctx context.Context, finished func(Result, Report) error) (Report, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	results := make(chan Result)
	var taken atomic.Int64
	taken.Store(int64(m.Played))
	var boards sync.WaitGroup
	for range max(1, min(m.Concurrency, m.Games)) {
		boards.Go(func() {
			if err := m.runBoard(ctx, &taken, results); err != nil {
				cancel(err)
			}
		})
	}
	go func() {
		boards.Wait()
		close(results)
	}()

	// Results are counted in order, so that a seed decides a match however many
	// games run at once.
	tally := newTally(m)
	early := map[int]Result{}
	for result := range results {
		early[result.Number] = result
		for ctx.Err() == nil {
			next, ready := early[m.Played+tally.games+1]
			if !ready {
				break
			}
			delete(early, next.Number)
			report := tally.add(next)
			if err := finished(next, report); err != nil {
				cancel(err)
			} else if report.SPRT != nil && report.SPRT.Verdict != Undecided {
				cancel(errDecided)
			}
		}
	}
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return tally.report(), err
	}
	return tally.report(), nil
}

var errDecided = errors.New("the test has its verdict")

// Record is one of the match's games, ready to be written down.
func (m Match) Record(result Result, date time.Time) record.Record {
	r := record.Record{
		Game: m.Game.Info().Name, Setup: result.Setup, Date: date, Moves: result.Moves, Outcome: &result.Outcome,
		Annotations: record.Commented(result.Moves, result.Comments),
		Tags:        map[string]string{"Event": "Parlor match", "Round": strconv.Itoa(result.Number)},
	}
	for side, seat := range result.seats() {
		r.Players[seat] = record.Player{Name: m.Entrants[side].Name, Computer: true}
	}
	if a, b := m.Entrants[0].Limits, m.Entrants[1].Limits; a == b {
		r.Allowance, r.Increment = a.Clock, a.Increment
	}
	return r
}

// runBoard plays one game after another, with players of its own.
func (m Match) runBoard(ctx context.Context, taken *atomic.Int64, results chan<- Result) error {
	var players [2]Competitor
	for side, entrant := range m.Entrants {
		player, err := entrant.Enter(ctx)
		if err != nil {
			return err
		}
		defer player.Close()
		players[side] = player
	}
	for ctx.Err() == nil {
		number := int(taken.Add(1))
		if number > m.Games {
			return nil
		}
		result, err := m.play(ctx, number, players)
		if err != nil {
			return err
		}
		results <- result
	}
	return nil
}
