// Package bot is the computer's knowledge of Boop: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	_ "embed"
	"sync"

	"parlor/internal/nn"
	"parlor/internal/search"
	"parlor/internal/selfplay"
)

//go:embed model.bin
var shipped []byte

// Pupil is Boop as self-play learns it.
var Pupil = selfplay.Pupil{
	Shape:       shape,
	Shipped:     sync.OnceValue(func() *nn.Network { return selfplay.MustNetwork(shape, shipped) }),
	NewPosition: func(network *nn.Network) selfplay.Position { return newLine(network) },
	Tuning: search.Tuning{
		Roughness: 24, Surplus: 24, SurplusPerPly: 28, Deficit: 48, DeficitPerPly: 56,
		Span: 160, SpanPerPly: 50, Width: 96, WidthPerPly: 32,
		Reduction: 160, ReductionLate: 70, ReductionGap: 50, ReductionCut: 128, ReductionMain: 128,
		Habit: 96, Killer: 64, Aspiration: 48,
	},
}

// Brain is Boop as the search plays it.
var Brain = Pupil.Brain([7]search.Level{
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 75, Whim: 375},
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 10, Whim: 45},
	{Nodes: 600, Depth: 2, Tallies: true, Overlooks: 15, Whim: 45},
	{Nodes: 200, Depth: 1, Overlooks: 10, Whim: 200},
	{Nodes: 400, Depth: 2, Whim: 120},
	{Nodes: 1500, Whim: 80},
	{Nodes: 20_000, Whim: 40},
})
