package app

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	// mostChallenges is how many one member can have waiting.
	mostChallenges = 20
	// A challenge lasts so long, to a live game and to a slow one.
	liveChallengeLasts, slowChallengeLasts = 20 * time.Minute, 7 * day
)

var (
	errOwnChallenge    = problem.New(problem.Forbidden, "own_challenge", "you cannot play yourself: this challenge is for somebody else to accept")
	errOthersChallenge = problem.New(problem.Forbidden, "not_your_challenge", "that challenge is to another member")
)

// NewChallenge offers a game to another member.
type NewChallenge struct {
	Game string `json:"game"`
	// To is a member's id. Without it, anyone may accept.
	To    string `json:"to,omitempty"`
	Rated bool   `json:"rated,omitempty"`
	Start
	Clock *table.Control `json:"clock,omitempty"`
	// Seat is the challenger's. Without it, chance decides.
	Seat *game.Seat `json:"seat,omitempty"`
}

// Challenge is a game on offer.
type Challenge struct {
	ID   string `json:"id"`
	From Person `json:"from"`
	// To is missing in an open challenge.
	To    Person `json:"to,omitzero"`
	Game  string `json:"game"`
	Rated bool   `json:"rated"`
	// Layout is the name of the level or map.
	Layout   string         `json:"layout,omitempty"`
	Position string         `json:"position,omitempty"`
	Variant  string         `json:"variant,omitempty"`
	Clock    *table.Control `json:"clock,omitempty"`
	// Seat is the challenger's, unless chance decides.
	Seat *game.Seat `json:"seat,omitempty"`
	// Declined is shown to the challenger until they withdraw it, or it expires.
	Declined bool      `json:"declined,omitempty"`
	Expires  time.Time `json:"expires"`
}

func showChallenge(c store.Challenge) Challenge {
	return Challenge{
		ID: c.ID, From: c.From, To: c.To, Game: c.Game, Rated: c.Rated,
		Layout: c.Setup.Layout.Name, Position: c.Setup.Position, Variant: c.Setup.Variant,
		Clock: clockOf(c), Seat: c.Seat, Declined: c.Declined, Expires: c.Expires,
	}
}

func clockOf(c store.Challenge) *table.Control {
	return table.ControlOf(&store.Game{Allowance: c.Allowance, Increment: c.Increment, Days: c.Days})
}

// Challenge offers a game to one member, or to any.
func (a *App) Challenge(ctx context.Context, caller Caller, asked NewChallenge) (Challenge, error) {
	from, err := a.member(ctx, caller)
	if err != nil {
		return Challenge{}, err
	}
	c, err := a.draftChallenge(ctx, caller, from, asked)
	if err != nil {
		return Challenge{}, err
	}
	if err := a.mayChallenge(ctx, caller, c); err != nil {
		return Challenge{}, err
	}
	if err := a.club.AddChallenge(ctx, c, mostChallenges); errors.Is(err, store.ErrTooManyChallenges) {
		return Challenge{}, tooMany(store.ErrTooManyChallenges.Code, "the limit is %g challenges waiting: withdraw one", mostChallenges)
	} else if err != nil {
		return Challenge{}, err
	}
	a.see(ctx, from.ID)
	a.notifyChallenge(ctx, c)
	return showChallenge(c), nil
}

func (a *App) draftChallenge(ctx context.Context, caller Caller, from store.Member, asked NewChallenge) (c store.Challenge, err error) {
	switch {
	case asked.Seat != nil && !asked.Seat.Plays():
		return c, badField("seat", `"seat" is 0 or 1, not %d`, *asked.Seat)
	case asked.To == from.ID:
		return c, badField("to", "you cannot challenge yourself")
	}
	b, setup, err := a.setup(ctx, caller, asked.Game, asked.Start)
	if err != nil {
		return c, err
	}
	g, err := a.rehearse(ctx, b, setup, asked.Clock, asked.Rated)
	if err != nil {
		return c, err
	}
	c = store.Challenge{
		ID: store.NewID(), From: from.Person, Game: g.Game, Setup: setup, Rated: asked.Rated, Seat: asked.Seat,
		Allowance: g.Allowance, Increment: g.Increment, Days: g.Days, Created: g.Created, Expires: g.Created.Add(liveChallengeLasts),
	}
	if c.Days > 0 {
		c.Expires = c.Created.Add(slowChallengeLasts)
	}
	if asked.To == "" {
		return c, nil
	}
	to, err := a.club.MemberByID(ctx, asked.To)
	if err == nil && to.Suspended {
		return c, badField("to", "%s cannot play just now", to.Name)
	}
	c.To = to.Person
	return c, err
}

// mayChallenge counts a challenge against its maker's limits, as its game will be.
func (a *App) mayChallenge(ctx context.Context, caller Caller, c store.Challenge) error {
	if err := a.heavy(caller); err != nil || !a.visiting(caller.Owner) {
		return err
	}
	if err := a.hasRoom(ctx, caller.Owner, gain{games: 1, unfinished: 1}); err != nil {
		return err
	}
	return a.makeRoom(ctx, caller, caller.Owner, len(c.Setup.Layout.Data))
}

// Accepted names the game that a challenge became.
type Accepted struct {
	ID string `json:"id"`
}

// Accept makes a challenge's game, for the first who asks. Each player then gets
// their own token, and no live clock runs until both have come to the table.
func (a *App) Accept(ctx context.Context, caller Caller, id string) (accepted Accepted, err error) {
	me, err := a.member(ctx, caller)
	if err != nil {
		return accepted, err
	}
	c, err := a.club.Challenge(ctx, id, a.now())
	switch {
	case err != nil:
		return accepted, err
	case c.From.ID == me.ID:
		return accepted, errOwnChallenge
	case c.To.ID != "" && c.To.ID != me.ID:
		return accepted, errOthersChallenge
	}
	challenger, err := a.club.MemberByID(ctx, c.From.ID)
	if err != nil {
		return accepted, err
	}
	if err := a.heavy(caller); err != nil {
		return accepted, err
	}
	seat := game.Seat(rand.IntN(2))
	if c.Seat != nil {
		seat = *c.Seat
	}
	asked := clubGame{Game: c.Game, Setup: c.Setup, Clock: clockOf(c), Rated: c.Rated}
	asked.Players[seat], asked.Players[seat.Other()] = challenger, me
	err = a.arrange(ctx, caller, []clubGame{asked}, func(games []store.Game) error {
		accepted.ID = games[0].ID
		return a.club.AcceptChallenge(ctx, id, games[0])
	})
	return accepted, err
}

// DropChallenge withdraws the caller's challenge, or declines one to them.
func (a *App) DropChallenge(ctx context.Context, caller Caller, id string) error {
	me, err := a.member(ctx, caller)
	if err != nil {
		return err
	}
	return a.club.DropChallenge(ctx, id, me.ID)
}
