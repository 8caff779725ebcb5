// Package bot is the computer's knowledge of Boop: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

var network = neural.BuiltIn(shape, model)

// Neural is Boop as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     network,
	Rated:       network,
	NewPosition: func(n *nn.Network) neural.Position { return newPosition(n) },
	Tuning: search.Tuning{
		Roughness: 22, Futility: 20, FutilityPerPly: 34, Razoring: 42, RazoringPerPly: 38,
		Span: 160, SpanPerPly: 42, Width: 76, WidthPerPly: 30,
		Reduction: 210, ReductionLate: 78, ReductionGap: 50, ReductionCut: 145, ReductionMain: 127,
		History: 70, Killer: 72, Singular: 40, Aspiration: 36,
	},
}

// Search is Boop as the search plays it.
var Search = Neural.Search(strengths)
