package app

import (
	"context"
	"errors"
	"maps"
	"time"

	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Progress is the caller's ratings, medals, stars and streak.
func (a *App) Progress(ctx context.Context, caller Caller, calendar progress.Calendar) (progress.Progress, error) {
	day, err := calendar.Day(a.now())
	if err != nil {
		return progress.Progress{}, err
	}
	ledger, behind, err := a.ledger(ctx, caller)
	if err != nil {
		return progress.Progress{}, err
	}
	sum := ledger.Progress(day, a.now())
	sum.CatchingUp = behind
	return sum, nil
}

// Earned is what one of the caller's games brought them.
func (a *App) Earned(ctx context.Context, caller Caller, id string) (progress.Earned, error) {
	if owns, err := a.store.Owns(ctx, caller.Owner, id); err != nil {
		return progress.Earned{}, err
	} else if !owns {
		return progress.Earned{}, store.NoGame(id)
	}
	g, err := a.store.Load(ctx, id)
	if err != nil {
		return progress.Earned{}, err
	}
	b, err := a.boxes.Find(g.Game)
	if err != nil {
		return progress.Earned{}, err
	}
	ledger, _, err := a.ledger(ctx, caller)
	if err != nil {
		return progress.Earned{}, err
	}
	return ledger.Earned(b, g, caller.Owner), nil
}

// FairMatch asks for a game against the caller's own strength.
type FairMatch struct {
	Game string `json:"game"`
	// Seat is the caller's.
	Seat game.Seat `json:"seat,omitempty"`
}

// FairMatch starts a game on the board that a set-up screen opens on.
func (a *App) FairMatch(ctx context.Context, caller Caller, asked FairMatch) (Seating, error) {
	b, err := a.boxes.Find(asked.Game)
	if err != nil {
		return Seating{}, invalid(err, "no_such_game")
	}
	if !asked.Seat.Plays() {
		return Seating{}, badField("seat", `"seat" is 0 or 1, not %d`, asked.Seat)
	}
	ledger, _, err := a.ledger(ctx, caller)
	if err != nil {
		return Seating{}, err
	}
	opponent, rated := ledger.Fair(b, asked.Seat)
	if !rated {
		return Seating{}, problem.New(problem.Invalid, "no_ratings", "%s has no rated opponents", b.Info().Title)
	}
	plan := table.Plan{Owner: caller.Owner, Game: b.Info().Name}
	plan.Players[asked.Seat], plan.Players[asked.Seat.Other()] = table.Human, opponent.Name
	plan.Setup.Layout = b.Featured()
	return a.begin(ctx, caller, plan)
}

// ledger judges the caller's games that have ended since it last did, the latest
// first, and adds up their facts. Thousands take several calls, until which it is behind.
func (a *App) ledger(ctx context.Context, caller Caller) (ledger *progress.Ledger, behind bool, err error) {
	const batch, patience = 200, 3 * time.Second
	facts := progress.Facts{}
	for began, query := time.Now(), (store.Query{Owner: caller.Owner, Unjudged: true, Limit: batch}); ; {
		listed, err := a.store.List(ctx, query)
		if err != nil {
			return nil, false, err
		}
		judged, err := a.judge(ctx, caller, listed)
		if err != nil {
			return nil, false, err
		}
		// They are shown even if the disk is full, and are judged again next time.
		maps.Copy(facts, judged)
		if err := a.keepFacts(ctx, caller.Owner, judged); err != nil {
			a.log.Warn("the verdicts on finished games could not be kept", "error", err)
		}
		if behind = len(listed) == batch; !behind || time.Since(began) > patience {
			break
		}
		query.After = new(listed[batch-1].Place())
	}
	kept, err := a.store.Facts(ctx, caller.Owner)
	maps.Copy(facts, kept)
	return progress.Read(a.boxes, facts), behind, err
}

func (a *App) judge(ctx context.Context, caller Caller, listed []store.Game) (progress.Facts, error) {
	facts := progress.Facts{}
	for _, heading := range listed {
		g, err := a.store.Load(ctx, heading.ID)
		switch {
		case errors.Is(err, store.ErrDamaged):
			g = heading
			g.Damaged = true
		case errors.Is(err, problem.NotFound) || err == nil && g.Outcome == nil:
			continue // It has just been deleted or reopened, and was judged first.
		case err != nil:
			return nil, err
		}
		judged, err := inTurn(ctx, a, caller, think.Records, func() (progress.Facts, error) { return progress.Judge(a.boxes, g, caller.Owner), nil })
		if err != nil {
			return nil, err
		}
		maps.Copy(facts, judged)
	}
	return facts, nil
}

// keepFacts charges nobody, so it is for facts about games, which were charged when admitted.
func (a *App) keepFacts(ctx context.Context, owner store.Owner, facts progress.Facts) error {
	if len(facts) == 0 {
		return nil
	}
	return a.store.AddFacts(ctx, owner, facts)
}

// judgeFirst comes before an owner's game is deleted or reopened, so that neither
// wipes out a loss. A failure must not stop a full disk being cleared.
func (a *App) judgeFirst(ctx context.Context, owner store.Owner, id string) {
	g, err := a.store.Load(ctx, id)
	if err != nil || !g.NeedsVerdict() || len(table.SeatsOf(g.Seats, owner)) == 0 {
		return
	}
	if err := a.keepFacts(ctx, owner, progress.Judge(a.boxes, g, owner)); err != nil {
		a.log.Warn("the verdict on a finished game could not be kept", "error", err)
	}
}
