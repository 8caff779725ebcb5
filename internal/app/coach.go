package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlor/internal/app/archive"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/box"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// These count the wait for a slot too.
const (
	maxHinting   = 30 * time.Second
	maxReviewing = 5 * time.Minute
)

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

// Reviewed is a review, with the game that it is of.
type Reviewed struct {
	Game   record.Record
	Review coach.Review
}

// Review judges a stored game's moves, and keeps the caller's blunders as
// puzzles. It calls progress once the review is allowed, and after each move.
func (a *App) Review(ctx context.Context, caller Caller, id string, progress func(done, total int)) (Reviewed, error) {
	if err := a.heavy(caller); err != nil {
		return Reviewed{}, err
	}
	v, err := a.peek(ctx, Caller{Owner: caller.Owner}, id)
	if err != nil {
		return Reviewed{}, err
	}
	saved := v.table.Saved()
	b, err := a.taught(saved.Game)
	if err != nil {
		return Reviewed{}, err
	}
	friends := slices.ContainsFunc(saved.Seats[:], func(seat store.Seat) bool { return seat.Kind == store.Remote })
	if v.View().Outcome == nil && (friends || b.Info().Secrets) {
		return Reviewed{}, problem.New(problem.Conflict, "not_over", "this game can be reviewed once it is over")
	}
	played := archive.RecordOf(saved)
	if err := a.mayCoach(ctx, caller, b, func() []string { return courseOf(b, played).positions }); err != nil {
		return Reviewed{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, maxReviewing)
	defer cancel()
	review, err := a.ReviewRecord(ctx, caller, played, progress)
	if err != nil {
		return Reviewed{}, err
	}
	if err := a.rememberSlips(ctx, caller, saved, review); err != nil {
		a.log.Warn("a review's blunders could not be kept as puzzles", "error", err)
	}
	return Reviewed{played, review}, nil
}

// ReviewRecord judges the moves of a game that need not be stored.
func (a *App) ReviewRecord(ctx context.Context, caller Caller, played record.Record, progress func(done, total int)) (coach.Review, error) {
	b, err := a.taught(played.Game)
	if err != nil {
		return coach.Review{}, err
	}
	start, err := b.Start(played.Setup)
	if err != nil {
		return coach.Review{}, err
	}
	progress(0, len(played.Moves))
	return inTurn(ctx, a, caller, think.Reviews, func() (coach.Review, error) { return b.Tutor.Review(ctx, start, played.Moves, progress) })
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
		return coach.Analyse(ctx, b.NewEngine(game.EngineOptions{}), state, asked.Depth, progress), nil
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
