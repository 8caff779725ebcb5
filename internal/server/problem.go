package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"parlor/internal/api"
	"parlor/internal/app/archive"
	"parlor/internal/app/shelf"
	"parlor/internal/app/table"
	"parlor/internal/problem"
	"parlor/internal/store"
)

// problem is a refusal that the server makes itself.
type refusal struct {
	status int
	detail string
}

func problemf(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func (p *refusal) Error() string { return p.detail }

var (
	errNoToken  = problemf(http.StatusUnauthorized, "this needs a seat's token, as \"Authorization: Bearer TOKEN\"")
	errBadToken = problemf(http.StatusUnauthorized, "that token is not for a seat at this game")
	errInternal = problemf(http.StatusInternalServerError, "something went wrong in Parlor: its log says what")
	errStopped  = problemf(http.StatusServiceUnavailable, "the work was stopped before it was done")
)

// statuses are for the errors of other packages. The first that matches counts.
var statuses = []struct {
	kind   error
	status int
}{
	{problem.NotFound, http.StatusNotFound},
	{store.ErrNameTaken, http.StatusConflict},
	{store.ErrLeased, http.StatusLocked},
	{store.ErrFull, http.StatusInsufficientStorage},
	{store.ErrDisk, http.StatusInsufficientStorage},
	{store.ErrDamaged, http.StatusInternalServerError},
	{store.ErrBusy, http.StatusServiceUnavailable},
	{store.ErrClosed, http.StatusServiceUnavailable},
	{archive.ErrNoRoom, http.StatusUnprocessableEntity},
	{shelf.ErrRefused, http.StatusUnprocessableEntity},
	{table.ErrInvalid, http.StatusUnprocessableEntity},
	{table.ErrStale, http.StatusConflict},
	{table.ErrNotNow, http.StatusConflict},
	{table.ErrNotYours, http.StatusForbidden},
	{table.ErrUnplayable, http.StatusInternalServerError},
	{table.ErrUnavailable, http.StatusServiceUnavailable},
}

// statusOf is zero for an error that nobody foresaw.
func statusOf(err error) int {
	if p, ok := errors.AsType[*refusal](err); ok {
		return p.status
	}
	for _, known := range statuses {
		if errors.Is(err, known.kind) {
			return known.status
		}
	}
	return 0
}

// fail answers with problem details.
func (c *call) fail(err error) {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		err = errStopped
	}
	status := statusOf(err)
	if status == 0 || status == http.StatusInternalServerError || status == http.StatusInsufficientStorage {
		c.options.Log.Error("a request failed", "route", c.r.Pattern, "error", err)
	}
	if status == 0 {
		status, err = http.StatusInternalServerError, errInternal
	}
	switch status {
	case http.StatusUnauthorized:
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		c.w.Header().Set("Retry-After", "2")
	}
	body, _ := json.Marshal(api.Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: err.Error()})
	c.send(status, "application/problem+json", append(body, '\n'))
}
