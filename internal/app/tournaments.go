package app

import (
	"cmp"
	"context"
	"errors"
	"unicode/utf8"

	"parlor/internal/app/club/tournament"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/pairing"
	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	// mostTournaments is how many that are not over one member can have made.
	mostTournaments = 5
	// mostListedTournaments bounds the club's list.
	mostListedTournaments = 100
	defaultRounds         = 5
)

var errNotOrganiser = problem.New(problem.Forbidden, "not_organiser", "only the tournament's maker or the club's host can do that")

// NewTournament asks for a tournament.
type NewTournament struct {
	Name string `json:"name"`
	Game string `json:"game"`
	Start
	// Format is a Swiss unless it says otherwise.
	Format pairing.Format `json:"format,omitempty" jsonschema:"enum=swiss,enum=round-robin"`
	// Rounds are a Swiss's: five unless it says otherwise.
	Rounds int `json:"rounds,omitempty"`
	// Clock is needed, so that every round ends.
	Clock *table.Control `json:"clock"`
	Rated bool           `json:"rated,omitempty"`
}

// MakeTournament opens a tournament for members to join. Its maker need not play.
func (a *App) MakeTournament(ctx context.Context, caller Caller, asked NewTournament) (Tournament, error) {
	maker, err := a.member(ctx, caller)
	if err != nil {
		return Tournament{}, err
	}
	t := store.Tournament{Billing: store.Billing{ID: store.NewID(), Maker: maker.Person, Phase: store.Gathering, Created: a.now()}}
	if t.Name, err = tournamentName(asked.Name); err != nil {
		return Tournament{}, err
	}
	if t.Terms, err = a.terms(ctx, caller, asked); err != nil {
		return Tournament{}, err
	}
	const tournamentBytes = 2000
	if err := cmp.Or(a.heavy(caller), a.makeRoom(ctx, caller, caller.Owner, tournamentBytes+len(t.Terms.Setup.Layout.Data))); err != nil {
		return Tournament{}, err
	}
	if err = a.club.AddTournament(ctx, t, mostTournaments); errors.Is(err, store.ErrManyTournaments) {
		err = tooMany(store.ErrManyTournaments.Code, "the limit is %g tournaments of yours at a time: finish or cancel one", mostTournaments)
	}
	return a.changed(ctx, caller, t.ID, err)
}

func tournamentName(asked string) (string, error) {
	name, err := table.PlainName(asked)
	if err != nil || name == "" {
		return "", badField("name", "a tournament's name has from 1 to %d characters, not %d", table.MaxName, utf8.RuneCountInString(name))
	}
	return name, nil
}

func (a *App) terms(ctx context.Context, caller Caller, asked NewTournament) (terms store.Terms, err error) {
	format, rounds := cmp.Or(asked.Format, pairing.Swiss), asked.Rounds
	if format == pairing.Swiss {
		rounds = cmp.Or(rounds, defaultRounds)
	}
	b, setup, err := a.setup(ctx, caller, asked.Game, asked.Start)
	switch {
	case err != nil:
		return terms, err
	case format != pairing.Swiss && format != pairing.RoundRobin:
		return terms, badField("format", `"format" is %q or %q, not %.40q`, pairing.Swiss, pairing.RoundRobin, format)
	case format == pairing.RoundRobin && rounds != 0:
		return terms, badField("rounds", `a round robin takes no "rounds": it lasts until all have met`)
	case rounds < 0 || rounds > pairing.MaxSwissRounds:
		return terms, badField("rounds", "a Swiss has from 1 to %d rounds, not %d", pairing.MaxSwissRounds, rounds)
	case asked.Clock == nil:
		return terms, badField("clock", `a tournament needs a "clock", so that every round ends`)
	}
	g, err := a.rehearse(ctx, b, setup, asked.Clock, asked.Rated)
	if err != nil {
		return terms, err
	}
	terms = store.Terms{
		Game: g.Game, Setup: setup, Format: string(format), Rounds: rounds, GamesEach: 1, Rated: asked.Rated,
		Seconds: g.Allowance.Seconds(), Increment: g.Increment.Seconds(), Days: g.Days,
	}
	if b.Info().Asymmetric {
		terms.GamesEach = 2
	}
	return terms, nil
}

