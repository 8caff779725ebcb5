package client

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/problem"
)

func gameRoute(id string) string { return "/api/games/" + url.PathEscape(id) }

func tokensOf(seating app.Seating) []string { return app.Caller{}.Holding(seating).Tokens }

func seatsOf(seating app.Seating) []game.Seat {
	return slices.DeleteFunc(game.BothSeats(), func(seat game.Seat) bool { return seating.Tokens[seat] == nil })
}

// Muted reports whether the owner's settings hide table talk. If they cannot be read, they do not.
func (c *Client) Muted(ctx context.Context) bool {
	settings, _ := ask[struct {
		Muted bool `json:"talk.muted"`
	}](ctx, c, http.MethodGet, "/api/settings", "", nil)
	return settings.Muted
}

// Seats are this device's at a game: the one that it has kept, the one that an
// invitation offers, or its owner's. With none it can still watch.
func (c *Client) Seats(ctx context.Context, id string, join app.Join) (app.Seating, error) {
	kept, err := c.keys.seat(id)
	if err != nil {
		return kept, err
	}
	token := ""
	if tokens := tokensOf(kept); len(tokens) > 0 {
		token = tokens[0]
	}
	// This also fetches a cookie, by which a seat can be had again if the answer to a join is lost.
	switch _, err = ask[table.Snapshot](ctx, c, http.MethodGet, gameRoute(id), token, nil); {
	case err == nil && token != "":
		return kept, nil
	case err != nil && !errors.Is(err, problem.Unidentified):
		return app.Seating{}, err
	case join.Invite == "":
		return ask[app.Seating](ctx, c, http.MethodPost, gameRoute(id)+"/tokens", "", nil)
	}
	seating, err := ask[app.Seating](ctx, c, http.MethodPost, gameRoute(id)+"/join", "", join)
	if err != nil {
		return seating, err
	}
	return seating, c.keys.keepSeat(seating)
}
