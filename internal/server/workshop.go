package server

import (
	"cmp"
	"net/http"
	"strconv"
	"sync"
	"time"

	"parlor/internal/api"
	"parlor/internal/app/think"
	"parlor/internal/game"
	"parlor/internal/store"
)

const (
	jsonLines = "application/x-ndjson"
	// maxBalancing counts the wait for the pool too.
	maxBalancing = 5 * time.Minute
)

// workshop is that of the game that the path names, with the query's seed.
func (c *call) workshop() (workshop game.Workshop, seed uint64, err error) {
	s, err := c.shelf()
	if err != nil {
		return nil, 0, err
	}
	if workshop = s.Game.Workshop; workshop == nil {
		return nil, 0, problemf(http.StatusNotFound, "Parlor cannot make or balance %s %ss", s.Game.Info().Title, s.Game.Layouts.Noun())
	}
	text := cmp.Or(c.r.URL.Query().Get("seed"), "0")
	if seed, err = strconv.ParseUint(text, 10, 64); err != nil {
		return nil, 0, problemf(http.StatusBadRequest, "seed= takes a whole number from 0, not %.40q", text)
	}
	return workshop, seed, nil
}

// unworkable is a workshop's refusal of what it was given.
func unworkable(err error) error {
	if err == nil {
		return nil
	}
	return problemf(http.StatusUnprocessableEntity, "%v", err)
}

func (c *call) generateLayout(asked api.Generate) (game.Layout, error) {
	workshop, _, err := c.workshop()
	if err != nil {
		return game.Layout{}, err
	}
	layout, err := workshop.Generate(asked.Seed, asked.Width, asked.Height)
	return layout, unworkable(err)
}

func (c *call) completeLayout(layout game.Layout) (game.Layout, error) {
	workshop, seed, err := c.workshop()
	if err != nil {
		return game.Layout{}, err
	}
	layout, err = workshop.Complete(layout, seed)
	return layout, unworkable(err)
}

func (c *call) balanceLayout(layout game.Layout) (written, error) {
	workshop, seed, err := c.workshop()
	if err != nil {
		return written{}, err
	}
	ctx, cancel := c.lasting(maxBalancing)
	defer cancel()
	lines := &progressLines{call: c}
	var balanced game.Balanced
	queued := c.options.Hall.Pool().Run(ctx, think.Reviews, store.LocalOwner, func() { balanced, err = workshop.Balance(ctx, layout, seed, lines.report) })
	if err = unworkable(err); queued != nil || err != nil && ctx.Err() != nil {
		err = errStopped
	}
	switch {
	case err == nil:
		c.line(api.Balancing{Result: &balanced})
	case lines.begun:
		c.line(api.Balancing{Error: err.Error()})
	default:
		return written{}, err
	}
	return written{}, nil
}

// progressLines writes a line for each hundredth of the work: so few that a
// caller who does not read them cannot hold up the pool.
type progressLines struct {
	call    *call
	mu      sync.Mutex
	begun   bool
	percent int
}

func (p *progressLines) report(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if percent := 100 * done / max(total, 1); !p.begun || percent > p.percent {
		p.begun, p.percent = true, percent
		p.call.line(api.Balancing{Done: &done, Total: total})
	}
}
