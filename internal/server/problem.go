package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"parlor/internal/app"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// The kinds of problem that only HTTP has.
const (
	wrongMethod problem.Kind = "wrong_method"
	notUpgraded problem.Kind = "not_upgraded"
)

var errInternal = problem.New(problem.Broken, "internal", "something went wrong in Parlor: its log says what")

// The statuses of success.
const (
	statusUpgraded  = 101
	statusOK        = 200
	statusCreated   = 201
	statusNoContent = 204
)

var statuses = map[problem.Kind]struct {
	code  int
	title string
}{
	problem.Malformed:    {400, "Bad Request"},
	problem.Unidentified: {401, "Unauthorized"},
	problem.Forbidden:    {403, "Forbidden"},
	problem.NotFound:     {404, "Not Found"},
	wrongMethod:          {405, "Method Not Allowed"},
	problem.Conflict:     {409, "Conflict"},
	problem.TooLarge:     {413, "Request Entity Too Large"},
	problem.Invalid:      {422, "Unprocessable Entity"},
	problem.Locked:       {423, "Locked"},
	notUpgraded:          {426, "Upgrade Required"},
	problem.TooMany:      {429, "Too Many Requests"},
	problem.Broken:       {500, "Internal Server Error"},
	problem.Unavailable:  {503, "Service Unavailable"},
	problem.Storage:      {507, "Insufficient Storage"},
}

// KindOf is the kind of problem that a status stands for.
func KindOf(status int) problem.Kind {
	for kind, its := range statuses {
		if its.code == status {
			return kind
		}
	}
	return problem.Broken
}

// explain is what the caller is told of an error. One that nobody foresaw is only logged.
func (c *call) explain(err error) *problem.Error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return app.ErrStopped
	}
	found := cmp.Or(problem.Of(err), errInternal)
	if found.Kind == problem.Broken || found.Kind == problem.Storage {
		c.options.Log.Error("a request failed", "route", c.pattern(), "error", err)
	}
	return found
}

// fail answers with problem details.
func (c *call) fail(err error) {
	found := c.explain(err)
	switch found.Kind {
	case problem.Unidentified:
		c.setHeader("WWW-Authenticate", "Bearer")
	case problem.TooMany, problem.Unavailable:
		c.setHeader("Retry-After", "2")
	}
	status := statuses[found.Kind]
	var body bytes.Buffer
	_ = textfile.WriteJSON(&body, Problem{"about:blank", status.title, status.code, found.Error(), found.Code, found.Facts}) // It is plain data.
	c.waitForReader()
	c.send(status.code, "application/problem+json", body.Bytes())
}
