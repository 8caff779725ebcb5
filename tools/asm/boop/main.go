// Command boop writes Boop's policy for AVX-512, which weighs eight moves at
// once. Its twin, appendPortable in the game's bot, says what it does. Run it with `make asm`.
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
	maxPrior           = 10_000
)

// The sequels of a boop.Move.
const (
	victory = iota + 1
	onlyRow
	chosenPiece
	chosenRow
)

var rowSteps = []int{1, 7, 8, 9}

// The words of a scene, in the order of its fields.
const (
	mine = iota
	theirs
	cats
	myHand
	theirHand
	myFacts
	theirFacts  = myFacts + sideWords
	firsts      = theirFacts + sideWords
	pieces      = firsts + 7
	bearingRows = pieces + 1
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
	TEXT("priorsAVX512", 0, "func(s, policy, moves, candidates *byte, count int)")
	scene, policy, moves, candidates, count := Address("s"), Address("policy"), Address("moves"), Address("candidates"), Load(Param("count"), GP64())
	word := func(i int) Lanes { return Do(VPBROADCASTQ, scene.Offset(8*i)) }

	placements, pushes := weighPlacements(scene, policy), preparePushes(word)

	Label("eight")
	move := Do(VPMOVZXWQ, moves)
	total := Gather(placements, And(move, Each(127)), 2, All())
	facts(word, pushes, move, func(block int, fact Lanes) {
		// Only the low half of each 32 bits counts. The bearings come last, so none is past the policy's end.
		VPADDW(Gather(policy, Add(fact, word(firsts+block)), 2, All()), total, total)
	})
	winning, narrow := K(), YMM()
	VPCMPEQQ(sequelOf(move), Each(victory), winning)
	VMOVDQA32(Each(maxPrior<<32|maxPrior).AsY(), winning, total)
	VPSLLD(U8(16), total, total)
	VPMOVZXWD(moves, narrow)
	VPORD(narrow, total, total)
	VMOVDQU32(total, candidates)
	ADDQ(U8(16), moves.Base)
	ADDQ(U8(32), candidates.Base)
	SUBQ(U8(8), count)
	JG(LabelRef("eight"))
	VZEROUPPER()
	RET()
	Generate()
}

// weighPlacements totals, for every placement, its own weight and the bearings on it.
func weighPlacements(scene, policy Mem) Mem {
	const registers = 4
	totals, first, left := AllocLocal(64*registers+8), GP64(), GP64()
	var sums [registers]Lanes
	MOVQ(scene.Offset(8*firsts), first)
	for i := range sums {
		sums[i] = Do(VMOVDQU64, policy.Idx(first, 2).Offset(64*i))
	}
	MOVQ(scene.Offset(8*pieces), left)
	Label("piece")
	DECQ(left)
	JL(LabelRef("weighed"))
	MOVWQZX(scene.Offset(8*bearingRows).Idx(left, 2), first)
	for i, sum := range sums {
		VPADDW(policy.Idx(first, 2).Offset(64*i), sum, sum)
	}
	JMP(LabelRef("piece"))
	Label("weighed")
	for i, sum := range sums {
		VMOVDQU64(sum, totals.Offset(64*i))
	}
	LEAQ(totals, first)
	return Mem{Base: first}
}

func sequelOf(move Lanes) Lanes { return And(Shift(move, -7), Each(7)) }

// facts is sides.describe, but for the placement.
func facts(word func(int) Lanes, pushes []push, move Lanes, weigh func(block int, fact Lanes)) {
	piece, at := And(Shift(move, -6), Each(1)), Do(VPSLLVQ, And(move, Each(63)), Each(1))
	after := place(word, pushes, at, piece)
	taken := taken(move, after.mine)
	gained := Count(Without(taken, after.cats))
	after.mine, after.cats, after.myHand = Without(after.mine, taken), Without(after.cats, taken), Add(after.myHand, Count(taken))
	empty := Without(Each(bed), Or(after.mine, after.theirs))
	me, them := measure(after.mine, after.cats, empty, after.myHand), measure(after.theirs, after.cats, empty, after.theirHand)
	myChange := func(fact int) Lanes { return change(word(myFacts+fact), me(fact)) }
	theirChange := func(fact int) Lanes { return change(word(theirFacts+fact), them(fact)) }

	weigh(1, Digits(menaces, word(theirFacts+menace), them(menace), me(menace), gained))
	weigh(2, Digits(changes, myChange(kittens), myChange(catCount), theirChange(kittens), theirChange(catCount)))
	weigh(3, Digits(changes, myChange(innerKittens), myChange(innerCats), theirChange(innerKittens), theirChange(innerCats)))
	weigh(4, Digits(counts, Digits(4, Digits(counts, piece, word(myHand)), gained), Count(after.mine)))
	wide := Or(at, Shift(at, 1), Shift(at, -1))
	near := Without(Or(wide, Shift(wide, 8), Shift(wide, -8)), at)
	weigh(5, Digits(4, Digits(counts, piece, Count(And(near, after.mine)), Count(And(near, after.theirs))), AtMost(me(pairEndCount), 3)))
	weigh(6, Digits(changes, myChange(central), theirChange(central), theirChange(pairEndCount)))
}

