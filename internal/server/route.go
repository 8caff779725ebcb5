package server

import (
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"runtime/debug"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/table"
)

// The bodies that are not JSON. Any other type that a handler takes or returns is.
type (
	// nothing is the absence of a body.
	nothing struct{}
	// upload is a request whose body is a file.
	upload io.Reader
	// written is an answer that the handler has sent itself.
	written struct{}
)

// need says whether a route takes a seat's token.
type need int

const (
	optional need = iota + 1
	required
)

type parameter struct{ name, kind, about string }

type route struct {
	method, path, summary string
	in, out               reflect.Type
	status                int
	// media are the types of a written answer.
	media      []string
	parameters []parameter
	tokenNeed  need
	serve      func(c *call, status int) error
}

// on makes a route from a handler that takes the request's body and returns
// the answer's.
func on[In, Out any](pattern string, handler func(*call, In) (Out, error), summary string) route {
	rt := route{summary: summary, in: reflect.TypeFor[In](), out: reflect.TypeFor[Out](), status: http.StatusOK}
	rt.method, rt.path, _ = strings.Cut(pattern, " ")
	switch rt.out {
	case reflect.TypeFor[nothing]():
		rt.status = http.StatusNoContent
	case reflect.TypeFor[table.Playback]():
		rt.out = reflect.TypeFor[table.Replay]()
	}
	rt.serve = func(c *call, status int) error {
		var in In
		if err := c.read(&in); err != nil {
			return err
		}
		out, err := handler(c, in)
		if err != nil {
			return err
		}
		return c.answer(status, out)
	}
	return rt
}

func (rt route) creates() route              { rt.status = http.StatusCreated; return rt }
func (rt route) upgrades() route             { rt.status = http.StatusSwitchingProtocols; return rt }
func (rt route) token(n need) route          { rt.tokenNeed = n; return rt }
func (rt route) gives(media ...string) route { rt.media = media; return rt }
func (rt route) query(p ...parameter) route  { rt.parameters = p; return rt }

func (s *Server) handle(rt route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Server: s, w: w, r: r, status: rt.status}
		defer c.finish(time.Now())
		w.Header().Set("Cache-Control", "no-store")
		leave, err := c.app.Enter(c.address())
		if err != nil {
			c.fail(err)
			return
		}
		defer leave()
		if rt.tokenNeed == required && c.bearer() == "" {
			err = app.ErrNoToken
		} else {
			err = rt.serve(c, rt.status)
		}
		if c.cutShort = err != nil && c.begun; err != nil && !c.begun {
			c.fail(err)
		}
	}
}

// finish logs the route and never the address, the headers or the body, which
// can hold tokens and secret moves. Nor does it log a panic's own words.
func (c *call) finish(began time.Time) {
	log := c.options.Log
	if recover() != nil {
		log.Error("a request panicked", "route", c.r.Pattern, "stack", string(debug.Stack()))
		c.fail(errInternal)
	}
	for _, do := range c.afterwards {
		do()
	}
	log.LogAttrs(c.r.Context(), slog.LevelDebug, "request",
		slog.String("route", c.r.Pattern), slog.Int("status", c.status), slog.Duration("took", time.Since(began)))
	if c.cutShort {
		panic(http.ErrAbortHandler) // Hanging up is the only way left to say that the answer is not whole.
	}
}
