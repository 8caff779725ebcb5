package app

import (
	"cmp"
	"context"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/box"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// maxHinting counts the wait for a slot too.
const maxHinting = 30 * time.Second

const (
	usualAnalysis = 5 * time.Second
	maxAnalysis   = 30 * time.Second
)

// taught finds a game that has a tutor.
func (a *App) taught(name string) (box.Box, error) {
	b, err := a.boxes.Find(name)
	if err == nil && b.Tutor == nil {
		err = problem.New(problem.NotFound, "no_coach", "%s has no coach", b.Info().Title)
	}
	return b, err
}

// Hinted is a hint, and the revision of the view that it is for.
type Hinted struct {
	Rev int `json:"rev"`
	coach.Hint
}

// Hint advises the caller, except against a friend. The game then counts as aided.
func (v *Visit) Hint(ctx context.Context) (Hinted, error) {
	a := v.app
	b, err := a.taught(v.table.Snapshot(game.Spectator).Game)
	if err == nil {
		err = a.heavy(v.caller)
	}
	if view := v.View(); err == nil && view.Can.Hint {
		err = a.mayCoach(ctx, v.caller, b, func() []string { return []string{positionOf(b, view.View)} })
	}
	if err != nil {
		return Hinted{}, err
	}
	now, err := v.table.Aid(v.seat())
	if err != nil {
		return Hinted{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, maxHinting)
	defer cancel()
	hint, err := inTurn(ctx, a, v.caller, think.Turns, func() (coach.Hint, error) { return b.Tutor.Hint(ctx, now.View) })
	return Hinted{now.Rev, hint}, err
}

// Analyse asks for the best lines in a position.
type Analyse struct {
	Game string `json:"game"`
	Start
	Moves []string `json:"moves,omitempty"`
	// Seconds is how long to think: 5 by default, and at most 30.
	Seconds float64 `json:"seconds,omitempty"`
	// Depth, if set, ends the analysis sooner.
	Depth int `json:"depth,omitempty"`
}

// Analyse calls progress at each depth, and returns the deepest.
func (a *App) Analyse(ctx context.Context, caller Caller, asked Analyse, progress func(coach.Analysis)) (coach.Analysis, error) {
	b, setup, err := a.setup(ctx, caller, asked.Game, asked.Start)
	switch {
	case err != nil:
	case b.NewEngine == nil:
		err = problem.New(problem.Invalid, "no_engine", "%s cannot be analysed", b.Info().Title)
	case asked.Seconds < 0 || asked.Seconds > maxAnalysis.Seconds():
		err = badField("seconds", `"seconds" is from 0 to %g, not %g`, maxAnalysis.Seconds(), asked.Seconds)
	case asked.Depth < 0:
		err = badField("depth", `"depth" cannot be negative`)
	default:
		err = a.heavy(caller)
	}
	if err != nil {
		return coach.Analysis{}, err
	}
	line := record.Record{Setup: setup, Moves: asked.Moves}
	state, err := line.Replay(b, func(game.Seat, game.Step) {})
	if err != nil {
		return coach.Analysis{}, invalid(err, "illegal_move")
	}
	if err := a.mayAnalyse(ctx, caller, b, line); err != nil {
		return coach.Analysis{}, err
	}
	waiting, cancel := context.WithTimeout(ctx, maxAnalysis)
	defer cancel()
	return inTurn(waiting, a, caller, think.Analyses, func() (coach.Analysis, error) {
		ctx, cancel := context.WithTimeout(ctx, cmp.Or(time.Duration(asked.Seconds*float64(time.Second)), usualAnalysis))
		defer cancel()
		return coach.Analyse(ctx, b.Game, state, asked.Depth, progress), nil
	})
}

// Suggest finds the opponent that the caller would beat about half the time.
func (a *App) Suggest(ctx context.Context, caller Caller, gameName string) (coach.Suggestion, error) {
	const recent = 500
	b, err := a.taught(gameName)
	if err != nil {
		return coach.Suggestion{}, err
	}
	games, err := a.store.List(ctx, store.Query{Owner: caller.Owner, Game: b.Info().Name, Finished: true, Limit: recent})
	var bouts []coach.Bout
	for _, g := range games {
		if mine := table.SeatsOf(g.Seats, caller.Owner); len(mine) == 1 && showsStrength(g, mine[0]) {
			other := mine[0].Other()
			bouts = append(bouts, coach.Bout{Opponent: g.Seats[other].Player, Seat: other, Points: g.Outcome.Points(mine[0])})
		}
	}
	return coach.Suggest(b.Game, bouts), err
}

// showsStrength reports whether a finished game was a person's against the
// computer, from its usual start, and not given up before it had begun.
func showsStrength(g store.Game, mine game.Seat) bool {
	const barelyBegun = 3
	return !g.Damaged && !g.Shared() && g.Seats[mine.Other()].Kind == store.Computer && g.Setup.Position == "" && g.Given == 0 &&
		(g.Plies > barelyBegun || g.Outcome.Points(mine) > 0)
}
