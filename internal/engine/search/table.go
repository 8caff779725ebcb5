package search

import (
	"math"
	"math/bits"
	"sync/atomic"
	"unsafe"

	"parlor/internal/engine/memory"
)

// table remembers what was found about positions. Threads share it with no
// lock: a slot torn by two writers fails its check, and reads as a miss.
type table struct {
	slots []slot
	// age counts searches. Slots from before the horizon count as empty, so that
	// forgetting costs nothing.
	age, horizon uint16
	// era changes with each forgetting, and so voids what the workers remember.
	era uint64
}

type slot struct {
	// check is the key xor the data, with the age in its lowest 16 bits.
	check, data atomic.Uint64
}

const (
	slotBytes = 16
	ageMask   = math.MaxUint16
)

// bound says which way a stored score may be off.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// entry is a slot's data: a move, a score, an opinion, a depth and a bound.
// The zero entry is a miss.
type entry uint64

func newEntry(move Move, score int, o opinion, depth int, b bound) entry {
	return entry(move) | entry(uint16(score))<<16 | entry(o)<<32 | entry(depth)<<55 | entry(b)<<62
}

func (e entry) move() Move       { return Move(e) }
func (e entry) score() int       { return int(int16(e >> 16)) }
func (e entry) opinion() opinion { return opinion(e >> 32 & opinionMask) }
func (e entry) depth() int       { return int(e >> 55 & 127) }
func (e entry) bound() bound     { return bound(e >> 62) }

// proves reports whether a score with this bound is on the far side of a limit.
func (b bound) proves(score, limit int) bool {
	if score >= limit {
		return b&atLeast != 0
	}
	return b&atMost != 0
}

func newTable(megabytes int) *table {
	return &table{slots: memory.Hot[slot](megabytes << 20 / slotBytes), horizon: 1}
}

// advance begins a search.
func (t *table) advance() {
	if t.age == ageMask-1 {
		t.wipe()
	}
	t.age++
}

// wipe empties every slot, which takes a while.
func (t *table) wipe() {
	clear(t.slots)
	t.age, t.horizon = 0, 1
}

// forget makes the next search behave as if the table were new.
func (t *table) forget() {
	t.horizon, t.era = t.age+1, Mix(t.era+1)
	if t.age > ageMask/2 {
		t.wipe() // between games, so that the ages do not run out on a clock
	}
}

func (t *table) slot(key uint64) *slot {
	index, _ := bits.Mul64(bits.RotateLeft64(key, 32), uint64(len(t.slots)))
	return &t.slots[index]
}

func (t *table) prefetch(key uint64) { memory.Prefetch(unsafe.Pointer(t.slot(key))) }

func (t *table) probe(key uint64) entry {
	s := t.slot(key)
	check, data := s.check.Load(), s.data.Load()
	if (check^data^key)&^ageMask != 0 || uint16(check) < t.horizon {
		return 0
	}
	return entry(data)
}

func (t *table) store(key uint64, e entry) {
	const keptDepth = 4 // how much deeper an entry of this search must be to stay
	s := t.slot(key)
	if uint16(s.check.Load()) == t.age && entry(s.data.Load()).depth() >= e.depth()+keptDepth && e.bound() != exactly {
		return
	}
	s.data.Store(uint64(e))
	s.check.Store((key^uint64(e))&^ageMask | uint64(t.age))
}

// shiftWin moves a win or a loss some plies nearer. The table counts them from
// its position, and the search from the root.
func shiftWin(score, plies int) int {
	switch {
	case score > MaxEvaluation:
		return score + plies
	case score < -MaxEvaluation:
		return score - plies
	default:
		return score
	}
}