// changed answers a change with the tournament as it now stands.
func (a *App) changed(ctx context.Context, caller Caller, id string, err error) (Tournament, error) {
	if err != nil {
		return Tournament{}, err
	}
	return a.Tournament(ctx, caller, id)
}

// JoinTournament enters the caller, or brings them back after a withdrawal.
func (a *App) JoinTournament(ctx context.Context, caller Caller, id string) (Tournament, error) {
	me, err := a.member(ctx, caller)
	if err != nil {
		return Tournament{}, err
	}
	if err := a.heavy(caller); err != nil {
		return Tournament{}, err
	}
	// Its games are never refused, so there must be room for one now.
	if a.visiting(caller.Owner) {
		if err := a.hasRoom(ctx, caller.Owner, gain{games: 1, unfinished: 1}); err != nil {
			return Tournament{}, err
		}
	}
	err = a.club.ChangeTournament(ctx, id, func(t *store.Tournament) error { return tournament.Join(t, me) })
	return a.changed(ctx, caller, id, err)
}

// LeaveTournament withdraws the caller. They forfeit a game in which either player
// has yet to move, and any other is played on.
func (a *App) LeaveTournament(ctx context.Context, caller Caller, id string) (Tournament, error) {
	me, err := a.member(ctx, caller)
	if err != nil {
		return Tournament{}, err
	}
	if err := a.heavy(caller); err != nil {
		return Tournament{}, err
	}
	err = a.changeRound(ctx, id, func(t *store.Tournament) error { return tournament.Withdraw(t, me.ID) }, func(f tournament.Fixture) *game.Outcome {
		for _, seat := range game.BothSeats() {
			if f.Seats[seat].ID == me.ID {
				return game.Forfeited(seat)
			}
		}
		return nil
	})
	return a.changed(ctx, caller, id, err)
}

// StartTournament pairs the first round. To start twice is harmless.
func (a *App) StartTournament(ctx context.Context, caller Caller, id string) (Tournament, error) {
	if err := a.mayOrganise(ctx, caller, id); err != nil {
		return Tournament{}, err
	}
	err := a.stepTournament(ctx, id, func(t *store.Tournament) error {
		ratings, err := a.ratingsOf(ctx, showAll(t.Entrants, func(e store.Entrant) string { return e.ID })...)
		if err != nil {
			return err
		}
		return tournament.Start(t, func(member string) float64 { return float64(ratings[member][t.Terms.Game].Rating) })
	})
	return a.changed(ctx, caller, id, err)
}

// CancelTournament pairs no more. A game in which both have moved is played on,
// so that nobody can cancel their way out of a rated loss.
func (a *App) CancelTournament(ctx context.Context, caller Caller, id string) (Tournament, error) {
	if err := a.mayOrganise(ctx, caller, id); err != nil {
		return Tournament{}, err
	}
	err := a.changeRound(ctx, id, tournament.Cancel, func(tournament.Fixture) *game.Outcome {
		return game.Draw(game.Forfeit, "the tournament was cancelled")
	})
	return a.changed(ctx, caller, id, err)
}

func (a *App) mayOrganise(ctx context.Context, caller Caller, id string) error {
	me, err := a.member(ctx, caller)
	if err != nil && (a.club == nil || !a.isHost(caller)) {
		return err
	}
	t, err := a.club.Tournament(ctx, id)
	if err != nil {
		return err
	}
	if !a.organises(caller, me, &t) {
		return errNotOrganiser
	}
	return a.heavy(caller)
}

func (a *App) organises(caller Caller, me store.Member, t *store.Tournament) bool {
	return a.isHost(caller) || me.ID != "" && me.ID == t.Maker.ID
}
