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

var tuning = search.Tuning{
	Roughness: 18, Doubt: 48, Smoothing: 68, Correction: 76,
	Futility: 19, FutilityPerPly: 17, Razoring: 38, RazoringPerPly: 45,
	Span: 150, SpanPerPly: 40, Width: 48, WidthPerPly: 9,
	Reduction: 160, ReductionLate: 90, ReductionGap: 60, ReductionCut: 90, ReductionMain: 130,
	ReductionHistory: 300, ReductionRefuted: 110,
	History: 96, Killer: 45, Singular: 30, Aspiration: 32,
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
