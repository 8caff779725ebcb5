package search

import "math"

// nodeType is what a node is likely to turn out to be.
type nodeType uint8

const (
	pvNode  nodeType = iota // its exact score matters
	cutNode                 // one good move will do
	allNode                 // every move will fall short
)

// reply is the nodeType of a node's first child.
func (e nodeType) reply() nodeType { return [...]nodeType{pvNode, allNode, cutNode}[e] }

// node is the state of the search at one ply.
type node struct {
	picker
	killer, played Move
	// evaluation is refined, and volatility allows for its doubt.
	evaluation, volatility int
	// cutOffs counts those at this ply since the node two plies up began.
	cutOffs int
	// doubled counts the extensions of two plies on the way here.
	doubled int
	// pv is the principal variation: the best play found from here.
	pv []Move
}

// search is a principal variation search. Its result is a bound if it is
// outside the window, and means nothing once the worker has halted.
func (w *worker) search(depth, ply, alpha, beta int, expect nodeType) int {
	n := &w.stack[ply]
	n.pv = n.pv[:0]
	if w.nodes++; w.nodes >= w.nextPoll {
		w.poll()
	}
	if verdict := w.pos.Verdict(); verdict != Open {
		return int(verdict) * (win - ply)
	}
	key := w.pos.Key()
	if depth <= 0 || ply >= maxPly {
		o := w.judge(key)
		w.remember(key, o)
		return w.refine(o.evaluation(), ply)
	}
	if soonest := win - ply - 1; alpha >= soonest {
		return soonest
	}

	known, o := w.recall(key, depth)
	knownScore := shiftWin(known.score(), -ply)
	if expect != pvNode && known.depth() >= depth && known.bound().proves(knownScore, beta) {
		return knownScore
	}
	n.evaluation = w.refine(o.evaluation(), ply)
	estimate := n.evaluation
	if !decisive(knownScore) && known.bound().proves(knownScore, estimate) {
		estimate = knownScore
	}
	t := w.tuning
	n.volatility = w.volatility(estimate) * o.unrest(t.Doubt) >> 8
	w.stack[ply+2].cutOffs = 0

	if expect != pvNode && !decisive(beta) {
		margin := t.Futility + t.FutilityPerPly*depth + t.FutilityGrowth*depth*(depth-1)>>4
		if estimate-n.volatility*margin>>6 >= beta {
			return (estimate + beta) / 2
		}
		if estimate+n.volatility*(t.Razoring+t.RazoringPerPly*depth)>>6 <= alpha {
			if depth--; depth == 0 {
				return estimate
			}
		}
	}
	if known.move() == 0 && depth >= 4 {
		depth-- // the order of moves is a guess, so find a better one cheaply
	}

	extension := 0
	n.doubled = w.stack[ply-1].doubled
	if w.mayBeSingular(known, depth, ply) {
		bar := max(known.score()-1-w.volatility(known.score())*t.Singular>>6, 1-MaxEvaluation)
		n.startWithout(known.move(), depth/2)
		switch rival, _ := w.searchMoves(depth/2, 0, ply, bar-1, bar, allNode); {
		case rival < bar:
			extension = w.singularExtension(n, bar-rival, expect)
		case bar >= beta && expect != pvNode:
			return bar // two moves seem good enough, and one surely is
		case known.score() >= beta:
			extension = -1
		}
	}

	n.start(known.move(), depth)
	best, move := w.searchMoves(depth, extension, ply, alpha, beta, expect)
	if w.halted {
		return 0
	}
	b := exactly
	switch {
	case best >= beta:
		b, best = atLeast, w.cautious(best, beta, depth)
	case best <= alpha:
		b, move = atMost, known.move()
	}
	if !decisive(best) && b.proves(best, n.evaluation) {
		w.noteError(ply, depth, best)
	}
	w.table.store(key, newEntry(move, shiftWin(best, ply), o, depth, b))
	return best
}

func (w *worker) play(ply int, move Move) {
	w.stack[ply].played = move
	w.pos.Play(move)
}

