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

// moveCache remembers a worker's latest lists of candidates, since a search
// comes back to a position at each depth and for each wider window.
type moveCache struct {
	slots [1 << 11]struct {
		check uint64
		// The list ends when so many candidates had been written to the ring.
		end, length uint32
	}
	// A list that starts within the ring may run on past its end.
	ring    [ringSize + MaxMoves]Candidate
	written uint32
}

const ringSize = 1 << 15

// candidates are those of the present position. They must not be changed, and
// last until the next call.
func (w *worker) candidates() []Candidate {
	c, key := &w.moveCache, w.pos.Key()
	slot := &c.slots[key%uint64(len(c.slots))]
	if start := slot.end - slot.length; slot.check == key^w.table.era && c.written-start < ringSize-MaxMoves {
		return c.ring[start%ringSize:][:slot.length]
	}
	list := w.pos.AppendCandidates(c.ring[c.written%ringSize:][:0])
	c.written += uint32(len(list))
	slot.check, slot.end, slot.length = key^w.table.era, c.written, uint32(len(list))
	return list
}
