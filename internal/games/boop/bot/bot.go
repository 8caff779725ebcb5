// Package bot is the computer's knowledge of Boop: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	_ "embed"
	"sync"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

//go:embed model.bin
var shipped []byte

// Neural is Boop as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     sync.OnceValue(func() *nn.Network { return neural.MustNetwork(shape, shipped) }),
	NewPosition: func(network *nn.Network) neural.Position { return newPosition(network) },
	Tuning: search.Tuning{
		Roughness: 22, Futility: 20, FutilityPerPly: 34, Razoring: 42, RazoringPerPly: 38,
		Span: 160, SpanPerPly: 42, Width: 76, WidthPerPly: 30,
		Reduction: 210, ReductionLate: 78, ReductionGap: 50, ReductionCut: 145, ReductionMain: 127,
		History: 70, Killer: 72, Singular: 40, Aspiration: 36,
	},
}

// Search is Boop as the search plays it.
var Search = Neural.Search([7]search.Level{
	{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 75, Noise: 375},
	{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 10, Noise: 45},
	{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 15, Noise: 45},
	{Nodes: 200, Depth: 1, Overlooks: 10, Noise: 200},
	{Nodes: 400, Depth: 2, Overlooks: 10, Noise: 220},
	{Nodes: 800, Depth: 3, Noise: 150},
	{Nodes: 3000, Noise: 80},
})
