package search

// picker hands out a node's moves, the most promising first. It generates them
// only if the remembered move did not settle the matter.
type picker struct {
	remembered Move
	depth      int
	// candidates is nil until they are generated. Those before next have been
	// picked, and those from shortlist on are too unpromising to try.
	candidates      []Candidate
	next, shortlist int
	topPrior        int
	picked          int
	room            [MaxMoves]Candidate
}

// history scores each side's moves by how often they caused a cut-off.
type history [2][historyMask + 1]int16

const (
	historyMask = 1<<12 - 1
	// historyBits is the size of the highest history score.
	historyBits = 13
)

func (p *picker) start(remembered Move, depth int) {
	p.remembered, p.depth, p.candidates, p.next, p.picked = remembered, depth, nil, 0, 0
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
	if p.candidates == nil {
		w.generate(ply)
	}
	if desperate && p.next == p.shortlist {
		p.shortlist = len(p.candidates)
	}
	if p.next == p.shortlist {
		return 0, 0
	}
	rest, best := p.candidates[p.next:p.shortlist], 0
	top := rest[0]
	for i, c := range rest {
		if c > top {
			top, best = c, i
		}
	}
	rest[0], rest[best] = top, rest[0]
	p.next++
	return top.Move(), p.topPrior - top.Prior()
}

// generate lists the moves but the remembered one, with the shortlist first.
func (w *worker) generate(ply int) {
	n, t, history := &w.stack[ply], w.tuning, &w.history[ply&1]
	listed := w.candidates()
	candidates := n.room[:len(listed)]
	top, remembered := NewCandidate(0, -2*MaxPrior), -1
	for i, c := range listed {
		bonus := int(history[c.Move()&historyMask]) * t.History >> historyBits
		if c.Move() == n.killer {
			bonus += t.Killer
		}
		if c.Move() == n.remembered {
			remembered = i
		}
		c += NewCandidate(0, bonus)
		candidates[i], top = c, max(top, c)
	}
	if remembered >= 0 {
		candidates[remembered] = candidates[0]
		candidates = candidates[1:]
	}
	cut, kept := NewCandidate(0, top.Prior()-t.Span-t.SpanPerPly*n.depth), 0
	for i, c := range candidates {
		candidates[i], candidates[kept] = candidates[kept], c
		kept += int(uint64(int64(cut)-1-int64(c)) >> 63) // 1 if c makes the cut, without a branch
	}
	n.candidates, n.shortlist, n.topPrior = candidates, kept, top.Prior()
}

// reward raises the history of a move that caused a cut-off, and lowers
// that of the moves tried before it.
func (w *worker) reward(ply, depth int, move Move) {
	n, history := &w.stack[ply], &w.history[ply&1]
	n.killer = move
	bonus := min(256*depth, 2048)
	nudge := func(m Move, by int) {
		score := &history[m&historyMask]
		*score += int16(by - int(*score)*bonus>>historyBits)
	}
	nudge(move, bonus)
	if n.next > 0 {
		for _, c := range n.candidates[:n.next-1] {
			nudge(c.Move(), -bonus)
		}
	}
}
