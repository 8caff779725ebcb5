// Package bot is the computer's knowledge of Ataxx: what its network and its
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

// Neural is Ataxx as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     sync.OnceValue(func() *nn.Network { return neural.MustNetwork(shape, shipped) }),
	NewPosition: func(network *nn.Network) neural.Position { return newPosition(network) },
	Tuning: search.Tuning{
		Roughness: 18, Futility: 25, FutilityPerPly: 22, Razoring: 38, RazoringPerPly: 64,
		Span: 115, SpanPerPly: 37, Width: 62, WidthPerPly: 21,
		Reduction: 200, ReductionLate: 84, ReductionGap: 88, ReductionCut: 120, ReductionMain: 115,
		History: 76, Killer: 52, Singular: 40, Aspiration: 40,
	},
}

// Search is Ataxx as the search plays it.
var Search = Neural.Search([7]search.Level{
	{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 55, Noise: 125},
	{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 10, Noise: 45},
	{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 15, Noise: 45},
	{Nodes: 200, Depth: 1, Overlooks: 10, Noise: 200},
	{Nodes: 400, Depth: 2, Overlooks: 10, Noise: 220},
	{Nodes: 800, Depth: 3, Noise: 150},
	{Nodes: 3000, Noise: 80},
})
