//go:build !js

package server

import (
	"net/http"
	"time"

	"parlor/internal/problem"
)

// Metrics counts requests, and answers GET /metrics.
type Metrics interface {
	http.Handler
	Count(route string, status int, took time.Duration)
}

var (
	errNoMetrics      = problem.New(problem.NotFound, "no_metrics", "this Parlor keeps no metrics: start it with --metrics")
	errPrivateMetrics = problem.New(problem.Forbidden, "private_metrics", "metrics are only for this machine's own network, and not through a proxy")
)

// metrics is no part of the API, and answers even when every connection is in use.
func (s *Server) metrics(w http.ResponseWriter, r *http.Request) {
	c := &call{Server: s, wire: wire{w, r}}
	switch peer := peerAddress(r.RemoteAddr); {
	case s.options.Metrics == nil:
		c.fail(errNoMetrics)
	case !peer.IsLoopback() && !peer.IsPrivate() || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != "":
		c.fail(errPrivateMetrics)
	default:
		s.options.Metrics.ServeHTTP(w, r)
	}
}
