package app

import (
	"context"
	"errors"

	"parlor/internal/app/table"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// ErrNeedsServer refuses, in a browser's own Parlor, whatever needs another person.
var ErrNeedsServer = problem.New(problem.Forbidden, "needs_server", "playing with people elsewhere needs a Parlor with a server, and this one runs in your browser alone")

// admission is how a table makes a game, or seats a guest, for the caller.
func (a *App) admission(ctx context.Context, caller Caller) table.Admission {
	return func(g store.Game, keep func() error) error {
		if err := a.heavy(caller); err != nil {
			return err
		}
		if err := a.inGoodStanding(ctx, g); err != nil {
			return err
		}
		return a.admit(ctx, caller, []store.Game{g}, keep)
	}
}

// admit is the one way by which games get on anybody's list: started, imported,
// rematched or joined. If all of them may, it calls keep to store them.
func (a *App) admit(ctx context.Context, caller Caller, games []store.Game, keep func() error) error {
	for _, g := range games {
		if err := a.policy.allows(g); err != nil {
			return err
		}
	}
	if !a.policy.Visitors {
		return keep()
	}
	done, err := a.takeTurn(ctx, "admitting", &a.admitting)
	if err != nil {
		return err
	}
	defer done()
	gains, err := a.gains(ctx, games)
	if err != nil {
		return err
	}
	for owner, gain := range gains {
		if err := a.hasRoom(ctx, owner, gain); errors.Is(err, problem.TooMany) && len(gains) > 1 && owner != caller.Owner {
			return problem.Of(err).Saying("one of you has no room for another game: %w", err)
		} else if err != nil {
			return err
		}
	}
	for owner, gain := range gains {
		if err := a.makeRoom(ctx, caller, owner, gain.bytes); err != nil {
			return err
		}
	}
	return keep()
}

// allows is the part of admission that depends on the game alone.
func (p Policy) allows(g store.Game) error {
	if p.PeopleOnly && g.Seats[0].Kind == store.Computer && g.Seats[1].Kind == store.Computer {
		return problem.New(problem.Invalid, "no_person", "on a shared server, one of the seats must be %q", table.Human).With(problem.Facts{Field: "seats"})
	}
	if p.NoFriends && g.Outcome == nil && (g.Seats[0].Kind == store.Remote || g.Seats[1].Kind == store.Remote) {
		return ErrNeedsServer
	}
	if p.StrictImports {
		return table.CheckLimits(g)
	}
	return nil
}

// gain is what would be added to a visitor's list.
type gain struct{ games, unfinished, bytes int }

func (a *App) gains(ctx context.Context, games []store.Game) (map[store.Owner]gain, error) {
	gains := map[store.Owner]gain{}
	for _, g := range games {
		if event, _ := g.Origin.Club(); event != "" {
			continue // A tournament has limits of its own, and one full list must not hold up a round.
		}
		for _, owner := range g.Owners() {
			if !a.visiting(owner) {
				continue
			}
			// A host has the game already when their guest joins it.
			if has, err := a.store.Owns(ctx, owner, g.ID); err != nil {
				return nil, err
			} else if !has {
				gains[owner] = gains[owner].plus(g)
			}
		}
	}
	return gains, nil
}

func (total gain) plus(g store.Game) gain {
	const perGame, perMove = 500, 30 // Roughly what a store adds to their text.
	total.games++
	if g.Outcome == nil {
		total.unfinished++
	}
	total.bytes += perGame + len(g.Setup.Layout.Data) + len(g.Annotations) + perMove*len(g.Moves)
	for name, value := range g.Tags {
		total.bytes += len(name) + len(value)
	}
	return total
}

// The codes of an owner's limits.
const tooManyGames, tooManyUnfinished = "too_many_games", "too_many_unfinished"

func (a *App) hasRoom(ctx context.Context, owner store.Owner, more gain) error {
	saved, unfinished, err := a.store.Count(ctx, owner)
	switch {
	case err != nil:
		return err
	case more.unfinished > 0 && past(unfinished+more.unfinished, a.policy.OpenGames):
		return tooMany(tooManyUnfinished, "the limit is %g unfinished games: finish or delete some", a.policy.OpenGames)
	case past(saved+more.games, a.policy.SavedGames):
		return tooMany(tooManyGames, "the limit is %g saved games: delete some", a.policy.SavedGames)
	}
	return nil
}
