package server

import (
	"errors"
	"net/http"

	"parlor/internal/api"
	"parlor/internal/app/shelf"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
)

func (c *call) createGame(asked api.NewGame) (api.Seating, error) {
	plan, err := c.plan(asked)
	if err != nil {
		return api.Seating{}, err
	}
	if err := c.roomFor(1, 1); err != nil {
		return api.Seating{}, err
	}
	t, seating, err := c.options.Hall.Create(c.ctx(), plan, func(_ store.Game, keep func() error) error { return keep() })
	if err != nil {
		return api.Seating{}, err
	}
	t.Close()
	c.w.Header().Set("Location", "/api/games/"+seating.ID)
	return seated(seating, nil)
}

func (c *call) plan(asked api.NewGame) (plan table.Plan, err error) {
	invalid := func(format string, args ...any) (table.Plan, error) {
		return plan, problemf(http.StatusUnprocessableEntity, format, args...)
	}
	switch {
	case len(asked.Seats) != len(plan.Players):
		return invalid(`"seats" names two players, such as ["human", "random"], not %d`, len(asked.Seats))
	case len(asked.Names) > len(plan.Names):
		return invalid(`"names" has at most two names, not %d`, len(asked.Names))
	case c.shared() && asked.Seed != nil:
		return invalid(`a shared server takes no "seed", since it would foretell chance`)
	case c.shared() && asked.Seats[game.First] != table.Human && asked.Seats[game.Second] != table.Human:
		return invalid("on a shared server, one of the seats must be %q", table.Human)
	}
	plan = table.Plan{Owner: c.owner(), Game: asked.Game, Moves: asked.Moves, Seed: asked.Seed, Clock: asked.Clock}
	copy(plan.Players[:], asked.Seats)
	copy(plan.Names[:], asked.Names)
	_, plan.Setup, err = c.setup(asked.Game, asked.Start)
	return plan, err
}

// setup finds the game, and the level or map, that a request's body names.
func (c *call) setup(name string, start api.Start) (game.Game, game.Setup, error) {
	box, err := c.options.Games.Games().Find(name)
	if err != nil {
		return box, game.Setup{}, problemf(http.StatusUnprocessableEntity, "%.200v", err)
	}
	setup, err := c.shelfOf(box).Setup(c.ctx(), start)
	if errors.Is(err, shelf.ErrRefused) {
		// A level that is not found is a fault in the body, not in the address.
		err = problemf(http.StatusUnprocessableEntity, "%v", err)
	}
	return box, setup, err
}

func (c *call) show(asked api.Show) (api.Replay, error) {
	box, setup, err := c.setup(asked.Game, asked.Start)
	if err != nil {
		return api.Replay{}, err
	}
	viewer := game.Referee
	if asked.Seat != nil {
		viewer = *asked.Seat
	}
	playback, err := table.Show(box, setup, asked.Moves, viewer)
	return api.Replay(playback), err
}

func (c *call) listGames(nothing) (api.Games, error) {
	saved, err := c.options.Store.List(c.ctx(), store.Query{Owner: c.owner()})
	return api.Games{Games: summarise(saved, c.owner())}, err
}

func summarise(saved []store.Game, owner store.Owner) []api.Summary {
	summaries := make([]api.Summary, len(saved))
	for i, g := range saved {
		summaries[i] = api.Summary{
			ID: g.ID, Game: g.Game, Layout: g.Setup.Layout.Name, Variant: g.Setup.Variant,
			Seats: table.SeatViews(g.Seats), Mine: table.SeatsOf(g.Seats, owner),
			Plies: g.Plies, Outcome: g.Outcome, Updated: g.Updated,
		}
	}
	return summaries
}

func (c *call) deleteGame(nothing) (nothing, error) {
	return nothing{}, c.options.Hall.Delete(c.ctx(), c.owner(), c.r.PathValue("id"))
}

func (c *call) tokens(nothing) (api.Seating, error) {
	t, err := c.open()
	if err != nil {
		return api.Seating{}, err
	}
	return seated(t.Seating(c.ctx(), c.owner()))
}

func (c *call) join(asked api.Join) (api.Seating, error) {
	t, err := c.open()
	if err != nil {
		return api.Seating{}, err
	}
	return seated(t.Join(c.ctx(), c.owner(), asked.Invite, asked.Name, func(_ store.Game, keep func() error) error { return keep() }))
}

func (c *call) rematch(nothing) (api.Seating, error) {
	t, seat, err := c.sit(c.open)
	// A rematch that friends have agreed already exists.
	if err == nil && t.Snapshot(seat).Rematch == "" {
		err = c.roomFor(1, 1)
	}
	if err != nil {
		return api.Seating{}, err
	}
	return seated(t.Rematch(c.ctx(), c.owner(), seat, func(_ store.Game, keep func() error) error { return keep() }))
}

func seated(seating table.Seating, err error) (api.Seating, error) {
	answer := api.Seating{ID: seating.ID, Invite: seating.Invite}
	for seat, token := range seating.Tokens {
		if token != "" {
			answer.Tokens[seat] = &token
		}
	}
	return answer, err
}
