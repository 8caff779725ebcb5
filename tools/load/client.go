package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"parlor/internal/app"
	api "parlor/internal/client"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/server"
)

// errWrong is a bad answer from the server, as against none at all, or "try again".
var errWrong = errors.New("a wrong answer")

// view is the little of a snapshot that a player at random needs.
type view struct {
	Rev     int           `json:"rev"`
	Turn    game.Seat     `json:"turn"`
	Moves   []string      `json:"moves"`
	Outcome *game.Outcome `json:"outcome"`
}

// client decodes less than the terminal does, and never sends a move again by itself.
type client struct {
	url     *url.URL
	api     *api.Client
	dialler *http.Client
}

func newClient(parlor *cluster, games int) client {
	return client{
		url:     parlor.url(),
		api:     api.New(parlor.url(), api.Options{Transport: parlor.dealer(&http.Transport{MaxIdleConnsPerHost: games})}),
		dialler: &http.Client{Transport: parlor.dealer(&http.Transport{})},
	}
}

// call posts a body, or gets if there is none. It drops the answer if into is nil.
func (c client) call(ctx context.Context, path string, token *string, body, into any) error {
	method, bearer := http.MethodGet, ""
	if body != nil {
		method = http.MethodPost
	}
	if token != nil {
		bearer = *token
	}
	err := c.api.Call(ctx, method, "/api/games"+path, bearer, body, into)
	if err != nil && !errors.Is(err, problem.Unavailable) {
		err = fmt.Errorf("%w to %s %s: %w", errWrong, method, path, err)
	}
	return err
}

func (c client) move(ctx context.Context, seating app.Seating, at view, move string, into any) error {
	return c.call(ctx, "/"+seating.ID+"/moves", seating.Tokens[at.Turn], server.Move{Rev: &at.Rev, Move: move}, into)
}
