package app

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"parlor/internal/app/archive"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// commonOpening is how many moves other games may well share with a rated one by chance.
const commonOpening = 4

var errRatedInPlay = problem.New(problem.Forbidden, "rated_game_in_play", "the coach cannot help with a position from your rated game until that is over")

// course is the positions of a game, from its start. They are told apart by what
// is on the board and whose turn it is, so counting the moves anew changes none.
type course struct {
	positions []string
	last      game.State
}

func positionOf(b box.Box, view game.View) string { return fmt.Sprint(view.Turn, b.Diagram(view)) }

// courseOf goes as far as the rules allow.
func courseOf(b box.Box, played record.Record) (c course) {
	state, err := b.Start(played.Setup)
	for i := 0; err == nil; i++ {
		c.positions, c.last = append(c.positions, positionOf(b, state.View(game.Referee))), state
		if i == len(played.Moves) {
			break
		}
		state, _, err = state.Play(played.Moves[i])
	}
	return c
}

// atHand are the last position, and those that are one move away.
func (c course) atHand(b box.Box) []string {
	positions := []string{c.positions[len(c.positions)-1]}
	for _, move := range c.last.Moves() {
		if next, _, err := c.last.Play(move); err == nil {
			positions = append(positions, positionOf(b, next.View(game.Referee)))
		}
	}
	return positions
}

// fairPlay refuses help if it would bear on one of the caller's unfinished rated
// games. A game of secrets is passed over: to refuse would give them away.
func (a *App) fairPlay(ctx context.Context, caller Caller, b box.Box, bearsOn func(rated course) bool) error {
	if a.club == nil || b.Info().Secrets {
		return nil
	}
	listed, err := a.store.List(ctx, store.Query{Owner: caller.Owner, Game: b.Info().Name, Unfinished: true})
	for _, g := range listed {
		if !g.Origin.Rated() || g.Damaged {
			continue
		}
		if g, err = a.store.Load(ctx, g.ID); err != nil {
			return err
		}
		if rated := courseOf(b, archive.RecordOf(g)); rated.last != nil && bearsOn(rated) {
			return errRatedInPlay
		}
	}
	return err
}

// mayAnalyse refuses any position that a rated game has reached or has at hand,
// and any line that goes on from where it stands.
func (a *App) mayAnalyse(ctx context.Context, caller Caller, b box.Box, asked record.Record) error {
	line := sync.OnceValue(func() []string { return courseOf(b, asked).positions })
	return a.fairPlay(ctx, caller, b, func(rated course) bool {
		end, reached := line()[len(line())-1], rated.positions[1:]
		return slices.Contains(rated.atHand(b), end) || slices.Contains(reached, end) ||
			len(reached) > 0 && slices.Contains(line(), reached[len(reached)-1])
	})
}

// mayCoach refuses a hint in, or a review of, another game whose positions copy a rated one's.
func (a *App) mayCoach(ctx context.Context, caller Caller, b box.Box, positions func() []string) error {
	positions = sync.OnceValue(positions)
	return a.fairPlay(ctx, caller, b, func(rated course) bool {
		return len(rated.positions) > commonOpening &&
			slices.ContainsFunc(rated.atHand(b), func(position string) bool { return slices.Contains(positions(), position) })
	})
}
