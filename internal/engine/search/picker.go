package search

import "math"

// picker hands out a node's moves, the most promising first. It generates them
// only if the remembered move did not settle the matter.
type picker struct {
	remembered Move
	depth      int
	// shortlist is nil until the moves are generated. Those from last up have been picked, and so many are left.
	shortlist []Candidate
	last      Candidate
	left      int
	// longShots are all the moves, until those below cut join the shortlist.
	longShots    []Candidate
	cut          Candidate
	topPrior     int
	picked       int
	listed, room candidateRoom
}

// candidateRoom holds any position's moves, and lets a kernel overrun them by a vector.
type candidateRoom [MaxMoves + 16]Candidate

func (p *picker) start(remembered Move, depth int) {
	p.remembered, p.depth, p.shortlist, p.left, p.picked = remembered, depth, nil, 0, 0
}

// startWithout starts as if a move had been picked already.
func (p *picker) startWithout(move Move, depth int) {
	p.start(move, depth)
	p.picked = 1
}

// pick returns the next move and how far its prior is below the best, or no
// move if the rest are not worth trying. A desperate picker tries them all.
func (w *worker) pick(ply int, desperate bool) (move Move, gap int) {
	p, t := &w.stack[ply].picker, w.tuning
	if p.picked++; p.picked == 1 && p.remembered != 0 {
		return p.remembered, 0
	}
	if !desperate && p.picked*16 > t.Width+t.WidthPerPly*p.depth*p.depth {
		return 0, 0
	}
	if p.shortlist == nil {
		w.generate(ply)
	}
	if desperate && p.left == 0 {
		p.admitLongShots()
	}
	if p.left == 0 {
		return 0, 0
	}
	// The drop to one that was picked before wraps round to a huge one, so this needs no branch.
	below, drop := uint32(p.last-1), uint32(math.MaxUint32)
	for _, c := range p.shortlist {
		drop = min(drop, below-uint32(c))
	}
	p.last, p.left = Candidate(below-drop), p.left-1
	return p.last.Move(), p.topPrior - p.last.Prior()
}

func (p *picker) admitLongShots() {
	for _, c := range p.longShots {
		if c < p.cut && c.Move() != p.remembered {
			p.shortlist, p.left = append(p.shortlist, c), p.left+1
		}
	}
	p.longShots = nil
}

// generate lists the moves, and shortlists the promising ones but the remembered.
func (w *worker) generate(ply int) {
	n, t := &w.stack[ply], w.tuning
	s := sieve{
		history: &w.experienceAt(ply).history, perHistory: int32(t.History), killerBonus: int32(t.Killer),
		killer: int32(n.killer), remembered: int32(n.remembered), span: int32(t.Span + t.SpanPerPly*n.depth),
	}
	n.longShots = w.pos.AppendCandidates(n.listed[:0])
	kept, top := sift(&s, &n.listed, len(n.longShots), &n.room)
	n.shortlist, n.left, n.last = n.room[:kept], kept, math.MaxInt32
	n.topPrior, n.cut = top, NewCandidate(0, top-int(s.span))
}

// sieve is what a shortlist is drawn up by. The kernel's generator, tools/asm/search, goes by the order of its fields.
type sieve struct {
	history                  *[historyMask + 1]int16
	perHistory, killerBonus  int32
	killer, remembered, span int32
}

// siftPortable adds their bonuses to the priors of so many candidates, and copies
// those within the span of the top prior to a shortlist.
func siftPortable(s *sieve, listed *candidateRoom, count int, shortlist *candidateRoom) (kept, top int) {
	best := NewCandidate(0, -2*MaxPrior)
	for i, c := range listed[:count] {
		bonus := int32(s.history[c.Move()&historyMask]) * s.perHistory >> historyBits
		if int32(c.Move()) == s.killer {
			bonus += s.killerBonus
		}
		c += NewCandidate(0, int(bonus))
		listed[i], best = c, max(best, c)
	}
	cut := NewCandidate(0, best.Prior()-int(s.span))
	for _, c := range listed[:count] {
		if int32(c.Move()) != s.remembered {
			shortlist[kept] = c
			kept += int(uint64(int64(cut)-1-int64(c)) >> 63) // 1 if c makes the cut, without a branch
		}
	}
	return kept, best.Prior()
}
