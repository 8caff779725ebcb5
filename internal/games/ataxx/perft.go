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
	landings := mine.Grown().Grown() & empty
	var total uint64
	if depth == 2 && quiet+1 < QuietLimit {
		total, landings = countPairs(mine, theirs, empty)
	}
	for ; landings != 0; landings = landings.Rest() {
		to := landings.First()
		converted := to.Near() & theirs
		movers, others, left := theirs^converted, mine|converted|to.Set(), empty^to.Set()
		if to.Near()&mine != 0 {
			total += perft(movers, others, left, 0, depth-1)
		}
		for jumpers := to.Far() & mine; jumpers != 0; jumpers = jumpers.Rest() {
			from := jumpers.First().Set()
			total += perft(movers, others^from, left|from, quiet+1, depth-1)
		}
	}
	return total
}

// countPairs counts moves and their replies without making either. The replies
// are those that there were, less what the landing spoils, plus any into the
// cell that a jump leaves. It returns the landings that it left out, after
// which the opponent might have no reply.
func countPairs(mine, theirs, empty Cells) (total uint64, unsure Cells) {
	clones, landings, beside := mine.Grown()&empty, mine.Grown().Grown()&empty, theirs.Grown()
	if beside&empty == 0 {
		return 0, landings
	}
	replyJumps := countJumps(theirs, empty)

	// Most landings convert nothing, and are counted together.
	calm := landings &^ beside
	moves := (clones & calm).Count()
	for rest := mine; rest != 0; rest = rest.Rest() {
		from := rest.First()
		jumps := (from.Far() & calm).Count()
		moves += jumps
		total += uint64(jumps * (from.Far()&theirs | beside&from.Set()).Count())
	}
	total += uint64(moves) * (replyJumps + uint64((beside & empty).Count()))
	for rest := calm & beside.Grown(); rest != 0; rest = rest.Rest() {
		to := rest.First()
		total -= uint64((to.Far() & theirs).Count() * (to.Far()&mine | clones&to.Set()).Count())
	}

	for rest := landings & beside; rest != 0; rest = rest.Rest() {
		to := rest.First()
		converted, jumpers, left := to.Near()&theirs, to.Far()&mine, empty^to.Set()
		movers := theirs ^ converted
		replyClones := movers.Grown() & left
		if replyClones == 0 {
			unsure |= to.Set()
			continue
		}
		replies := replyJumps - uint64((to.Far() & theirs).Count()) - countJumps(converted, left) + uint64(replyClones.Count())
		total += replies*uint64((jumpers|clones&to.Set()).Count()) + countMoves(movers, jumpers)
	}
	return total, unsure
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
