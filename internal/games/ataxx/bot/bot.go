// Package bot is the computer's knowledge of Ataxx: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

// Neural is Ataxx as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     neural.BuiltIn(shape, shippedModel),
	Rated:       neural.BuiltIn(shape, ratedModel),
	NewPosition: func(n *nn.Network) neural.Position { return newPosition(n) },
	Tuning: search.Tuning{
		Roughness: 18, Doubt: 48, Smoothing: 68, Correction: 76,
		Futility: 19, FutilityPerPly: 17, Razoring: 38, RazoringPerPly: 45,
		Span: 150, SpanPerPly: 40, Width: 48, WidthPerPly: 9,
		Reduction: 160, ReductionLate: 90, ReductionGap: 60, ReductionCut: 90, ReductionMain: 130,
		ReductionHistory: 300, ReductionRefuted: 110,
		History: 96, Killer: 45, Singular: 30, Aspiration: 32,
	},
}

// Search is Ataxx as the search plays it.
var Search = Neural.Search(strengths)
