package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"

	. "parlor/tools/asm/lanes" //nolint:staticcheck // likewise
)

const (
	allCells            = 0x007f7f7f7f7f7f7f
	neighbours, threats = 9, 3
	phases, spots       = 8, 16
	leads               = 21
	placed              = 1 << 14
	wipeOut             = 5000
)

// The words of a wideScene, in the order of its fields.
const (
	mine = iota
	theirs
	empty
	landings
	theirClones
	theirReach
	phase
	lead
	empties
	firsts
	firstHole     = firsts + 9
	firstRisk     = firstHole + 1
	firstHoleRoom = firstHole + 2
)

// words loads a word of the scene into every lane.
type words func(int) Lanes

// notes are what is known of each landing. Jumpers take 64 bits, and the rest 32.
type notes struct{ clones, cloneable, jumps, risks, jumpers Mem }

// policy weighs eight landings at once, lists the moves to each, and then weighs the holes of eight at once.
func policy() {
	numbers := byCell("numbers", func(cell int) int { return cell })
	spotOf := byCell("spots", func(cell int) int {
		across, up := max(min(cell%8, 6-cell%8), 0), max(min(cell/8, 6-cell/8), 0)
		return 4*min(across, up) + max(across, up)
	})
	TEXT("policyAVX512", 0, "func(s, policy, moves, risks *byte) int")
	const room = 56
	cells := AllocLocal(64)
	n := notes{AllocLocal(4 * room), AllocLocal(4 * room), AllocLocal(4 * room), AllocLocal(4 * room), AllocLocal(8 * room)}
	scene, weights, moves, risks := Address("s"), Address("policy"), Address("moves"), Address("risks")
	word := func(i int) Lanes { return Do(VPBROADCASTQ, scene.Offset(8*i)) }

	count, listed := GP64(), GP64()
	POPCNTQ(scene.Offset(8*landings), count)
	VMOVDQU64(members(scene.Offset(8*landings), numbers), cells)
	loop("landings", count, 8, func(i reg.Register) {
		weighLandings(word, Do(VPMOVZXBQ, cells.Idx(i, 1)), spotOf, weights, n, i)
	})

	XORQ(listed, listed)
	loop("moves", count, 1, func(i reg.Register) {
		clone, jumpers := GP32(), GP64()
		MOVL(n.clones.Idx(i, 4), clone)
		MOVL(clone, moves.Idx(listed, 4))
		ADDL(n.cloneable.Idx(i, 4), listed.As32())
		from := Do(VPMOVZXBD, members(n.jumpers.Idx(i, 8), numbers).AsX())
		VMOVDQU64(Or(Shift(from, 6), Do(VPBROADCASTD, n.jumps.Idx(i, 4))), moves.Idx(listed, 4))
		VMOVDQU64(Do(VPBROADCASTD, n.risks.Idx(i, 4)), risks.Idx(listed, 4))
		POPCNTQ(n.jumpers.Idx(i, 8), jumpers)
		ADDQ(jumpers, listed)
	})

	loop("holes", listed, 8, func(i reg.Register) { weighHoles(word, weights, moves.Idx(i, 4), risks.Idx(i, 4)) })
	VZEROUPPER()
	Store(listed, ReturnIndex(0))
	RET()
}

// loop counts from 0 to an end, which must be positive.
func loop(label string, end reg.Register, step uint8, body func(i reg.Register)) {
	i := GP64()
	XORQ(i, i)
	Label(label)
	body(i)
	ADDQ(U8(step), i)
	CMPQ(i, end)
	JL(LabelRef(label))
}

// members are the cells of a set, a byte each.
func members(set Op, numbers Mem) Lanes {
	return Do(zeroing(VPCOMPRESSB_Z), Do(VMOVDQU64, numbers), maskOf(set))
}

func grown(set Lanes) Lanes {
	wide := Or(Shift(set, 1), Shift(set, -1), set)
	return And(Or(Shift(wide, 8), Shift(wide, -8), wide), Each(allCells))
}

func setOf(cell Lanes) Lanes { return Do(VPSLLVQ, cell, Each(1)) }

// arrival is the part of a landing that a jump's hole depends on.
type arrival struct{ near, converted, gained, mine, theirs, theirClones, theirReach Lanes }

func arrive(word words, at Lanes) (a arrival) {
	a.near = Without(grown(at), at)
	a.converted = And(a.near, word(theirs))
	a.gained, a.theirs = Or(a.converted, at), Without(word(theirs), a.converted)
	a.mine, a.theirClones = Or(word(mine), a.gained), grown(a.theirs)
	a.theirReach = grown(a.theirClones)
	return a
}

func (a arrival) threat(at Lanes) Lanes {
	return Add(Count(And(a.theirClones, at)), Count(And(a.theirReach, at)))
}

