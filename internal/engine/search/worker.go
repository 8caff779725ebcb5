package search

import (
	"cmp"
	"math"
	"slices"

	"parlor/internal/game"
)

// worker is one thread of a search. It owns all the memory that it needs.
type worker struct {
	*job
	pos    Position
	tuning *Tuning
	table  *table
	// leads is set for the worker that watches the limits and gives the answer.
	leads bool

	nodes, reported, nextPoll int64
	halted                    bool

	roots []rootMove
	// depth is the deepest search that has finished.
	depth int
	// turn is the side to move at the root, and era that of the table when experience began.
	turn       game.Seat
	era        uint64
	experience [2]experience
	evalCache  evalCache
	stack      [maxPly + 2]node
}

// rootMove is a legal move, with the last that was proved about it.
type rootMove struct {
	Candidate
	score int
	// effort is the nodes spent on it.
	effort int64
	// reply is the play expected after it.
	reply  [maxReply]Move
	length int
}

const maxReply = 31

func newWorker(t *table) *worker {
	w := &worker{table: t, roots: make([]rootMove, 0, MaxMoves)}
	for ply := range w.stack {
		w.stack[ply].pv = make([]Move, 0, maxPly+1-ply)
	}
	return w
}

func (w *worker) prepare(j *job, pos Position, turn game.Seat, tuning *Tuning) {
	w.job, w.pos, w.turn, w.tuning = j, pos, turn, tuning
	w.nodes, w.reported, w.nextPoll, w.halted, w.depth = 0, 0, 0, false, 0
	if w.era != w.table.era {
		w.era, w.experience = w.table.era, [2]experience{}
	}
	for ply := range w.stack {
		w.stack[ply].killer, w.stack[ply].cutOffs = 0, 0
	}
	w.stack[0].evaluation, _ = pos.Evaluate()
	candidates := pos.AppendCandidates(w.stack[0].listed[:0])
	slices.Sort(candidates)
	w.roots = w.roots[:0]
	for _, c := range slices.Backward(candidates) {
		w.roots = append(w.roots, rootMove{Candidate: c})
	}
}

// poll counts the worker's nodes towards the job's, and halts it if the job is
// over. The first depth always finishes, so that there is an answer.
func (w *worker) poll() {
	const interval = 512
	total := w.total.Add(w.nodes - w.reported)
	w.reported, w.nextPoll = w.nodes, w.nodes+interval
	if w.leads {
		if w.depth > 0 && w.spent(total) {
			w.over.Store(true)
		}
		if left := w.budget.nodes - total; left > 0 {
			w.nextPoll = w.nodes + min(left, interval)
		}
	}
	w.halted = w.over.Load()
}

// deepen searches ever deeper until it is halted. It calls finished, if not
// nil, after each depth.
func (w *worker) deepen(finished func()) {
	for depth := 1; depth <= w.budget.depth && !w.halted; depth++ {
		wanted := min(w.multiPV, len(w.roots))
		for rank := 0; rank < wanted && !w.halted; rank++ {
			w.aspire(depth, rank)
		}
		if w.halted && wanted == 1 {
			break
		}
		slices.SortStableFunc(w.roots[:wanted], func(a, b rootMove) int { return cmp.Compare(b.score, a.score) })
		if w.halted {
			break
		}
		w.depth = depth
		w.poll()
		if finished != nil {
			finished()
		}
		if w.leads && w.satisfied() {
			break
		}
	}
	w.poll()
}

// satisfied reports whether a search for a move has no need to go deeper.
func (w *worker) satisfied() bool {
	best := &w.roots[0]
	plies := winIn(best.score)
	if w.playing && (len(w.roots) == 1 || plies != 0 && w.depth >= 2*max(plies, -plies)) {
		return true
	}
	if enough := w.budget.enough; enough > 0 {
		return w.nodes >= enough
	}
	// The more of the effort that went on other moves, the less clear the choice.
	elsewhere := 1 - float64(best.effort)/float64(w.nodes)
	return w.budget.aim > 0 && float64(w.elapsed()) > float64(w.budget.aim)*(0.5+1.5*math.Sqrt(elsewhere)*elsewhere)
}

// aspire finds the best of the root moves from a rank on, in a window round the
// last score that widens until it holds the new one.
func (w *worker) aspire(depth, rank int) {
	last := w.roots[rank].score
	alpha, beta, width := -infinity, infinity, 1+w.volatility(last)*w.tuning.Aspiration>>6
	if depth > 3 && !decisive(last) {
		alpha, beta = last-width, last+width
	}
	for ; ; width *= 2 {
		score := w.searchRoot(depth, w.roots[rank:], alpha, beta)
		switch {
		case w.halted:
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot moves each move that proves best so far to the front, so that even
// an unfinished search improves the answer.
func (w *worker) searchRoot(depth int, roots []rootMove, alpha, beta int) int {
	// Every move gets a first search, but for self-play. After it, long shots wait for deeper searches.
	best, span := -infinity, w.tuning.Span+w.tuning.SpanPerPly*(depth+1)
	if depth == 1 && w.budget.enough == 0 || w.multiPV > 1 {
		span = infinity
	}
	for i := 0; i < len(roots) && best < beta; i++ {
		root, before := &roots[i], w.nodes
		gap := max(roots[0].Prior()-root.Prior(), 0)
		if gap > span && best >= -MaxEvaluation {
			continue
		}
		var score int
		w.play(0, root.Move())
		if i == 0 {
			score = -w.search(depth-1, 1, -beta, -alpha, pvNode)
		} else {
			score = w.searchLater(depth, 0, alpha, beta, w.reduction(depth, 0, i, gap, pvNode))
		}
		w.pos.Undo()
		root.effort += w.nodes - before
		if w.halted {
			break
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			root.score, root.length = score, copy(root.reply[:], w.stack[1].pv)
			leader := *root
			copy(roots[1:i+1], roots[:i])
			roots[0] = leader
		}
	}
	return best
}
