package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"
)

const poolArguments = "squares, orbits, places *byte, features []uint16"

// poolAVX2 holds a bank's 16-bit sums in eight registers, one for each orientation. It
// steps through a feature's orbit as in nn.orders, by one mirroring or transposition at a time.
func poolAVX2() {
	TEXT("poolAVX2", NOSPLIT, "func("+poolArguments+")")
	orbits, sums := pointer("orbits"), startSums(symmetries, YMM)
	eachPlace(func(row reg.GPVirtual) {
		files, ranks := GP64(), GP64()
		MOVL(row.As32(), files.As32())
		ANDL(U8(4), files.As32()) // a transposition exchanges the two mirrorings
		SHLQ(U8(5), row)
		SHLL(U8(3), files.As32())
		ADDL(U8(ymmBytes), files.As32())
		MOVQ(files, ranks)
		XORQ(U8(3*ymmBytes), ranks)
		steps := map[int]Op{1: files, 2: ranks, 4: U32(4 * ymmBytes)}
		last := 0
		for i := range symmetries {
			symmetry := i ^ i>>1 // a Gray code changes one bit at a time
			if i > 0 {
				XORQ(steps[symmetry^last], row)
			}
			VPADDW(orbits.Idx(row, 1), sums[symmetry], sums[symmetry])
			last = symmetry
		}
	})
	clipAndSquare(sums, YMM)
	for _, square := range sums[1:] {
		VPADDW(square, sums[0], sums[0])
	}
	returnSquares(sums[0])
}

// poolAVX512 holds them in four registers, each with four neurons in every orientation.
func poolAVX512() {
	TEXT("poolAVX512", NOSPLIT, "func("+poolArguments+", orders *byte)")
	orbits, orders, sums := pointer("orbits"), pointer("orders"), startSums(4, ZMM)
	eachPlace(func(place reg.GPVirtual) {
		symmetry, order := GP64(), ZMM()
		SHLQ(U8(3), place)
		MOVQ(place, symmetry)
		ANDQ(U8(8*(symmetries-1)), symmetry)
		XORQ(symmetry, place)
		VMOVDQU64(orders.Idx(symmetry, 8), order)
		for i, sum := range sums {
			turned := ZMM()
			VPERMQ(orbits.Idx(place, 4).Offset(2*ymmBytes*i), order, turned)
			VPADDW(turned, sum, sum)
		}
	})
	clipAndSquare(sums, ZMM)
	Comment("Each fold adds half of a neuron's orientations to the other half.")
	fold := func(even, odd func(...Op), a, b reg.VecVirtual) reg.VecVirtual {
		evens, odds := ZMM(), ZMM()
		even(b, a, evens)
		odd(b, a, odds)
		VPADDW(evens, odds, odds)
		return odds
	}
	quarters := func(which uint8) func(...Op) {
		return func(operands ...Op) { VSHUFI64X2(append([]Op{U8(which)}, operands...)...) }
	}
	even, odd := quarters(0x88), quarters(0xdd)
	all := fold(even, odd, fold(VPUNPCKLQDQ, VPUNPCKHQDQ, sums[0], sums[1]), fold(VPUNPCKLQDQ, VPUNPCKHQDQ, sums[2], sums[3]))
	returnSquares(fold(even, odd, all, all).AsY())
}

// startSums are registers that hold what cancels the rows' biases.
func startSums(count int, register func() reg.VecVirtual) []reg.VecVirtual {
	bias, sums := sliceLen("features"), make([]reg.VecVirtual, count)
	SHLQ(U8(15), bias)
	lowest := XMM()
	VMOVQ(bias, lowest)
	for i := range sums {
		sums[i] = register()
		VPBROADCASTW(lowest, sums[i])
	}
	return sums
}

func eachPlace(body func(place reg.GPVirtual)) {
	places, features := pointer("places"), sliceBase("features")
	repeat("feature", sliceLen("features"), func() {
		body(feature(places.Idx(feature(features, 0), 2), 0))
		ADDQ(U8(2), features.Base)
	})
}

func clipAndSquare(sums []reg.VecVirtual, register func() reg.VecVirtual) {
	Comment("Each sum is clipped to 0..1023, and squared as (32 * sum * sum) >> 15.")
	most, floor, ceiling := GP32(), register(), register()
	VPXOR(floor.AsX(), floor.AsX(), floor.AsX())
	MOVL(U32(1023), most)
	VMOVD(most, ceiling.AsX())
	VPBROADCASTW(ceiling.AsX(), ceiling)
	for _, sum := range sums {
		scaled := register()
		VPMAXSW(floor, sum, sum)
		VPMINSW(ceiling, sum, sum)
		VPSLLW(U8(5), sum, scaled)
		VPMULHRSW(scaled, sum, sum)
	}
}

func returnSquares(squares Op) {
	VMOVDQU(squares, pointer("squares"))
	VZEROUPPER()
	RET()
}
