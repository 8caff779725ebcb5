// Package bot is the computer's knowledge of Boop: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	_ "embed"
	"sync"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/engine/selfplay"
)

//go:embed model.bin
var shipped []byte

// Pupil is Boop as self-play learns it.
var Pupil = selfplay.Pupil{
	Shape:       shape,
	Shipped:     sync.OnceValue(func() *nn.Network { return selfplay.MustNetwork(shape, shipped) }),
	NewPosition: func(network *nn.Network) selfplay.Position { return newLine(network) },
	Tuning: search.Tuning{
		Roughness: 22, Surplus: 20, SurplusPerPly: 34, Deficit: 42, DeficitPerPly: 38,
		Span: 160, SpanPerPly: 42, Width: 76, WidthPerPly: 30,
		Reduction: 210, ReductionLate: 78, ReductionGap: 50, ReductionCut: 145, ReductionMain: 127,
		Habit: 70, Killer: 72, Singular: 40, Aspiration: 36,
	},
}

// Brain is Boop as the search plays it.
var Brain = Pupil.Brain([7]search.Level{
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 75, Whim: 375},
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 10, Whim: 45},
	{Nodes: 600, Depth: 2, Tallies: true, Overlooks: 15, Whim: 45},
	{Nodes: 200, Depth: 1, Overlooks: 10, Whim: 200},
	{Nodes: 400, Depth: 2, Overlooks: 10, Whim: 220},
	{Nodes: 800, Depth: 3, Whim: 150},
	{Nodes: 3000, Whim: 80},
})
