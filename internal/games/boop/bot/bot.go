// Package bot is the computer's knowledge of Boop: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

// Neural is Boop as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     neural.BuiltIn(shape, shippedModel),
	Rated:       neural.BuiltIn(shape, ratedModel),
	NewPosition: func(n *nn.Network) neural.Position { return newPosition(n) },
	Tuning: search.Tuning{
		Roughness: 22, Doubt: 52, Smoothing: 76, Correction: 48,
		Futility: 14, FutilityPerPly: 22, Razoring: 30, RazoringPerPly: 30,
		Span: 178, SpanPerPly: 48, Width: 58, WidthPerPly: 23,
		Reduction: 230, ReductionLate: 72, ReductionGap: 48, ReductionCut: 145, ReductionMain: 127,
		ReductionHistory: 280, ReductionRefuted: 110,
		History: 60, Killer: 60, Singular: 34, Aspiration: 36,
	},
}

// Search is Boop as the search plays it.
var Search = Neural.Search(strengths)
