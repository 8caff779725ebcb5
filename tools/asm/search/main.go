// Command search writes the drawing up of a shortlist for AVX-512, sixteen moves at
// once. Its twin, siftPortable in the search, says what it does. Run it with `make asm`.
package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"

	. "parlor/tools/asm/lanes" //nolint:staticcheck // likewise
)

// The offsets of a sieve's fields.
const (
	history    = 0
	perHistory = 4 + 4*iota
	killerBonus
	killer
	remembered
	span
)

const historyMask, historyBits, maxPrior = 1<<12 - 1, 13, 10_000

func each(value int32) Lanes { return Each(uint64(uint32(value)) * (1<<32 + 1)) }

func main() {
	ConstraintExpr("!purego")
	TEXT("siftAVX512", NOSPLIT, "func(s, listed *byte, count int, shortlist *byte) (kept, top int)")
	sieve, listed, shortlist := Address("s"), Address("listed"), Address("shortlist")
	field := func(offset int) Lanes { return Do(VPBROADCASTD, sieve.Offset(offset)) }
	histories, best := Mem{Base: GP64()}, each(-2*maxPrior<<16)
	MOVQ(sieve.Offset(history), histories.Base)

	bySixteen("boost", listed, func(at Mem, candidates, moves Lanes, present reg.OpmaskVirtual) {
		// Each score is the low half of its 32 bits, and the high half is multiplied by 0.
		scores, pending, killers := each(0), K(), K()
		KMOVW(present, pending)
		VPGATHERDD(histories.Idx(And(moves, each(historyMask)), 2), pending, scores)
		bonus := Do(VPSRAD, U8(historyBits), Do(VPMADDWD, scores, field(perHistory)))
		VPCMPEQD(moves, field(killer), killers)
		VPADDD(field(killerBonus), bonus, killers, bonus)
		VPADDD(Do(VPSLLD, U8(16), bonus), candidates, candidates)
		VMOVDQU32(candidates, at)
		VPMAXSD(candidates, best, present, best)
	})

	for _, halves := range []U8{0x4e, 0xb1} {
		VPMAXSD(Do(VSHUFI64X2, halves, best, best), best, best)
		VPMAXSD(Do(VPSHUFD, halves, best), best, best)
	}
	VPSRAD(U8(16), best, best)
	cut, kept, top := Do(VPSLLD, U8(16), Do(VPSUBD, field(span), best)), GP64(), GP64()
	XORQ(kept, kept)

	bySixteen("keep", listed, func(_ Mem, candidates, moves Lanes, wanted reg.OpmaskVirtual) {
		const notEqual, atLeast = 4, 5
		VPCMPD(U8(atLeast), cut, candidates, wanted, wanted)
		VPCMPD(U8(notEqual), field(remembered), moves, wanted, wanted)
		VPCOMPRESSD(candidates, wanted, candidates)
		VMOVDQU32(candidates, shortlist.Idx(kept, 4))
		found := GP64()
		KMOVW(wanted, found.As32())
		POPCNTL(found.As32(), found.As32())
		ADDQ(found, kept)
	})

	VMOVD(best.AsX(), top.As32())
	MOVLQSX(top.As32(), top)
	VZEROUPPER()
	Store(kept, Return("kept"))
	Store(top, Return("top"))
	RET()
	Generate()
}

// bySixteen runs a body over the candidates, with a mask of the lanes that hold one.
func bySixteen(label string, listed Mem, body func(at Mem, candidates, moves Lanes, present reg.OpmaskVirtual)) {
	left, at := Load(Param("count"), GP64()), Mem{Base: GP64()}
	MOVQ(listed.Base, at.Base)
	Label(label)
	lanes, bits, present := GP64(), GP64(), K()
	MOVQ(U32(16), lanes)
	CMPQ(left, lanes)
	CMOVQLT(left, lanes)
	MOVQ(I32(-1), bits)
	BZHIQ(lanes, bits, bits)
	KMOVW(bits.As32(), present)
	candidates := Do(VMOVDQU32, at)
	body(at, candidates, And(candidates, each(0xffff)), present)
	ADDQ(U8(64), at.Base)
	SUBQ(U8(16), left)
	JG(LabelRef(label))
}
