package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/internal/app/club/tournament"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// How soon a result is counted, and a game that stands still is noticed.
const stepEvery, endStalledEvery = time.Second, 10 * time.Second

var errStepOvertaken = problem.New(problem.Conflict, "tournament_changed", "the tournament changed meanwhile: try again")

// runTournaments keeps every tournament going. Each server does so, and leaves a
// failure to its next turn.
func (a *App) runTournaments(ctx context.Context) {
	for steps, stalls := time.Tick(stepEvery), time.Tick(endStalledEvery); ; {
		var err error
		select {
		case <-ctx.Done():
			return
		case <-steps:
			err = a.stepTournaments(ctx)
		case <-stalls:
			err = a.endStalledGames(ctx)
		}
		if err != nil && ctx.Err() == nil {
			a.log.Warn("a tournament could not go on", "error", err)
		}
	}
}

func (a *App) stepTournaments(ctx context.Context) error {
	ids, err := a.club.TournamentsBehind(ctx)
	for _, id := range ids {
		err = errors.Join(err, a.stepTournament(ctx, id, nil))
	}
	return err
}

// stepTournament does first, unless it is nil, counts the results, and makes the games
// that are then due. All that is one write, which is refused if another came since the
// tournament was read, so any number of processes may step at once or die trying.
func (a *App) stepTournament(ctx context.Context, id string, first func(*store.Tournament) error) (err error) {
	const tries = 10
	for range tries {
		if err = a.tryStep(ctx, id, first); !errors.Is(err, errStepOvertaken) {
			break
		}
	}
	return err
}

func (a *App) tryStep(ctx context.Context, id string, first func(*store.Tournament) error) error {
	t, err := a.club.Tournament(ctx, id)
	if err != nil {
		return err
	}
	// A member can be suspended or erased without the revision rising.
	entrants := slices.Clone(t.Entrants)
	results, err := a.club.TournamentResults(ctx, id)
	if err != nil {
		return err
	}
	if first != nil {
		if err := first(&t); err != nil {
			return err
		}
	}
	tournament.Record(&t, results)
	due := tournament.Advance(&t)
	asked := showAll(due, func(f tournament.Fixture) clubGame {
		return clubGame{
			Game: t.Terms.Game, Setup: t.Terms.Setup, Clock: controlOf(t.Terms), Rated: t.Terms.Rated, Event: id,
			Players: [2]store.Member{f.Seats[game.First].Member, f.Seats[game.Second].Member},
		}
	})
	err = a.arrange(ctx, Local(), asked, func(games []store.Game) error {
		for i, g := range games {
			due[i].ID = g.ID
		}
		return a.club.ChangeTournament(ctx, id, func(stored *store.Tournament) error {
			if stored.Rev != t.Rev || !slices.Equal(stored.Entrants, entrants) {
				return errStepOvertaken
			}
			*stored = t
			return nil
		}, games...)
	})
	if err == nil && t.Terms.Days == 0 {
		a.summon(&t, due)
	}
	return err
}

// summon tells the players of live games, who may have wandered off between rounds.
func (a *App) summon(t *store.Tournament, due []tournament.Fixture) {
	for _, f := range due {
		for seat, e := range f.Seats {
			a.notify(notice{
				Title: fmt.Sprintf("%s: round %d", t.Name, len(t.Rounds)), Body: "Your game against " + f.Seats[1-seat].Name + " is ready.",
				Path: "/g/" + f.ID, Topic: t.ID, to: e.Owner, lasts: table.Grace,
			})
		}
	}
}

func controlOf(terms store.Terms) *table.Control {
	return &table.Control{Seconds: terms.Seconds, Increment: terms.Increment, Days: terms.Days}
}

// changeRound makes a change, and then gives the outcome, if any, to each game of the
// round that is still unplayed. A game that escapes this ends in time anyway.
func (a *App) changeRound(ctx context.Context, id string, change func(*store.Tournament) error, outcome func(tournament.Fixture) *game.Outcome) error {
	var now *store.Tournament
	if err := a.club.ChangeTournament(ctx, id, func(t *store.Tournament) error { now = t; return change(t) }); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	for f := range tournament.Fixtures(now) {
		if ending := outcome(f); f.Playing() && ending != nil {
			_ = a.atTable(ctx, f.ID, func(t *table.Table) error { return t.EndUnplayed(ending) })
		}
	}
	return a.stepTournament(ctx, id, nil)
}

// endStalledGames charges nobody for the time that the server was down.
func (a *App) endStalledGames(ctx context.Context) error {
	if !a.hall.Steady() {
		return nil
	}
	ids, err := a.club.IdleTournamentGames(ctx, a.now().Add(-table.Grace))
	for _, id := range ids {
		err = errors.Join(err, a.atTable(ctx, id, (*table.Table).EndIfStalled))
	}
	return err
}

// atTable passes over a game that another process runs.
func (a *App) atTable(ctx context.Context, id string, act func(*table.Table) error) error {
	t, err := a.hall.Open(ctx, id)
	if errors.Is(err, store.ErrLeased) {
		return nil
	} else if err != nil {
		return err
	}
	defer t.Close()
	return act(t)
}
