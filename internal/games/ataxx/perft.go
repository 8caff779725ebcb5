package ataxx

// Count is the number of ways to play depth more moves.
func (s state) Count(depth int) uint64 {
	return perft(s.pos.Mine, s.pos.Theirs, s.pos.Empty, int(s.pos.Quiet), depth)
}

// perft takes a position in pieces so that it stays in registers.
func perft(mine, theirs, empty Cells, quiet, depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case mine == 0 || theirs == 0 || quiet >= QuietLimit:
		return 0
	case mine.Grown().Grown()&empty == 0:
		if theirs.Grown().Grown()&empty == 0 {
			return 0
		}
		return perft(theirs, mine, empty, quiet+1, depth-1)
	case depth == 1:
		return countMoves(mine, empty)
	}
	var total, replyJumps uint64
	if depth == 2 {
		replyJumps = countJumps(theirs, empty)
	}
	clones := mine.Grown() & empty
	for rest := mine.Grown().Grown() & empty; rest != 0; rest = rest.Rest() {
		to := rest.First()
		converted, jumpers := to.Near()&theirs, to.Far()&mine
		movers, others, left := theirs^converted, mine|converted|to.Set(), empty^to.Set()
		if replyClones := movers.Grown() & left; depth == 2 && quiet+1 < QuietLimit && replyClones != 0 {
			// The replies are those that there were, less what the landing spoils,
			// plus any into the cell that a jump leaves.
			replies := replyJumps - uint64((to.Far() & theirs).Count()) - countJumps(converted, left) + uint64(replyClones.Count())
			total += replies*uint64((jumpers|clones&to.Set()).Count()) + countMoves(movers, jumpers)
			continue
		}
		if clones.Has(to) {
			total += perft(movers, others, left, 0, depth-1)
		}
		for ; jumpers != 0; jumpers = jumpers.Rest() {
			from := jumpers.First().Set()
			total += perft(movers, others^from, left|from, quiet+1, depth-1)
		}
	}
	return total
}

func countMoves(pieces, empty Cells) uint64 {
	return uint64((pieces.Grown() & empty).Count()) + countJumps(empty, pieces)
}

// countJumps counts the pairs of cells, one from each set, that are a jump
// apart. It is quickest if the first set is the smaller.
func countJumps(from, to Cells) uint64 {
	count := 0
	for ; from != 0; from = from.Rest() {
		count += (from.First().Far() & to).Count()
	}
	return uint64(count)
}
