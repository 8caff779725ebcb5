package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"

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

var statuses = map[problem.Kind]int{
	problem.Malformed:    http.StatusBadRequest,
	problem.Unidentified: http.StatusUnauthorized,
	problem.Forbidden:    http.StatusForbidden,
	problem.NotFound:     http.StatusNotFound,
	wrongMethod:          http.StatusMethodNotAllowed,
	problem.Conflict:     http.StatusConflict,
	problem.TooLarge:     http.StatusRequestEntityTooLarge,
	problem.Invalid:      http.StatusUnprocessableEntity,
	problem.Locked:       http.StatusLocked,
	notUpgraded:          http.StatusUpgradeRequired,
	problem.TooMany:      http.StatusTooManyRequests,
	problem.Broken:       http.StatusInternalServerError,
	problem.Unavailable:  http.StatusServiceUnavailable,
	problem.Storage:      http.StatusInsufficientStorage,
}

// explain is what the caller is told of an error. One that nobody foresaw is only logged.
func (c *call) explain(err error) *problem.Error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return app.ErrStopped
	}
	found := cmp.Or(problem.Of(err), errInternal)
	if found.Kind == problem.Broken || found.Kind == problem.Storage {
		c.options.Log.Error("a request failed", "route", c.r.Pattern, "error", err)
	}
	return found
}

// fail answers with problem details.
func (c *call) fail(err error) {
	found := c.explain(err)
	switch found.Kind {
	case problem.Unidentified:
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	case problem.TooMany, problem.Unavailable:
		c.w.Header().Set("Retry-After", "2")
	}
	status := statuses[found.Kind]
	var body bytes.Buffer
	_ = textfile.WriteJSON(&body, Problem{"about:blank", http.StatusText(status), status, found.Error(), found.Code, found.Facts}) // It is plain data.
	c.waitForReader()
	c.send(status, "application/problem+json", body.Bytes())
}
