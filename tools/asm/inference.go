package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"
)

// swapAndWeighAVX2 holds a bank's 16-bit sums in eight registers, one for each orientation.
func swapAndWeighAVX2() {
	TEXT("swapAndWeighAVX2", NOSPLIT, "func(sums, orbits, places, outputs *byte, swaps []uint32) int32")
	stored, orbits, places := pointer("sums"), pointer("orbits"), pointer("places")
	var sums [symmetries]reg.VecVirtual
	for i := range sums {
		sums[i] = YMM()
		VMOVDQU(stored.Offset(i*ymmBytes), sums[i])
	}

	swaps := sliceBase("swaps")
	repeat("swap", sliceLen("swaps"), func() {
		applyRows(VPSUBW, sums, orbits, places.Idx(feature(swaps, 0), 4))
		applyRows(VPADDW, sums, orbits, places.Idx(feature(swaps.Offset(2), 0), 4))
		ADDQ(U8(4), swaps.Base)
	})

	Comment("Each sum is stored, clipped to 0..1023, and squared as (32 * sum * sum) >> 15.")
	floor, ceiling, squares := zero(), YMM(), zero()
	VPCMPEQW(floor, floor, ceiling)
	VPSRLW(U8(6), ceiling, ceiling)
	for i, sum := range sums {
		scaled := YMM()
		VMOVDQU(sum, stored.Offset(i*ymmBytes))
		VPMAXSW(floor, sum, sum)
		VPMINSW(ceiling, sum, sum)
		VPSLLW(U8(5), sum, scaled)
		VPMULHRSW(scaled, sum, sum)
		VPADDW(sum, squares, squares)
	}
	VPMADDWD(pointer("outputs"), squares, squares)
	returnTotal(squares)
}

// applyRows adds or subtracts the rows of a feature. It steps through the
// feature's orbit as in nn.orders, by one mirroring or transposition at a time.
func applyRows(apply func(...Op), sums [symmetries]reg.VecVirtual, orbits, place Mem) {
	row, files, ranks := GP64(), GP64(), GP64()
	MOVL(place, row.As32())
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
		apply(orbits.Idx(row, 1), sums[symmetry], sums[symmetry])
		last = symmetry
	}
}

// returnTotal returns the sum of a register's 32-bit lanes.
func returnTotal(lanes reg.VecVirtual) {
	total, other, result := lanes.AsX(), XMM(), GP32()
	VEXTRACTI128(U8(1), lanes.AsY(), other)
	VPADDD(other, total, total)
	for _, shuffle := range []U8{0x4e, 0xb1} {
		VPSHUFD(shuffle, total, other)
		VPADDD(other, total, total)
	}
	VMOVD(total, result)
	VZEROUPPER()
	Store(result, ReturnIndex(0))
	RET()
}
