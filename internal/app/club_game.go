package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/app/club/rating"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

var errRatedSetup = problem.New(problem.Invalid, "not_for_rating", "a rated game begins at the start of a board that comes with Parlor").
	With(problem.Facts{Field: "rated"})

// clubGame asks for a game between two members.
type clubGame struct {
	Game  string
	Setup game.Setup
	Clock *table.Control
	Rated bool
	// Event is the id of the tournament that it is part of, if any.
	Event string
	// Players are by seat.
	Players [2]store.Member
}

// arrange makes games between members and, if all are admitted, hands them to
// keep, which stores them in one write with whatever makes it happen only once.
func (a *App) arrange(ctx context.Context, caller Caller, asked []clubGame, keep func([]store.Game) error) (err error) {
	games := make([]store.Game, len(asked))
	for i, g := range asked {
		if games[i], err = a.draftClubGame(ctx, g); err != nil {
			return err
		}
	}
	if err := a.admit(ctx, caller, games, func() error { return keep(games) }); err != nil {
		return err
	}
	for _, g := range games {
		a.notifyTurn(g)
	}
	return nil
}

func (a *App) draftClubGame(ctx context.Context, g clubGame) (store.Game, error) {
	return a.hall.Arrange(ctx, table.Plan{Game: g.Game, Setup: g.Setup, Clock: g.Clock, Origin: store.InClub(g.Rated, g.Event)}, g.Players)
}

// rehearse refuses now whatever would be refused when a game on these terms is made.
func (a *App) rehearse(ctx context.Context, b box.Box, setup game.Setup, clock *table.Control, rated bool) (store.Game, error) {
	if rated && !fitForRating(b, setup) {
		return store.Game{}, errRatedSetup
	}
	g, err := a.draftClubGame(ctx, clubGame{Game: b.Info().Name, Setup: setup, Clock: clock})
	if err == nil && g.Outcome != nil {
		err = badField("position", "the game is already over in that position")
	}
	return g, err
}

// fitForRating keeps a board that one player has made, or studied alone, out of the ratings.
func fitForRating(b box.Box, setup game.Setup) bool {
	return setup.Position == "" && (b.Layouts == nil || slices.ContainsFunc(b.Layouts.Shipped(), func(shipped game.Layout) bool {
		return shipped.Name == setup.Layout.Name && shipped.Data == setup.Layout.Data
	}))
}

// inGoodStanding refuses the rematch of a club game once either member has been suspended.
func (a *App) inGoodStanding(ctx context.Context, g store.Game) error {
	if _, inClub := g.Origin.Club(); !inClub {
		return nil
	}
	for _, seat := range g.Seats {
		if _, err := a.member(ctx, Caller{Owner: seat.Owner}); errors.Is(err, ErrSuspended) {
			return ErrSuspended.Saying("%s cannot play in the club just now", seat.Name)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// ClubGame is a game between two members. It holds no secret.
type ClubGame struct {
	ID    string `json:"id"`
	Game  string `json:"game"`
	Rated bool   `json:"rated"`
	// Live is unset in a slow game.
	Live bool `json:"live"`
	// Tournament is the id of the one that it is part of.
	Tournament string `json:"tournament,omitempty"`
	// Sides are by seat.
	Sides [2]ClubSide `json:"sides"`
	Began time.Time   `json:"began"`
	Ended time.Time   `json:"ended,omitzero"`
	// Deleted is set once neither member keeps its moves.
	Deleted bool `json:"deleted,omitempty"`
}

// ClubSide is one member's part in a game.
type ClubSide struct {
	// Member is missing if they have left the club.
	Member Person `json:"member,omitzero"`
	// Rating is theirs as it now stands. It is left out of lists.
	Rating *rating.MemberRating `json:"rating,omitempty"`
	// Points are 1, 0.5 or 0, once the game is over.
	Points *float64 `json:"points,omitempty"`
	// Before and After are the member's rating, once the game has been rated.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
}

func showClubGame(g store.ClubGame) ClubGame {
	shown := ClubGame{ID: g.ID, Game: g.Game, Rated: g.Rated, Live: g.Live, Tournament: g.Event, Began: g.Created, Ended: g.Ended, Deleted: g.Deleted}
	for seat, points := range [2]float64{g.Points, 1 - g.Points} {
		side := &shown.Sides[seat]
		if side.Member = g.Players[seat]; !g.Ended.IsZero() {
			side.Points = &points
		}
		if g.Changes != nil {
			side.Before, side.After = rating.Whole(g.Changes[seat].Before), rating.Whole(g.Changes[seat].After)
		}
	}
	return shown
}

// showAll is never nil.
func showAll[Stored, Shown any](stored []Stored, show func(Stored) Shown) []Shown {
	shown := make([]Shown, len(stored))
	for i, one := range stored {
		shown[i] = show(one)
	}
	return shown
}

// ClubGame says who plays a game between members, and what it did to their ratings.
func (a *App) ClubGame(ctx context.Context, caller Caller, id string) (ClubGame, error) {
	if _, err := a.onlooker(ctx, caller); err != nil {
		return ClubGame{}, err
	}
	a.rateEnded(ctx)
	g, err := a.club.ClubGame(ctx, id)
	if err != nil {
		return ClubGame{}, err
	}
	shown := showClubGame(g)
	ratings, err := a.ratingsOf(ctx, g.Players[game.First].ID, g.Players[game.Second].ID)
	for seat, player := range g.Players {
		if player.ID != "" {
			shown.Sides[seat].Rating = new(ratings[player.ID][g.Game])
		}
	}
	return shown, err
}

// CallOff deletes a live game between members to which the other has not come.
func (v *Visit) CallOff(ctx context.Context) error { return v.table.CallOff(ctx, v.seat()) }
