// Command boop writes Boop's policy for AVX-512, which weighs eight moves at
// once. Its twin, priorsPortable in the game's bot, says what it does. Run it with `make asm`.
package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"
)

const (
	bed, inner, centre = 0x007e7e7e7e7e7e00, 0x00003c3c3c3c0000, 0x0000001818000000
	counts, changes    = 9, 5
	menaces            = 4
)

// The words of a scene, in the order of its fields.
const (
	mine = iota
	theirs
	cats
	myHand
	theirHand
	myFacts
	theirFacts = myFacts + sideWords
	firsts     = theirFacts + sideWords
)

// The words of a sideFacts.
const (
	kittens = iota
	catCount
	innerKittens
	innerCats
	central
	pairEndCount
	menace
	_
	sideWords
)

func main() {
	ConstraintExpr("!purego")
	TEXT("priorsAVX512", NOSPLIT, "func(s, policy, moves, priors *byte, count int)")
	pointer := func(name string) Mem { return Mem{Base: Load(Param(name), GP64())} }
	scene, policy, moves, priors, count := pointer("s"), pointer("policy"), pointer("moves"), pointer("priors"), Load(Param("count"), GP64())
	word := func(i int) lanes { return op(VPBROADCASTQ, scene.Offset(8*i)) }

	Label("eight")
	move := op(VPMOVZXWQ, moves)
	total := YMM()
	VPXOR(total, total, total)
	facts(word, move, func(block int, fact lanes) {
		// Each weight is read as the top half of 32 bits, which never passes the policy's end.
		all, weights := K(), YMM()
		index := add(fact, word(firsts+block))
		KXNORW(reg.K0, reg.K0, all)
		VPXOR(weights, weights, weights)
		VPGATHERQD(policy.Offset(-2).Idx(index, 2), all, weights)
		VPSRAD(U8(16), weights, weights)
		VPADDD(weights, total, total)
	})
	VMOVDQU(total, priors)
	ADDQ(U8(16), moves.Base)
	ADDQ(U8(32), priors.Base)
	SUBQ(U8(8), count)
	JG(LabelRef("eight"))
	VZEROUPPER()
	RET()
	Generate()
}

// facts is sides.describe for moves that remove nothing, and so gain no cats.
func facts(word func(int) lanes, move lanes, weigh func(block int, fact lanes)) {
	placement := and(move, constant(127))
	piece, at := shift(placement, -6), op(VPSLLVQ, and(move, constant(63)), constant(1))
	after := place(word, at, piece)
	empty := without(constant(bed), or(after.mine, after.theirs))
	me, them := measure(after.mine, after.cats, empty, after.myHand), measure(after.theirs, after.cats, empty, after.theirHand)
	myChange := func(fact int) lanes { return change(word(myFacts+fact), me(fact)) }
	theirChange := func(fact int) lanes { return change(word(theirFacts+fact), them(fact)) }

	weigh(0, placement)
	weigh(1, shift(digits(menaces, word(theirFacts+menace), them(menace), me(menace)), 2))
	weigh(2, digits(changes, myChange(kittens), myChange(catCount), theirChange(kittens), theirChange(catCount)))
	weigh(3, digits(changes, myChange(innerKittens), myChange(innerCats), theirChange(innerKittens), theirChange(innerCats)))
	weigh(4, digits(4*counts, digits(counts, piece, word(myHand)), count(after.mine)))
	wide := or(at, shift(at, 1), shift(at, -1))
	near := without(or(wide, shift(wide, 8), shift(wide, -8)), at)
	weigh(5, digits(4, digits(counts, piece, count(and(near, after.mine)), count(and(near, after.theirs))), least(me(pairEndCount), 3)))
	weigh(6, digits(changes, myChange(central), theirChange(central), theirChange(pairEndCount)))
}

type position struct{ mine, theirs, cats, myHand, theirHand lanes }

// place is boop.Position.place.
func place(word func(int) lanes, at, piece lanes) position {
	p := position{word(mine), word(theirs), word(cats), word(myHand), word(theirHand)}
	isCat, occupied := op(VPSUBQ, piece, constant(0)), or(p.mine, p.theirs)
	movable := without(occupied, without(p.cats, isCat))
	left, arrived, myArrived, catsArrived := constant(0), constant(0), constant(0), constant(0)
	for _, step := range []int{-9, -8, -7, -1, 1, 7, 8, 9} {
		near := without(and(shift(at, step), movable), shift(occupied, -step))
		left, arrived = or(left, near), or(arrived, shift(near, step))
		myArrived, catsArrived = or(myArrived, shift(and(near, p.mine), step)), or(catsArrived, shift(and(near, p.cats), step))
	}
	theirArrived, fallen := without(arrived, myArrived), without(catsArrived, constant(bed))
	moved := func(set, arrived lanes) lanes { return and(or(without(set, left), arrived), constant(bed)) }
	return position{
		moved(p.mine, or(myArrived, at)), moved(p.theirs, theirArrived), moved(p.cats, or(catsArrived, and(at, isCat))),
		add(op(VPSUBQ, piece, p.myHand), count(and(fallen, myArrived))), add(p.theirHand, count(and(fallen, theirArrived))),
	}
}

// measure is sideFacts.of. Each fact is worked out when it is asked for, to spare registers.
func measure(pieces, allCats, empty, hand lanes) func(fact int) lanes {
	ownKittens, ownCats := without(pieces, allCats), and(pieces, allCats)
	ends := count(and(pairEnds(pieces), empty))
	return func(fact int) lanes {
		switch fact {
		case kittens:
			return count(ownKittens)
		case catCount:
			return count(ownCats)
		case innerKittens:
			return count(and(ownKittens, constant(inner)))
		case innerCats:
			return count(and(ownCats, constant(inner)))
		case central:
			return count(and(pieces, constant(centre)))
		case pairEndCount:
			return ends
		default:
			catRow, level := K(), least(ends, 1)
			VPTESTMQ(pairEnds(ownCats), or(empty, ownCats), catRow)
			VPADDQ(least(hand, 1), constant(2), catRow, level)
			return level
		}
	}
}

func pairEnds(set lanes) lanes {
	var ends []lanes
	for _, step := range []int{1, 7, 8, 9} {
		pairs := and(set, shift(set, step))
		ends = append(ends, or(shift(pairs, step), shift(pairs, -2*step)))
	}
	return or(ends[0], ends[1:]...)
}

func change(before, after lanes) lanes {
	return least(op(VPMAXSQ, constant(0), add(op(VPSUBQ, before, after), constant(2))), changes-1)
}