// mayBeSingular reports whether it is worth finding out if the remembered move
// is the only good one.
func (w *worker) mayBeSingular(known entry, depth, ply int) bool {
	const leastDepth, staleness = 5, 3
	return depth >= leastDepth && ply < 2*w.depth && known.move() != 0 &&
		known.bound()&atLeast != 0 && known.depth() >= depth-staleness && !decisive(known.score())
}

// singularExtension is the plies to add for a move whose rivals all fell so far short.
func (w *worker) singularExtension(n *node, shortfall int, expect nodeType) int {
	const mostDoubled = 5 // so that a long forced line does not take the whole search
	if t := w.tuning; t.Unrivalled > 0 && expect != pvNode && n.doubled < mostDoubled && shortfall > n.volatility*t.Unrivalled>>6 {
		n.doubled++
		return 2
	}
	return 1
}

// cautious draws a cut-off's score back towards beta, the more so the shorter its search was.
func (w *worker) cautious(score, beta, depth int) int {
	if decisive(score) || decisive(beta) {
		return score
	}
	return score - (score-beta)*w.tuning.Caution/(depth+w.tuning.Caution)
}

// volatility is how far a score for the present position may be out. High scores are
// rougher than level ones.
func (w *worker) volatility(score int) int {
	return w.pos.Volatility() + max(score, -score)*w.tuning.Roughness>>8
}

// searchMoves tries the picker's moves, the first with an extension to its depth.
func (w *worker) searchMoves(depth, extension, ply, alpha, beta int, expect nodeType) (best int, bestMove Move) {
	n := &w.stack[ply]
	best = -infinity
	for tried := 0; ; tried++ {
		// No move is skipped while all so far lose, so a forced win is a real one.
		move, gap := w.pick(ply, best < -MaxEvaluation)
		if move == 0 {
			return best, bestMove
		}
		var score int
		w.play(ply, move)
		if tried == 0 {
			score = -w.search(depth-1+extension, ply+1, -beta, -alpha, expect.reply())
		} else {
			score = w.searchLater(depth, ply, alpha, beta, w.reduction(depth, ply, tried, gap, expect))
		}
		w.pos.Undo()
		if w.halted {
			return 0, 0
		}
		if score <= best {
			continue
		}
		best, bestMove = score, move
		if score >= beta {
			w.reward(ply, depth, move)
			return best, bestMove
		}
		if score > alpha {
			alpha = score
			n.pv = append(append(n.pv[:0], move), w.stack[ply+1].pv...)
		}
	}
}

// searchLater scores a move, just played, that is expected to be no better than
// alpha. It looks harder only when a short search says otherwise.
func (w *worker) searchLater(depth, ply, alpha, beta, reduction int) int {
	score := -w.search(depth-1-reduction, ply+1, -alpha-1, -alpha, cutNode)
	if score > alpha && reduction > 0 {
		score = -w.search(depth-1, ply+1, -alpha-1, -alpha, allNode)
	}
	if score > alpha && alpha+1 < beta {
		score = -w.search(depth-1, ply+1, -beta, -alpha, pvNode)
	}
	return score
}

// reduction is how many plies less a later move, just played, is searched.
func (w *worker) reduction(depth, ply, tried, gap int, expect nodeType) int {
	t := w.tuning
	r := t.Reduction + logarithm[depth]*(t.ReductionLate*logarithm[tried]+t.ReductionGap*gap)>>12
	if ply == 0 {
		r -= t.ReductionRoot
	} else {
		r -= int(w.experienceAt(ply).history[w.stack[ply].played&historyMask]) * t.ReductionHistory >> historyBits
		if w.stack[ply+1].cutOffs > 2 {
			r += t.ReductionRefuted
		}
	}
	switch expect {
	case pvNode:
		r -= t.ReductionMain
	case cutNode:
		r += t.ReductionCut
	case allNode:
	}
	return min(max(r>>8, 0), depth-1)
}

// logarithm is the natural logarithm in 64ths.
var logarithm = func() (table [MaxMoves]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(64 * math.Log(float64(i)))
	}
	return table
}()
