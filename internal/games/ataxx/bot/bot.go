// Package bot is the computer's knowledge of Ataxx: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

var network = neural.BuiltIn(shape, model)

// Neural is Ataxx as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     network,
	Rated:       network,
	NewPosition: func(n *nn.Network) neural.Position { return newPosition(n) },
	Tuning: search.Tuning{
		Roughness: 18, Futility: 25, FutilityPerPly: 22, Razoring: 38, RazoringPerPly: 64,
		Span: 115, SpanPerPly: 37, Width: 62, WidthPerPly: 21,
		Reduction: 200, ReductionLate: 84, ReductionGap: 88, ReductionCut: 120, ReductionMain: 115,
		History: 76, Killer: 52, Singular: 40, Aspiration: 40,
	},
}

// Search is Ataxx as the search plays it.
var Search = Neural.Search(strengths)
