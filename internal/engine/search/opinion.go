package search

import "math"

// evalCache remembers a worker's latest evaluations. Each depth of a search meets
// many leaves of the last, and the hash table is too far from the processor to
// be worth asking about those. A slot has a check above an opinion.
type evalCache [1 << 15]uint64

// opinion is seven bits of doubt, counted from -maxDoubt, above a 16-bit evaluation.
type opinion uint32

const opinionMask = 1<<23 - 1

func (o opinion) evaluation() int { return int(int16(o)) }

// unrest is what a share of the doubt, in 64ths, multiplies a volatility by, in 256ths.
func (o opinion) unrest(share int) int {
	return exponential[maxDoubt+(int(o>>16)-maxDoubt)*min(share, 64)/64]
}

// A doubt of doubtUnit multiplies a volatility by e.
const doubtUnit, maxDoubt = 32, 60

var exponential = func() (table [2*maxDoubt + 1]int) {
	for i := range table {
		table[i] = int(256 * math.Exp(float64(i-maxDoubt)/doubtUnit))
	}
	return table
}()

// judge is the opinion of the position, worked out only if it is not remembered.
func (w *worker) judge(key uint64) opinion {
	if slot := w.evalCache[key%uint64(len(w.evalCache))]; (slot^key^w.table.era)&^opinionMask == 0 {
		return opinion(slot & opinionMask)
	}
	score, doubt := w.pos.Evaluate()
	return opinion(uint16(score)) | opinion(min(max(doubt+maxDoubt, 0), 2*maxDoubt))<<16
}

func (w *worker) remember(key uint64, o opinion) {
	w.evalCache[key%uint64(len(w.evalCache))] = (key^w.table.era)&^opinionMask | uint64(o)
}

// recall is what the hash table knows of the position, and the opinion of it.
func (w *worker) recall(key uint64, depth int) (known entry, o opinion) {
	// Near the leaves most positions are new, so one is judged while its slot is on its way.
	const nearLeaves = 2
	early := depth <= nearLeaves
	if early {
		w.table.prefetch(key)
		o = w.judge(key)
	}
	if known = w.table.probe(key); known != 0 {
		return known, known.opinion()
	}
	if !early {
		o = w.judge(key)
	}
	w.remember(key, o)
	return 0, o
}
