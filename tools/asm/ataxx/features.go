package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"

	. "parlor/tools/asm/lanes" //nolint:staticcheck // likewise
)

// The words of a sight, in the order of its fields.
const (
	low = iota
	high
	corners
	myPieces
	theirPieces
	emptyCells
	inMyReach
	inTheirReach
	gaps
)

const (
	eachByte = 0x0101010101010101
	grips    = 8
)

// features works on the whole board at once, with a byte for a cell and so a lane for a rank.
func features() {
	shelters := byCell("shelters", func(i int) int { return []int{0, 0, 1, 2, 2, 3}[min(i%16, 5)] * grips * grips })
	TEXT("featuresAVX512", NOSPLIT, "func(s, windowBase, gapBase, list *byte) int")
	sight, list, listed := Address("s"), Address("list"), GP64()
	XORQ(listed, listed)
	mask := func(word int) reg.OpmaskVirtual { return maskOf(sight.Offset(8 * word)) }
	ones := func(word int) Lanes { return Do(zeroing(VMOVDQU8_Z), Each(eachByte), mask(word)) }
	above := func(ranks Lanes) Lanes { return Do(VALIGNQ, U8(1), ranks, Each(0)) }
	below := func(ranks Lanes) Lanes { return Do(VALIGNQ, U8(7), Each(0), ranks) }
	// crowd counts the cell itself too.
	crowd := func(word int) Lanes {
		cells := ones(word)
		row := Add(cells, Add(Shift(cells, 8), Shift(cells, -8)))
		return Add(row, Add(above(row), below(row)))
	}
	grip := func(pieces, reach int) Lanes {
		return Do(VPMINUB, Each((grips-1)*eachByte), Add(crowd(pieces), ones(reach)))
	}

	contents := Or(ones(low), Shift(ones(high), 2))
	pairs := Or(contents, Shift(contents, -7))
	extend(list, listed, Or(pairs, Shift(above(pairs), 4)), Address("windowBase"), mask(corners))

	shelter := Do(VPSHUFB, crowd(emptyCells), Do(VMOVDQU64, shelters))
	kinds := Or(shelter, Shift(grip(myPieces, inMyReach), 3), grip(theirPieces, inTheirReach))
	extend(list, listed, kinds, Address("gapBase"), mask(gaps))
	VZEROUPPER()
	Store(listed, ReturnIndex(0))
	RET()
}

// extend lists, for each cell in the mask, its first feature plus its byte.
func extend(list Mem, listed reg.Register, bytes Lanes, bases Mem, mask reg.OpmaskVirtual) {
	upper := YMM()
	VEXTRACTI64X4(U8(1), bytes, upper)
	for i, half := range []Op{bytes.AsY(), upper} {
		features, found := Do(VPADDW, bases.Offset(64*i), Do(VPMOVZXBW, half)), GP64()
		VPCOMPRESSW(features, mask, features)
		VMOVDQU64(features, list.Idx(listed, 2))
		KMOVD(mask, found.As32())
		POPCNTL(found.As32(), found.As32())
		ADDQ(found, listed)
		KSHIFTRQ(U8(32), mask, mask)
	}
}
