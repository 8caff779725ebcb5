package app

import (
	"context"

	"parlor/internal/app/layouts"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// Start says how a game begins. Every field is optional.
type Start struct {
	// Level and Map name a layout that the caller has, by a game's word for one.
	Level string `json:"level,omitempty"`
	Map   string `json:"map,omitempty"`
	// Layout is one that need not be saved, as when an editor test-plays.
	Layout   *layouts.Entry `json:"layout,omitempty"`
	Position string         `json:"position,omitempty"`
	// Variant is one of the game's variants. Crew is another name for it.
	Variant string `json:"variant,omitempty"`
	Crew    string `json:"crew,omitempty"`
}

// StartAs is the Start that gives a set-up.
func StartAs(setup game.Setup) Start {
	start := Start{Position: setup.Position, Variant: setup.Variant}
	if setup.Layout.Data != "" {
		start.Layout = &layouts.Entry{Layout: setup.Layout}
	}
	return start
}

// setup finds the game, and the layout, that a request names.
func (a *App) setup(ctx context.Context, caller Caller, name string, start Start) (box.Box, game.Setup, error) {
	b, err := a.boxes.Find(name)
	if err != nil {
		return b, game.Setup{}, invalid(err, "no_such_game")
	}
	setup, err := a.library(caller, b.Game).Setup(ctx, layouts.Choice{
		Names:  map[string]string{"level": start.Level, "map": start.Map},
		Layout: start.Layout, Position: start.Position,
		Variants: map[string]string{"variant": start.Variant, "crew": start.Crew},
	})
	return b, setup, invalid(err, "bad_setup")
}

// NewGame asks for a game.
type NewGame struct {
	Game string `json:"game"`
	// Seats are each "human", "friend" (filled by invitation), "team" or an opponent.
	Seats []string `json:"seats" jsonschema:"minItems=2,maxItems=2"`
	// Names are what the people in those seats are called.
	Names []string `json:"names,omitempty"`
	// Roles says who plays each piece of a team: "human", "friend" or "computer".
	Roles map[string]string `json:"roles,omitempty"`
	Start
	// Moves are already made when play begins, as in "try again from here".
	Moves []string       `json:"moves,omitempty"`
	Seed  *uint64        `json:"seed,omitempty"`
	Clock *table.Control `json:"clock,omitempty"`
	// Trial is an editor's test play. It is on no list, and ends the one before.
	Trial bool `json:"trial,omitempty"`
}

// Seating gives the caller their seats at a game.
type Seating struct {
	ID string `json:"id"`
	// Tokens has a token for each of the caller's seats, and null for others.
	Tokens [2]*string `json:"tokens"`
	// Invite is the secret that takes the friend's seat, while it is free.
	Invite string `json:"invite,omitempty"`
	// Invites are the host's at a game with a team: one for each place that is free.
	Invites []table.Invitation `json:"invites,omitempty"`
}

func seated(given table.Seating, err error) (Seating, error) {
	seating := Seating{ID: given.ID, Invite: given.Invite, Invites: given.Invites}
	for seat, token := range given.Tokens {
		if token != "" {
			seating.Tokens[seat] = &token
		}
	}
	return seating, err
}

// Holding is the caller with a seating's tokens.
func (c Caller) Holding(seating Seating) Caller {
	c.Tokens = nil
	for _, token := range seating.Tokens {
		if token != nil {
			c.Tokens = append(c.Tokens, *token)
		}
	}
	return c
}

// Create starts a game.
func (a *App) Create(ctx context.Context, caller Caller, asked NewGame) (Seating, error) {
	plan, err := a.plan(ctx, caller, asked)
	if err != nil {
		return Seating{}, err
	}
	return a.begin(ctx, caller, plan)
}

func (a *App) begin(ctx context.Context, caller Caller, plan table.Plan) (Seating, error) {
	if err := a.nameHost(ctx, &plan); err != nil {
		return Seating{}, err
	}
	t, seating, err := a.hall.Create(ctx, plan, a.admission(ctx, caller))
	if err != nil {
		return Seating{}, err
	}
	t.Close()
	if plan.Origin == store.Trial {
		a.dropTrials(ctx, caller, plan.Game, seating.ID)
	}
	return seated(seating, nil)
}

func (a *App) plan(ctx context.Context, caller Caller, asked NewGame) (table.Plan, error) {
	plan := table.Plan{Owner: caller.Owner, Roles: asked.Roles, Moves: asked.Moves, Seed: asked.Seed, Clock: asked.Clock}
	switch {
	case len(asked.Seats) != len(plan.Players):
		return plan, badField("seats", `"seats" names two players, such as ["human", "random"], not %d`, len(asked.Seats))
	case len(asked.Names) > len(plan.Names):
		return plan, badField("names", `"names" has at most two names, not %d`, len(asked.Names))
	case asked.Seed != nil && a.policy.NoSeeds:
		return plan, badField("seed", `a shared server takes no "seed", since it would foretell chance`)
	case asked.Trial:
		plan.Origin = store.Trial
	}
	copy(plan.Players[:], asked.Seats)
	copy(plan.Names[:], asked.Names)
	b, setup, err := a.setup(ctx, caller, asked.Game, asked.Start)
	if err == nil {
		plan.Game, plan.Setup = b.Info().Name, setup
	}
	return plan, err
}

func badField(field, format string, args ...any) error {
	return problem.New(problem.Invalid, "bad_field", format, args...).With(problem.Facts{Field: field})
}

// dropTrials deletes all but one of the caller's trials of a game. One that
// stays is dropped with the next.
func (a *App) dropTrials(ctx context.Context, caller Caller, gameName, keep string) {
	trials, _ := a.store.List(ctx, store.Query{Owner: caller.Owner, Game: gameName, Trials: true})
	for _, trial := range trials {
		if trial.ID != keep {
			_ = a.Delete(ctx, caller, trial.ID)
		}
	}
}

// Tokens gives an owner new tokens for their seats. A stranger gets none.
func (a *App) Tokens(ctx context.Context, caller Caller, id string) (Seating, error) {
	t, err := a.hall.Open(ctx, id)
	if err != nil {
		return Seating{}, err
	}
	defer t.Close()
	return seated(t.Seating(ctx, caller.Owner))
}

// Join asks for a friend's seat.
type Join struct {
	Invite string `json:"invite"`
	Name   string `json:"name,omitempty"`
}

// Join gives the friend's seat to the first who brings its invitation.
func (a *App) Join(ctx context.Context, caller Caller, id string, asked Join) (Seating, error) {
	t, err := a.hall.Open(ctx, id)
	if err != nil {
		return Seating{}, err
	}
	defer t.Close()
	name, err := a.guestName(ctx, caller, t, asked.Name)
	if err != nil {
		return Seating{}, err
	}
	return seated(t.Join(ctx, caller.Owner, asked.Invite, name, a.admission(ctx, caller)))
}

// Delete takes a game off the caller's list. To walk out on a friend is to resign.
func (a *App) Delete(ctx context.Context, caller Caller, id string) error {
	a.judgeFirst(ctx, caller.Owner, id)
	return a.hall.Delete(ctx, caller.Owner, id)
}
