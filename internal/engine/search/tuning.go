package search

// Tuning is how boldly one game's search cuts corners. Margins are 64ths of a
// position's volatility, gaps and spans are priors, and reductions are 256ths of a ply.
type Tuning struct {
	// Roughness is the share of a score, in 256ths, that adds to its volatility.
	Roughness int
	// Doubt is the share of an evaluation's doubt, in 64ths, that scales its volatility.
	Doubt int
	// Smoothing is how far, in 256ths, an evaluation is drawn towards that of the position before.
	Smoothing int
	// Correction is the share, in 64ths, of the usual error after the same move that is
	// taken off an evaluation. It does harm where one search meets very different volatilities,
	// because the errors of wild positions then swamp the scores of calm ones.
	Correction int
	// A position whose evaluation beats beta by Futility, and FutilityPerPly for
	// each ply left, is not searched. FutilityGrowth adds 16ths for the square of the plies.
	Futility, FutilityPerPly, FutilityGrowth int
	// One that falls this far short of alpha is searched a ply less.
	Razoring, RazoringPerPly int
	// Moves whose prior is more than a span below the best one's are skipped.
	Span, SpanPerPly int
	// Width is how many moves are tried, in 16ths, with WidthPerPly more for the
	// square of the plies left.
	Width, WidthPerPly int
	// Reduction shortens the search of every move but the first. It grows with
	// the logarithm of the depth times the move's lateness and its gap.
	Reduction, ReductionLate, ReductionGap int
	// ReductionCut is added where a cut-off is expected. ReductionMain is taken off
	// along the main line, and ReductionRoot as well at its start.
	ReductionCut, ReductionMain, ReductionRoot int
	// ReductionHistory is the most that a move's history adds or takes off, and
	// ReductionRefuted is added once several of its siblings have been refuted.
	ReductionHistory, ReductionRefuted int
	// History is the most prior that a move gains by having been good elsewhere,
	// and Killer what it gains by having refuted a sibling position.
	History, Killer int
	// Singular is how far a remembered move must be ahead of all others to be
	// searched a ply deeper, and Unrivalled, if set, how much further for two.
	Singular, Unrivalled int
	// Caution draws a cut-off's score back towards beta, which counts as a search of so many plies.
	Caution int
	// Aspiration is the half-width of the first window round the last score.
	Aspiration int
}
