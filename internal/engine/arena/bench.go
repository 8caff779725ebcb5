package arena

import (
	"context"
	"fmt"
	"time"

	"parlor/internal/game"
)

// The bench's positions are drawn from fixed seeds, each a few plies further
// into a game than the last.
const (
	benchPositions = 12
	benchStride    = 5
)

// BenchReport is the work and the speed of a fixed search.
type BenchReport struct {
	Game  string `json:"game"`
	Depth int    `json:"depth"`
	// Nodes are the same on every machine, given one thread and equal options,
	// so a change in them shows a change in the search.
	Nodes          int64   `json:"nodes"`
	Seconds        float64 `json:"seconds"`
	NodesPerSecond int64   `json:"nodes_per_second"`
}

func (r BenchReport) String() string {
	return fmt.Sprintf("%s: depth %d, %d nodes in %.2f s, %d nodes a second", r.Game, r.Depth, r.Nodes, r.Seconds, r.NodesPerSecond)
}

// Bench searches the same positions to a depth with a new engine.
func Bench(ctx context.Context, g game.Game, options game.EngineOptions, depth int) (BenchReport, error) {
	report := BenchReport{Game: g.Info().Name, Depth: depth}
	if g.NewEngine == nil {
		return report, fmt.Errorf("%s has no engine", g.Info().Title)
	}
	start, err := g.Start(game.Setup{Tournament: true})
	if err != nil {
		return report, err
	}
	engine := g.NewEngine(options)
	var elapsed time.Duration
	for i := range benchPositions {
		state, err := wander(start, i*benchStride, game.NewRand(uint64(i)))
		if err != nil {
			return report, err
		}
		view, began := state.View(state.Turn()), time.Now()
		report.Nodes += engine.Analyse(ctx, view, game.Limits{Depth: depth}, 1, nil).Nodes
		elapsed += time.Since(began)
	}
	report.Seconds = round(elapsed.Seconds(), 3)
	report.NodesPerSecond = int64(float64(report.Nodes) / max(elapsed, time.Microsecond).Seconds())
	return report, ctx.Err()
}
