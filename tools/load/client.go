package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/server"
)

// errWrong is a bad answer from the server, as against no answer at all.
var errWrong = errors.New("a wrong answer")

// view is the little of a snapshot that a player at random needs.
type view struct {
	Rev     int           `json:"rev"`
	Turn    game.Seat     `json:"turn"`
	Moves   []string      `json:"moves"`
	Outcome *game.Outcome `json:"outcome"`
}

type client struct {
	address string
	http    *http.Client
}

func newClient(server *process, games int) client {
	return client{server.address, &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: games}}}
}

// call posts a body, or gets if there is none. It drops the answer if into is nil.
func (c client) call(ctx context.Context, path string, token *string, body, into any) error {
	method, sent := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		sent, _ = json.Marshal(body) // The API's types are all JSON.
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://"+c.address+"/api/games"+path, bytes.NewReader(sent))
	if err != nil {
		return err
	}
	request.Header["Idempotency-Key"] = nil // Lets Go try again if an idle connection has just closed.
	if token != nil {
		request.Header.Set("Authorization", "Bearer "+*token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if into == nil && response.StatusCode < http.StatusBadRequest {
		_, err := io.Copy(io.Discard, response.Body)
		return err
	}
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("%w to %s %s: %s", errWrong, method, path, bytes.TrimSpace(answer))
	}
	return json.Unmarshal(answer, into)
}

func (c client) move(ctx context.Context, seating app.Seating, at view, move string, into any) error {
	return c.call(ctx, "/"+seating.ID+"/moves", seating.Tokens[at.Turn], server.Move{Rev: &at.Rev, Move: move}, into)
}
