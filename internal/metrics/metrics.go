// Package metrics counts what a server does, for Prometheus. It is told of routes,
// and never of a game, an owner or an address.
package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"parlor/internal/app"
)

// Metrics is a server.Metrics.
type Metrics struct {
	http.Handler
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

// New asks for the load whenever the metrics are read.
func New(load func() app.Load) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, pick func(app.Load) int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(pick(load())) })
	}
	gauge("parlor_connections", "Requests under way, WebSockets included.", func(l app.Load) int { return l.Connections })
	gauge("parlor_tables", "Games in memory.", func(l app.Load) int { return l.Tables })
	gauge("parlor_nodes", "Servers that share the database, this one included.", func(l app.Load) int { return l.Servers })
	return &Metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "parlor_requests_total", Help: "Requests to the API that have been answered."},
			[]string{"route", "status"}),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parlor_request_duration_seconds", Help: "How long they took.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 5, 30},
		}, []string{"route"}),
	}
}

// Count notes a request that has been answered.
func (m *Metrics) Count(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.seconds.WithLabelValues(route).Observe(took.Seconds())
}
