package server

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"parlor/internal/api"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
)

const (
	// pollFor is under the half minute after which proxies give up.
	pollFor = 25 * time.Second
	// writeWithin is how long an answer may take, from the request to its last byte.
	writeWithin = time.Minute
)

var errNoRev = problemf(http.StatusBadRequest, `"rev" is missing: give the rev of the view that you are answering`)

// open opens the table that the path names, until the request ends.
func (c *call) open() (t *table.Table, err error) {
	c.opened, err = c.options.Hall.Open(c.ctx(), c.r.PathValue("id"))
	return c.opened, err
}

// peek is open for a request that only reads, and needs no clock.
func (c *call) peek() (*table.Table, error) {
	return c.options.Hall.Peek(c.ctx(), c.r.PathValue("id"))
}

func (c *call) bearer() string {
	scheme, token, _ := strings.Cut(c.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// sit finds the table, and the seat of the request's token: Spectator for none.
func (c *call) sit(find func() (*table.Table, error)) (*table.Table, game.Seat, error) {
	t, err := find()
	if err != nil || c.bearer() == "" {
		return t, game.Spectator, err
	}
	seat, ok := t.Identify(c.bearer())
	if !ok {
		return nil, seat, errBadToken
	}
	return t, seat, nil
}

func (c *call) view(nothing) (table.Snapshot, error) {
	query := c.r.URL.Query()
	after, err := strconv.Atoi(query.Get("after"))
	if err != nil && query.Has("after") {
		return table.Snapshot{}, problemf(http.StatusBadRequest, "after= takes a rev, which is a whole number, not %.40q", query.Get("after"))
	}
	t, seat, err := c.sit(c.open)
	if errors.Is(err, store.ErrLeased) || statusOf(err) == http.StatusInsufficientStorage {
		// This process cannot run the game. It can still be seen, as last saved.
		query.Del("after")
		t, seat, err = c.sit(c.peek)
	}
	if err != nil {
		return table.Snapshot{}, err
	}
	if !query.Has("after") {
		return t.Snapshot(seat), nil
	}
	ctx, cancel := c.lasting(pollFor)
	defer cancel()
	return t.Await(ctx, seat, after)
}

func (c *call) replay(nothing) (api.Replay, error) {
	t, seat, err := c.sit(c.peek)
	if err != nil {
		return api.Replay{}, err
	}
	playback, err := t.Playback(seat)
	return api.Replay(playback), err
}

// act does something as the token's seat.
func (c *call) act(action func(*table.Table, game.Seat) (table.Snapshot, error)) (table.Snapshot, error) {
	t, seat, err := c.sit(c.open)
	if err != nil {
		return table.Snapshot{}, err
	}
	return action(t, seat)
}

func (c *call) move(asked api.Move) (table.Snapshot, error) {
	return c.act(func(t *table.Table, seat game.Seat) (table.Snapshot, error) {
		if asked.Rev == nil {
			return table.Snapshot{}, errNoRev
		}
		return t.Move(seat, *asked.Rev, asked.Move)
	})
}

func (c *call) undo(asked api.Undo) (table.Snapshot, error) {
	return c.act(func(t *table.Table, seat game.Seat) (table.Snapshot, error) {
		if asked.Rev == nil {
			return table.Snapshot{}, errNoRev
		}
		return t.Undo(seat, *asked.Rev)
	})
}

func (c *call) propose(asked api.Propose) (table.Snapshot, error) {
	return c.act(func(t *table.Table, seat game.Seat) (table.Snapshot, error) {
		return t.Propose(seat, asked.Kind, func(_ store.Game, keep func() error) error { return keep() })
	})
}

func (c *call) rename(asked api.Rename) (table.Snapshot, error) {
	return c.act(func(t *table.Table, seat game.Seat) (table.Snapshot, error) {
		return t.Rename(c.ctx(), seat, asked.Name)
	})
}

func (c *call) decline(nothing) (table.Snapshot, error) { return c.act((*table.Table).Decline) }
func (c *call) resign(nothing) (table.Snapshot, error)  { return c.act((*table.Table).Resign) }
func (c *call) pause(nothing) (table.Snapshot, error)   { return c.act((*table.Table).Pause) }
func (c *call) resume(nothing) (table.Snapshot, error)  { return c.act((*table.Table).Resume) }
func (c *call) claim(nothing) (table.Snapshot, error)   { return c.act((*table.Table).Claim) }
