// Package bot is the computer's knowledge of Ataxx: what its network and its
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

// Pupil is Ataxx as self-play learns it.
var Pupil = selfplay.Pupil{
	Shape:       shape,
	Shipped:     sync.OnceValue(func() *nn.Network { return selfplay.MustNetwork(shape, shipped) }),
	NewPosition: func(network *nn.Network) selfplay.Position { return newLine(network) },
	Tuning: search.Tuning{
		Roughness: 18, Surplus: 25, SurplusPerPly: 22, Deficit: 38, DeficitPerPly: 64,
		Span: 115, SpanPerPly: 37, Width: 62, WidthPerPly: 21,
		Reduction: 200, ReductionLate: 84, ReductionGap: 88, ReductionCut: 120, ReductionMain: 115,
		Habit: 76, Killer: 52, Singular: 40, Aspiration: 40,
	},
}

// Brain is Ataxx as the search plays it.
var Brain = Pupil.Brain([7]search.Level{
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 55, Whim: 125},
	{Nodes: 200, Depth: 1, Tallies: true, Overlooks: 10, Whim: 45},
	{Nodes: 600, Depth: 2, Tallies: true, Overlooks: 15, Whim: 45},
	{Nodes: 200, Depth: 1, Overlooks: 10, Whim: 200},
	{Nodes: 400, Depth: 2, Overlooks: 10, Whim: 220},
	{Nodes: 800, Depth: 3, Whim: 150},
	{Nodes: 3000, Whim: 80},
})
