package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"
)

// In training a vector is of floats, and takes two registers.
const (
	halves      = 2
	vectorShift = 6
	// mirrorsShift is the size of a feature's eight mirror images.
	mirrorsShift = 4

	rowsArguments = "sums *byte, rows, mirrors, features []byte"
)

func gatherAVX2() {
	TEXT("gatherAVX2", NOSPLIT, "func("+rowsArguments+")")
	rows, mirrors, features := sliceBase("rows"), sliceBase("mirrors"), sliceBase("features")
	var sums [symmetries * halves]reg.VecVirtual
	for i := range sums {
		sums[i] = zero()
	}
	repeat("feature", sliceLen("features"), func() {
		images := mirrors.Idx(feature(features, mirrorsShift), 1)
		for symmetry := range symmetries {
			row := rows.Idx(feature(images.Offset(2*symmetry), vectorShift), 1)
			for half, sum := range sums[symmetry*halves:][:halves] {
				VADDPS(row.Offset(half*ymmBytes), sum, sum)
			}
		}
		ADDQ(U8(2), features.Base)
	})
	stored := pointer("sums")
	for i, sum := range sums {
		VMOVUPS(sum, stored.Offset(i*ymmBytes))
	}
	VZEROUPPER()
	RET()
}

func scatterAVX2() {
	TEXT("scatterAVX2", NOSPLIT, "func("+rowsArguments+", miss float32)")
	miss := YMM()
	VBROADCASTSS(Load(Param("miss"), XMM()), miss)
	sums, rows, mirrors := pointer("sums"), sliceBase("rows"), sliceBase("mirrors")
	eachOrientation(sums, func() {
		slopes, features := [halves]reg.VecVirtual{YMM(), YMM()}, sliceBase("features")
		for half, slope := range slopes {
			VMULPS(sums.Offset(half*ymmBytes), miss, slope)
		}
		repeat("feature", sliceLen("features"), func() {
			row := rows.Idx(feature(mirrors.Idx(feature(features, mirrorsShift), 1), vectorShift), 1)
			for half, slope := range slopes {
				sum := YMM()
				VADDPS(row.Offset(half*ymmBytes), slope, sum)
				VMOVUPS(sum, row.Offset(half*ymmBytes))
			}
			ADDQ(U8(2), features.Base)
		})
		ADDQ(U8(2), mirrors.Base)
	})
	VZEROUPPER()
	RET()
}

func activateAVX2() {
	TEXT("activateAVX2", NOSPLIT, "func(sums, weights, squares *byte)")
	sums, weights := pointer("sums"), pointer("weights")
	squares, floor, ceiling, one := [halves]reg.VecVirtual{zero(), zero()}, zero(), YMM(), GP32()
	MOVL(U32(math.Float32bits(1)), one)
	VMOVD(one, ceiling.AsX())
	VBROADCASTSS(ceiling.AsX(), ceiling)
	eachOrientation(sums, func() {
		const lessThan = 1
		for half, total := range squares {
			clipped, sloping, square := YMM(), YMM(), YMM()
			VMAXPS(sums.Offset(half*ymmBytes), floor, clipped)
			VCMPPS(U8(lessThan), ceiling, clipped, sloping)
			VMINPS(ceiling, clipped, clipped)
			VMULPS(clipped, clipped, square)
			VADDPS(square, total, total)
			VANDPS(sloping, clipped, clipped)
			VADDPS(clipped, clipped, clipped)
			VMULPS(weights.Offset(half*ymmBytes), clipped, clipped)
			VMOVUPS(clipped, sums.Offset(half*ymmBytes))
		}
	})
	stored := pointer("squares")
	for half, total := range squares {
		VMOVUPS(total, stored.Offset(half*ymmBytes))
	}
	VZEROUPPER()
	RET()
}

// eachOrientation runs a body with sums at each of its vectors in turn.
func eachOrientation(sums Mem, body func()) {
	left := GP64()
	MOVQ(U32(symmetries), left)
	repeat("orientation", left, func() {
		body()
		ADDQ(U8(1<<vectorShift), sums.Base)
	})
}
