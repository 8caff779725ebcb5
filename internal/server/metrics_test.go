package server

import (
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/metrics"
)

func TestMetricsAreOffUnlessAskedForAndNameNoGame(t *testing.T) {
	t.Parallel()
	serve(t).askUnchecked("GET /metrics", "").is(404, "--metrics")

	var r *rig
	r = serve(t, behindProxy, func(c *config) { c.Metrics = metrics.New(func() app.Load { return r.app.Load() }) })
	s := r.create(twoPeople)
	r.watch(s, "", s.as(game.First)).until(atRev(0))
	r.play(s, "b6", "f6")
	r.askUnchecked("GET /metrics", "", "X-Forwarded-For: 198.51.100.1").is(403)
	told := r.askUnchecked("GET /metrics", "").is(200, "parlor_tables 1\n", "parlor_nodes 1\n", "go_goroutines",
		`parlor_requests_total{route="POST /api/games",status="201"} 1`)
	r.same(strings.Contains(string(told.body), s.ID), false)
}
