// Package bot is the computer's knowledge of Ataxx: what its network and its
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

// Pupil is Ataxx as self-play learns it.
var Pupil = selfplay.Pupil{
	Shape:       shape,
	Shipped:     sync.OnceValue(func() *nn.Network { return selfplay.MustNetwork(shape, shipped) }),
	NewPosition: func(network *nn.Network) selfplay.Position { return newLine(network) },
	Tuning: search.Tuning{
		Surplus: 20, SurplusPerPly: 50, Deficit: 60, DeficitPerPly: 80,
		Span: 140, SpanPerPly: 45, Width: 64, WidthPerPly: 20,
		Reduction: 160, ReductionLate: 70, ReductionGap: 50, ReductionCut: 128, ReductionMain: 128,
		Habit: 64, Killer: 48, Aspiration: 40,
	},
}

// Brain is Ataxx as the search plays it.
var Brain = Pupil.Brain([7]search.Level{
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 55, Whim: 40},
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 10, Whim: 15},
	{Nodes: 600, Depth: 2, Tallies: true, Overlooks: 15, Whim: 15},
	{Nodes: 200, Depth: 1, Overlooks: 5, Whim: 25},
	{Nodes: 400, Depth: 3, Whim: 20},
	{Nodes: 2000, Whim: 12},
	{Nodes: 20_000, Whim: 8},
})
