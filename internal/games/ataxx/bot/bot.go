// Package bot is the computer's knowledge of Ataxx: what its network and its
// policy see of a position, how its search is tuned, and its levels.
package bot

import (
	"math/rand/v2"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/games/ataxx"
)

// Neural is Ataxx on the open board, as its network judges it and training learns it.
var Neural = neural.Spec{
	Shape:       shape,
	Shipped:     neural.BuiltIn(shape, shippedModel),
	Rated:       neural.BuiltIn(shape, ratedModel),
	NewPosition: startingOn(openBoard),
	Tuning:      tuning,
	Blocked: &neural.Spec{
		Shape:       shape,
		Shipped:     neural.BuiltIn(shape, blockedModel),
		NewPosition: startingOn(blockedBoard),
		Tuning:      tuning,
	},
}

// There is no Correction: a long search spans phases whose volatilities differ a hundredfold.
var tuning = search.Tuning{
	Roughness: 18, Doubt: 52, Smoothing: 68,
	Futility: 19, FutilityPerPly: 16, FutilityGrowth: 22, Razoring: 38, RazoringPerPly: 45,
	Span: 150, SpanPerPly: 32, Width: 48, WidthPerPly: 6,
	Reduction: 100, ReductionLate: 85, ReductionGap: 46, ReductionCut: 50, ReductionMain: 150, ReductionRoot: 130,
	ReductionHistory: 400, ReductionRefuted: 110,
	History: 105, Killer: 68, Singular: 30, Unrivalled: 24, Caution: 2, Aspiration: 14,
}

func startingOn(drawBoard func(*rand.Rand) ataxx.Position) func(*nn.Network) neural.Position {
	return func(network *nn.Network) neural.Position {
		pos := newPosition(network)
		pos.drawBoard = drawBoard
		return pos
	}
}

// Search is Ataxx as the search plays it. At full strength, each kind of board has its own network.
var Search = func() *search.Spec {
	spec := Neural.Search(strengths)
	spec.NewPosition = func() search.Position {
		pos := newPosition(Neural.Shipped())
		// Both are read now, so that no search waits for one on its clock.
		pos.openNetwork, pos.blockedNetwork = Neural.Shipped(), Neural.Blocked.Shipped()
		return pos
	}
	return spec
}()