type position struct{ mine, theirs, cats, myHand, theirHand Lanes }

// push is what all moves have in common in one direction: the pieces that cannot be
// pushed that way, and where the mover's pieces and the cats would arrive.
type push struct {
	step                int
	blocked, mine, cats Mem
}

func preparePushes(word func(int) Lanes) (pushes []push) {
	kept := func(set Lanes) Mem {
		local := AllocLocal(8)
		VMOVQ(set.AsX(), local)
		return local
	}
	for _, step := range []int{-9, -8, -7, -1, 1, 7, 8, 9} {
		pushes = append(pushes, push{step, kept(Shift(Or(word(mine), word(theirs)), -step)), kept(Shift(word(mine), step)), kept(Shift(word(cats), step))})
	}
	return pushes
}

// place is boop.Position.place.
func place(word func(int) Lanes, pushes []push, at, piece Lanes) position {
	p := position{word(mine), word(theirs), word(cats), word(myHand), word(theirHand)}
	isCat, occupied := Do(VPSUBQ, piece, Each(0)), Or(p.mine, p.theirs)
	movable := Without(occupied, Without(p.cats, isCat))
	left, arrived, myArrived, catsArrived := Each(0), Each(0), Each(0), Each(0)
	for _, push := range pushes {
		const firstTwoOnly, orBoth = 0x40, 0xf8
		near := Logic(firstTwoOnly, Shift(at, push.step), movable, Do(VPBROADCASTQ, push.blocked))
		far := Shift(near, push.step)
		left, arrived = Or(left, near), Or(arrived, far)
		myArrived = Logic(orBoth, myArrived, far, Do(VPBROADCASTQ, push.mine))
		catsArrived = Logic(orBoth, catsArrived, far, Do(VPBROADCASTQ, push.cats))
	}
	theirArrived, fallen := Without(arrived, myArrived), Without(catsArrived, Each(bed))
	moved := func(set, arrived Lanes) Lanes { return And(Or(Without(set, left), arrived), Each(bed)) }
	return position{
		moved(p.mine, Or(myArrived, at)), moved(p.theirs, theirArrived), moved(p.cats, Or(catsArrived, And(at, isCat))),
		Add(Do(VPSUBQ, piece, p.myHand), Count(And(fallen, myArrived))), Add(p.theirHand, Count(And(fallen, theirArrived))),
	}
}

// taken is boop.Move.taken.
func taken(move, mine Lanes) Lanes {
	// A shape is what a sequel takes if the chosen square is the lowest bit.
	shapes := GLOBL("shapes", RODATA|NOPTR)
	DATA(8*chosenPiece, U64(1))
	inRows := Each(0)
	for i, step := range rowSteps {
		DATA(8*(chosenRow+i), U64(1)<<(64-step)|1|1<<step)
		centres := And(mine, And(Shift(mine, step), Shift(mine, -step)))
		inRows = Or(inRows, centres, Shift(centres, step), Shift(centres, -step))
	}
	sequel, only := sequelOf(move), K()
	chosen := Do(VPROLVQ, Shift(move, -10), Do(VPERMQ, shapes, sequel))
	VPCMPEQQ(sequel, Each(onlyRow), only)
	VMOVDQA64(inRows, only, chosen)
	return chosen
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
	for _, step := range rowSteps {
		pairs := And(set, Shift(set, step))
		ends = append(ends, Shift(pairs, step), Shift(pairs, -2*step))
	}
	return Or(ends[0], ends[1:]...)
}

func change(before, after Lanes) Lanes {
	return AtMost(Do(VPMAXSQ, Each(0), Add(Do(VPSUBQ, before, after), Each(2))), changes-1)
}
