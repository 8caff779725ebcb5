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
	var total uint64
	clones := mine.Grown() & empty
	for rest := mine.Grown().Grown() & empty; rest != 0; rest = rest.Rest() {
		to := rest.First()
		converted := to.Near() & theirs
		movers, others, left := theirs^converted, mine|converted|to.Set(), empty^to.Set()
		if clones.Has(to) {
			total += perft(movers, others, left, 0, depth-1)
		}
		jumpers := to.Far() & mine
		if depth == 2 && quiet+1 < QuietLimit && movers.Grown()&left != 0 {
			total += countRepliesToJumps(jumpers, movers, left)
			continue
		}
		for ; jumpers != 0; jumpers = jumpers.Rest() {
			from := jumpers.First().Set()
			total += perft(movers, others^from, left|from, quiet+1, depth-1)
		}
	}
	return total
}

func countMoves(pieces, empty Cells) uint64 {
	count := (pieces.Grown() & empty).Count()
	for ; pieces != 0; pieces = pieces.Rest() {
		count += (pieces.First().Far() & empty).Count()
	}
	return uint64(count)
}

// countRepliesToJumps counts the replies to every jump to one cell. They differ
// only in the moves into the cell that each jump left.
func countRepliesToJumps(jumpers, repliers, empty Cells) uint64 {
	total := uint64(jumpers.Count()) * countMoves(repliers, empty)
	return total + countMoves(repliers, jumpers)
}
