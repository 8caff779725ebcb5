//go:build !js

package server

import (
	"log/slog"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"parlor/internal/problem"
)

func (s *Server) mux(all []route) (*http.ServeMux, error) {
	mux := http.NewServeMux()
	for _, rt := range all {
		mux.Handle(rt.method+" "+rt.path, s.handle(rt))
	}
	mux.HandleFunc("GET /metrics", s.metrics)
	site, err := newSite(s.options.Site, s.app.Games().Names())
	if err != nil {
		return nil, err
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		c := &call{Server: s, wire: wire{w, r}}
		if strings.HasPrefix(r.URL.Path+"/", "/api/") || r.URL.Path == "/healthz" {
			c.fail(c.unrouted(mux))
		} else if err := c.page(site); err != nil {
			c.fail(err)
		}
	})
	return mux, nil
}

// unrouted tells a wrong method from a wrong path.
func (c *call) unrouted(mux *http.ServeMux) error {
	methods := []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}
	methods = slices.DeleteFunc(methods, func(method string) bool {
		_, pattern := mux.Handler(&http.Request{Method: method, URL: c.r.URL})
		return pattern == "/"
	})
	if len(methods) == 0 {
		return problem.New(problem.NotFound, "no_such_route", "there is no route %.80q: see /api/openapi.json", c.r.URL.Path)
	}
	return c.wrongMethod(methods...)
}

func (c *call) wrongMethod(allowed ...string) error {
	c.w.Header().Set("Allow", strings.Join(allowed, ", "))
	return problem.New(wrongMethod, "wrong_method", "%.80q takes %s, not %.20s", c.r.URL.Path, strings.Join(allowed, " or "), c.r.Method)
}

func (s *Server) handle(rt route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Server: s, wire: wire{w, r}, status: rt.status}
		defer c.finish(time.Now())
		w.Header().Set("Cache-Control", "no-store")
		var err error
		if c.leave, err = c.app.Enter(c.address()); err != nil {
			c.fail(err)
			return
		}
		defer func() { c.leave() }() // A WebSocket takes the place over.
		c.run(rt)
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
	if c.options.Metrics != nil {
		c.options.Metrics.Count(c.r.Pattern, c.status, time.Since(began))
	}
	log.LogAttrs(c.r.Context(), slog.LevelDebug, "request",
		slog.String("route", c.r.Pattern), slog.Int("status", c.status), slog.Duration("took", time.Since(began)))
	if c.cutShort {
		panic(http.ErrAbortHandler) // Hanging up is the only way left to say that the answer is not whole.
	}
}
