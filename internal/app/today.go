package app

import (
	"context"

	"parlor/internal/app/progress"
	"parlor/internal/box"
	"parlor/internal/coach/puzzle"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Today is each game's puzzle or game of a day, by the game's name.
func (a *App) Today(ctx context.Context, caller Caller, calendar progress.Calendar) (map[string]progress.Daily, error) {
	day, err := calendar.Day(a.now())
	if err != nil {
		return nil, err
	}
	ledger, _, err := a.ledger(ctx, caller)
	if err != nil {
		return nil, err
	}
	today := ledger.Today(day)
	for name, daily := range today {
		if daily.GameID, err = a.unlessDeleted(ctx, caller, daily.GameID); err != nil {
			return nil, err
		}
		today[name] = daily
	}
	return today, nil
}

func (a *App) unlessDeleted(ctx context.Context, caller Caller, id string) (string, error) {
	if id == "" {
		return "", nil
	}
	if owns, err := a.store.Owns(ctx, caller.Owner, id); !owns {
		return "", err
	}
	return id, nil
}

// StartDaily seats the caller at the game of their day, which it starts unless they have it.
func (a *App) StartDaily(ctx context.Context, caller Caller, gameName string, calendar progress.Calendar) (Seating, error) {
	b, err := a.boxes.Find(gameName)
	if err != nil {
		return Seating{}, err
	}
	if !progress.HasDailyGame(b) {
		return Seating{}, problem.New(problem.NotFound, "no_daily_game", "%s has no game of the day", b.Info().Title)
	}
	day, err := calendar.Day(a.now())
	if err == nil {
		err = day.CheckCurrent(a.now())
	}
	if err != nil {
		return Seating{}, err
	}

	done, err := a.takeTurn(ctx, "starting daily", &a.startingDaily)
	if err != nil {
		return Seating{}, err
	}
	defer done()
	facts, err := a.store.Facts(ctx, caller.Owner)
	if err != nil {
		return Seating{}, err
	}
	if id, err := a.unlessDeleted(ctx, caller, progress.Read(a.boxes, facts).Daily(b, day).GameID); err != nil {
		return Seating{}, err
	} else if id != "" {
		return a.Tokens(ctx, caller, id)
	}
	stop, seed := progress.GameOfTheDay(b, day.Date)
	plan := progress.Plan(b, stop, caller.Owner, store.OnDate(day.String()))
	plan.Seed = &seed
	seating, err := a.begin(ctx, caller, plan)
	if err != nil {
		return Seating{}, err
	}
	return seating, a.keepFacts(context.WithoutCancel(ctx), caller.Owner, progress.Began(b, day, a.now(), seating.ID))
}

// noteTry counts an attempt that has ended, if it is at the puzzle of the caller's day.
func (a *App) noteTry(ctx context.Context, caller Caller, b box.Box, id string, asked Try, tried *Tried) error {
	now := a.now()
	day, err := asked.Day(now)
	if err != nil || tried.Status == puzzle.Open || progress.HasDailyGame(b) || b.Puzzles.Daily(day.Date).ID != id || day.CheckCurrent(now) != nil {
		return err
	}
	facts, err := a.store.Facts(ctx, caller.Owner)
	if err != nil {
		return err
	}
	news := progress.Read(a.boxes, facts).Tried(b, day, now, tried.Attempt, asked.Aided)
	for name, value := range news {
		if err := a.makeRoom(ctx, caller, caller.Owner, len(name)+len(value)); err != nil {
			return err
		}
		facts[name] = value
	}
	if err := a.keepFacts(ctx, caller.Owner, news); err != nil {
		return err
	}
	ledger := progress.Read(a.boxes, facts)
	tried.Daily, tried.Medals = new(ledger.Daily(b, day)), ledger.MedalsBy(news)
	return nil
}
