package server

import (
	"context"
	"math"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/problem"
)

// pollFor is under the half minute after which proxies give up.
const pollFor = 25 * time.Second

var errNoRev = problem.New(problem.Malformed, "no_rev", `"rev" is missing: give the rev of the view that you are answering`).
	With(problem.Facts{Field: "rev"})

func (c *call) view(nothing) (table.Snapshot, error) {
	ctx, after := c.ctx(), c.number("after", "a rev, which is a whole number", math.MinInt)
	if c.badQuery != nil {
		return table.Snapshot{}, c.badQuery
	}
	if after != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(c.lasting(), pollFor)
		defer cancel()
	}
	return c.app.View(ctx, c.caller(), c.id(), after)
}

// visiting makes a handler of one that works at the table that the path names.
func visiting[In, Out any](handler func(*call, *app.Visit, In) (Out, error)) func(*call, In) (Out, error) {
	return func(c *call, in In) (out Out, _ error) {
		visit, err := c.app.Visit(c.ctx(), c.caller(), c.id())
		if err != nil {
			return out, err
		}
		defer visit.Close()
		return handler(c, visit, in)
	}
}

// doing makes a handler of an action that needs nothing more to be said.
func doing(action func(*app.Visit) (table.Snapshot, error)) func(*call, nothing) (table.Snapshot, error) {
	return visiting(func(_ *call, visit *app.Visit, _ nothing) (table.Snapshot, error) { return action(visit) })
}

func (c *call) move(visit *app.Visit, asked Move) (table.Snapshot, error) {
	if asked.Rev == nil {
		return table.Snapshot{}, errNoRev
	}
	return visit.Move(*asked.Rev, asked.Move)
}

func (c *call) undo(visit *app.Visit, asked Undo) (table.Snapshot, error) {
	if asked.Rev == nil {
		return table.Snapshot{}, errNoRev
	}
	return visit.Undo(*asked.Rev)
}

func (c *call) settled(visit *app.Visit, _ nothing) (app.Settled, error) {
	return visit.Settled(c.ctx())
}

func (c *call) playOut(visit *app.Visit, asked Finish) (table.Snapshot, error) {
	if asked.Rev == nil {
		return table.Snapshot{}, errNoRev
	}
	return visit.Finish(c.ctx(), *asked.Rev)
}

func (c *call) goOn(visit *app.Visit, _ nothing) (table.Snapshot, error) { return visit.GoOn(c.ctx()) }

func (c *call) point(visit *app.Visit, asked Point) (nothing, error) {
	return nothing{}, visit.Point(asked.Cell)
}

func (c *call) propose(visit *app.Visit, asked Propose) (table.Snapshot, error) {
	return visit.Propose(c.ctx(), asked.Kind)
}

func (c *call) rename(visit *app.Visit, asked Rename) (table.Snapshot, error) {
	return visit.Rename(c.ctx(), asked.Name)
}

func (c *call) say(visit *app.Visit, asked Say) (nothing, error) {
	return nothing{}, visit.Say(asked.Phrase)
}

func (c *call) rematch(visit *app.Visit, _ nothing) (app.Seating, error) {
	return visit.Rematch(c.ctx())
}
