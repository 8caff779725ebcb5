// Command boop writes Boop's policy for AVX-512, which weighs eight moves at
// once. Its twin, priorsPortable in the game's bot, says what it does. Run it with `make asm`.
package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise

	. "parlor/tools/asm/lanes" //nolint:staticcheck // likewise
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
	scene, policy, moves, priors, count := Address("s"), Address("policy"), Address("moves"), Address("priors"), Load(Param("count"), GP64())
	word := func(i int) Lanes { return Do(VPBROADCASTQ, scene.Offset(8*i)) }

	Label("eight")
	move := Do(VPMOVZXWQ, moves)
	total := YMM()
	VPXOR(total, total, total)
	facts(word, move, func(block int, fact Lanes) {
		// Each weight is read as the top half of 32 bits, which never passes the policy's end.
		weights := Gather(policy.Offset(-2), Add(fact, word(firsts+block)), 2, All())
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
func facts(word func(int) Lanes, move Lanes, weigh func(block int, fact Lanes)) {
	placement := And(move, Each(127))
	piece, at := Shift(placement, -6), Do(VPSLLVQ, And(move, Each(63)), Each(1))
	after := place(word, at, piece)
	empty := Without(Each(bed), Or(after.mine, after.theirs))
	me, them := measure(after.mine, after.cats, empty, after.myHand), measure(after.theirs, after.cats, empty, after.theirHand)
	myChange := func(fact int) Lanes { return change(word(myFacts+fact), me(fact)) }
	theirChange := func(fact int) Lanes { return change(word(theirFacts+fact), them(fact)) }

	weigh(0, placement)
	weigh(1, Shift(Digits(menaces, word(theirFacts+menace), them(menace), me(menace)), 2))
	weigh(2, Digits(changes, myChange(kittens), myChange(catCount), theirChange(kittens), theirChange(catCount)))
	weigh(3, Digits(changes, myChange(innerKittens), myChange(innerCats), theirChange(innerKittens), theirChange(innerCats)))
	weigh(4, Digits(4*counts, Digits(counts, piece, word(myHand)), Count(after.mine)))
	wide := Or(at, Shift(at, 1), Shift(at, -1))
	near := Without(Or(wide, Shift(wide, 8), Shift(wide, -8)), at)
	weigh(5, Digits(4, Digits(counts, piece, Count(And(near, after.mine)), Count(And(near, after.theirs))), AtMost(me(pairEndCount), 3)))
	weigh(6, Digits(changes, myChange(central), theirChange(central), theirChange(pairEndCount)))
}

type position struct{ mine, theirs, cats, myHand, theirHand Lanes }

// place is boop.Position.place.
func place(word func(int) Lanes, at, piece Lanes) position {
	p := position{word(mine), word(theirs), word(cats), word(myHand), word(theirHand)}
	isCat, occupied := Do(VPSUBQ, piece, Each(0)), Or(p.mine, p.theirs)
	movable := Without(occupied, Without(p.cats, isCat))
	left, arrived, myArrived, catsArrived := Each(0), Each(0), Each(0), Each(0)
	for _, step := range []int{-9, -8, -7, -1, 1, 7, 8, 9} {
		near := Without(And(Shift(at, step), movable), Shift(occupied, -step))
		left, arrived = Or(left, near), Or(arrived, Shift(near, step))
		myArrived, catsArrived = Or(myArrived, Shift(And(near, p.mine), step)), Or(catsArrived, Shift(And(near, p.cats), step))
	}
	theirArrived, fallen := Without(arrived, myArrived), Without(catsArrived, Each(bed))
	moved := func(set, arrived Lanes) Lanes { return And(Or(Without(set, left), arrived), Each(bed)) }
	return position{
		moved(p.mine, Or(myArrived, at)), moved(p.theirs, theirArrived), moved(p.cats, Or(catsArrived, And(at, isCat))),
		Add(Do(VPSUBQ, piece, p.myHand), Count(And(fallen, myArrived))), Add(p.theirHand, Count(And(fallen, theirArrived))),
	}
}

// measure is sideFacts.of. Each fact is worked out when it is asked for, to spare registers.
func measure(pieces, allCats, empty, hand Lanes) func(fact int) Lanes {
	ownKittens, ownCats := Without(pieces, allCats), And(pieces, allCats)
	ends := Count(And(pairEnds(pieces), empty))
	return func(fact int) Lanes {
		switch fact {
		case kittens:
			return Count(ownKittens)
		case catCount:
			return Count(ownCats)
		case innerKittens:
			return Count(And(ownKittens, Each(inner)))
		case innerCats:
			return Count(And(ownCats, Each(inner)))
		case central:
			return Count(And(pieces, Each(centre)))
		case pairEndCount:
			return ends
		default:
			catRow, level := K(), AtMost(ends, 1)
			VPTESTMQ(pairEnds(ownCats), Or(empty, ownCats), catRow)
			VPADDQ(AtMost(hand, 1), Each(2), catRow, level)
			return level
		}
	}
}

func pairEnds(set Lanes) Lanes {
	var ends []Lanes
	for _, step := range []int{1, 7, 8, 9} {
		pairs := And(set, Shift(set, step))
		ends = append(ends, Or(Shift(pairs, step), Shift(pairs, -2*step)))
	}
	return Or(ends[0], ends[1:]...)
}

func change(before, after Lanes) Lanes {
	return AtMost(Do(VPMAXSQ, Each(0), Add(Do(VPSUBQ, before, after), Each(2))), changes-1)
}