// weighLandings is landing.on, and the sum of its facts.
func weighLandings(word words, to Lanes, spotOf, policy Mem, n notes, i reg.Register) {
	at := setOf(to)
	a, room := arrive(word, at), Without(word(empty), at)
	replies, beside, most := And(a.theirReach, room), grown(a.gained), crowds(a.mine)
	here, elsewhere := most(And(replies, beside)), most(Without(replies, beside))
	worst, converted, own := Do(VPMAXSQ, here, elsewhere), Count(a.converted), Count(And(a.near, word(mine)))
	far, exposed := Without(grown(a.near), Or(a.near, at)), grown(replies)
	upToEight := func(set Lanes) Lanes { return AtMost(Count(set), neighbours-1) }
	outlook := Add(Add(word(lead), Each(leads/2)), Shift(Do(VPSUBQ, worst, converted), 1))

	// A fact's 32 bits are a clone's weight and, above it, a jump's.
	both := YMM()
	VPXORD(both, both, both)
	for block, fact := range []Lanes{
		Digits(threats, Digits(neighbours, converted, own, Count(And(a.near, room))), a.threat(at)),
		Digits(2, Digits(phases, converted, word(phase)), AtMost(own, 1)),
		Digits(neighbours, converted, here, elsewhere),
		Digits(neighbours+1, Count(Without(And(a.near, a.mine), exposed)), Count(And(a.gained, exposed))),
		Digits(spots, word(phase), And(Do(VPERMB, spotOf, to), Each(0xff))),
		Digits(leads, word(empties), AtMost(Do(VPMAXSQ, Each(0), outlook), leads-1)),
		Digits(neighbours, upToEight(And(far, word(theirs))), upToEight(And(far, word(mine)))),
		Digits(neighbours, word(phase), upToEight(Without(word(theirClones), a.theirClones)), upToEight(Without(word(theirReach), a.theirReach))),
		roomAround(word, to),
	} {
		VPADDW(Gather(policy, Add(fact, word(firsts+block)), 4, All()), both, both)
	}
	priors, wipesOut := Do(VPMOVZXDQ, both), K()
	VPTESTNMQ(a.theirs, a.theirs, wipesOut)
	VMOVDQA64(Each(wipeOut<<16|wipeOut), wipesOut, priors)

	move := Or(to, Each(placed))
	VPMOVQD(Or(Shift(priors, 16), move, Shift(to, 6)), n.clones.Idx(i, 4))
	VPMOVQD(AtMost(own, 1), n.cloneable.Idx(i, 4))
	VPMOVQD(Or(Without(priors, Each(0xffff)), move), n.jumps.Idx(i, 4))
	VPMOVQD(Digits(neighbours, worst, converted), n.risks.Idx(i, 4))
	VMOVDQU64(And(far, word(mine)), n.jumpers.Idx(i, 8))
}

func roomAround(word words, cell Lanes) Lanes {
	const lowerLeft = 9
	block := And(Do(VPROLVQ, Do(VPSUBQ, cell, Each(lowerLeft)), word(empty)), Each(0x070507))
	ranks := And(Or(block, Shift(block, -11)), Each(0xe7))
	return Or(Shift(cell, 8), ranks, And(Shift(block, -5), Each(8)), And(Shift(block, -6), Each(16)))
}

// crowds is crowdsOf, and returns its most.
func crowds(set Lanes) func(among Lanes) Lanes {
	left, right := Shift(set, 1), Shift(set, -1)
	column := func(row Lanes) (sum, carry Lanes) {
		up, down := Shift(row, 8), Shift(row, -8)
		return parity(row, up, down), majority(row, up, down)
	}
	ones, carry := column(parity(set, left, right))
	twos, fours := column(majority(set, left, right))
	carried := And(twos, carry)
	eights := And(fours, carried)
	digits := []Lanes{Or(fours, carried), Or(Do(VPXORQ, twos, carry), eights), Or(ones, eights)}
	return func(among Lanes) Lanes {
		most := Each(0)
		for i, digit := range digits {
			some := K()
			VPTESTMQ(among, digit, some)
			VPANDQ(among, digit, some, among)
			VPADDQ(Each(4>>i), most, some, most)
		}
		return most
	}
}

// weighHoles is holeFacts, and adds their weights to the jumps among eight moves.
func weighHoles(word words, policy, moves, risks Mem) {
	move := Do(VPMOVZXDQ, moves)
	at, from := setOf(And(move, Each(63))), setOf(And(Shift(move, -6), Each(63)))
	a, near := arrive(word, at), Without(grown(from), from)
	danger := Digits(threats, Count(And(near, a.mine)), a.threat(from))
	weigh := func(first int, fact Lanes) reg.VecVirtual {
		jumps := K()
		VPCMPQ(U8(4), at, from, jumps)
		// Each weight is read as the top half of 32 bits, which never passes the policy's end.
		return Gather(policy.Offset(-2), Add(fact, word(first)), 2, jumps)
	}
	total := weigh(firstHole, Digits(neighbours, danger, Count(And(near, word(empty))), Count(And(near, a.theirs))))
	VPADDW(weigh(firstRisk, Digits(neighbours*neighbours, danger, Do(VPMOVZXDQ, risks))), total, total)
	VPADDW(weigh(firstHoleRoom, roomAround(word, And(Shift(move, -6), Each(63)))), total, total)
	VPANDD(Each(0xffff0000ffff0000).AsY(), total, total)
	VPADDD(moves, total, total)
	VMOVDQU32(total, moves)
}
