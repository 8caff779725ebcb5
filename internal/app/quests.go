package app

import (
	"context"

	"parlor/internal/app/progress"
	"parlor/internal/box"
	"parlor/internal/problem"
	"parlor/internal/store"
)

func (a *App) withQuest(name string) (box.Box, error) {
	b, err := a.boxes.Find(name)
	if err == nil && !progress.HasQuest(b) {
		err = problem.New(problem.NotFound, "no_quest", "%s has no quest", b.Info().Title)
	}
	return b, err
}

// Quest is a game's trail, with the caller's stars.
func (a *App) Quest(ctx context.Context, caller Caller, gameName string) (progress.Quest, error) {
	b, err := a.withQuest(gameName)
	if err != nil {
		return progress.Quest{}, err
	}
	ledger, _, err := a.ledger(ctx, caller)
	if err != nil {
		return progress.Quest{}, err
	}
	return ledger.Quest(b), nil
}

// StartStop starts the game at any stop of a quest.
func (a *App) StartStop(ctx context.Context, caller Caller, gameName, id string) (Seating, error) {
	b, err := a.withQuest(gameName)
	if err != nil {
		return Seating{}, err
	}
	stop, found := b.Quest.Trail().Find(id)
	if !found {
		return Seating{}, problem.New(problem.NotFound, "no_such_stop", "the %s quest has no stop %.40q", b.Info().Title, id).With(problem.Facts{Name: id})
	}
	return a.begin(ctx, caller, progress.Plan(b, stop, caller.Owner, store.AtStop(id)))
}
