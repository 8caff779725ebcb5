package search

// experience is what a worker's searches have taught it of one side's play. It lasts through a game.
type experience struct {
	// history scores moves by how often they caused a cut-off.
	history [historyMask + 1]int16
	// errors are how far searches ended above the evaluation, in 256ths, after each move of the other side.
	errors [historyMask + 1]int32
}

const (
	historyMask = 1<<12 - 1
	// historyBits is the size of the highest history score.
	historyBits = 13
	// vast evaluations are too sure to correct, or to correct others by.
	vast = 7000
)

// experienceAt is that of the side to move at a ply.
func (w *worker) experienceAt(ply int) *experience { return &w.experience[(ply+int(w.turn))&1] }

// reward raises the history of a move that caused a cut-off, and lowers
// that of the moves tried before it.
func (w *worker) reward(ply, depth int, move Move) {
	n, history := &w.stack[ply], &w.experienceAt(ply).history
	n.killer = move
	n.cutOffs++
	bonus := min(256*depth, 2048)
	nudge := func(m Move, by int) {
		score := &history[m&historyMask]
		*score += int16(by - int(*score)*bonus>>historyBits)
	}
	nudge(move, bonus)
	if len(n.shortlist) > n.left+1 {
		for _, c := range n.shortlist {
			if c > n.last {
				nudge(c.Move(), -bonus)
			}
		}
	}
}

func (w *worker) usualError(ply int) *int32 {
	return &w.experienceAt(ply).errors[w.stack[ply-1].played&historyMask]
}

// refine improves an evaluation by the usual error and by the evaluation before it. A search
// seeks out the evaluations that err in its favour, and a leap from the last one is often such.
func (w *worker) refine(evaluation, ply int) int {
	before := -w.stack[ply-1].evaluation
	if max(evaluation, -evaluation, before, -before) > vast {
		return evaluation
	}
	if w.tuning.Correction != 0 {
		evaluation += int(*w.usualError(ply)) * w.tuning.Correction / (256 * 64)
	}
	return evaluation + (before-evaluation)*w.tuning.Smoothing/256
}

// noteError learns from a search whose score has shown a position's evaluation to be out.
func (w *worker) noteError(ply, depth, score int) {
	if w.tuning.Correction == 0 {
		return
	}
	// A deeper search moves the usual error further towards its own: a quarter of the way at most.
	const heaviest, whole = 12, 48
	n, usual := &w.stack[ply], w.usualError(ply)
	limit := min(2*n.volatility, vast/2)
	seen := 256 * min(max(score-n.evaluation, -limit), limit)
	*usual += (int32(seen) - *usual) * int32(min(depth+1, heaviest)) / whole
}
