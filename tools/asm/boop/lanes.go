package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"
)

// lanes are eight 64-bit numbers, one for each move.
type lanes = reg.VecVirtual

// op gives an instruction a new register for its result. Its operands are in Go's order: b, a for a - b.
func op(instruction func(...Op), operands ...Op) lanes {
	result := ZMM()
	instruction(append(operands, result)...)
	return result
}

var constants = map[uint64]Mem{}

func constant(value uint64) lanes {
	if _, known := constants[value]; !known {
		constants[value] = ConstData(fmt.Sprintf("x%x", value), U64(value))
	}
	return op(VPBROADCASTQ, constants[value])
}

func add(a, b lanes) lanes             { return op(VPADDQ, a, b) }
func and(a, b lanes) lanes             { return op(VPANDQ, a, b) }
func without(a, b lanes) lanes         { return op(VPANDNQ, a, b) }
func count(set lanes) lanes            { return op(VPOPCNTQ, set) }
func least(a lanes, most uint64) lanes { return op(VPMINSQ, a, constant(most)) }

func or(all lanes, others ...lanes) lanes {
	for _, other := range others {
		all = op(VPORQ, all, other)
	}
	return all
}

// shift is to the left, or to the right if by is negative.
func shift(a lanes, by int) lanes {
	if by < 0 {
		return op(VPSRLQ, U8(-by), a)
	}
	return op(VPSLLQ, U8(by), a)
}

// digits is the number with these digits in a base.
func digits(base uint64, number lanes, rest ...lanes) lanes {
	for _, digit := range rest {
		number = add(op(VPMULUDQ, number, constant(base)), digit)
	}
	return number
}
