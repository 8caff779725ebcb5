package search

// evalCache is the evaluation cache. It remembers a worker's latest evaluations. Each depth of a search meets
// many leaves of the last, and the hash table is too far from the processor to
// be worth asking about those. A slot has a check above a 16-bit score.
type evalCache [1 << 15]uint64

// evaluate is the position's evaluation, worked out only if it is not remembered.
func (w *worker) evaluate(key uint64) int {
	const scoreMask = 1<<16 - 1
	slot, check := &w.evalCache[key%uint64(len(w.evalCache))], (key^w.table.era)&^scoreMask
	if *slot&^scoreMask != check {
		*slot = check | uint64(uint16(w.pos.Evaluate()))
	}
	return int(int16(*slot))
}
