// Package lanes lets a generator write AVX-512 as expressions.
package lanes

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"
)

// Lanes are eight 64-bit numbers, unless an instruction takes them otherwise.
type Lanes = reg.VecVirtual

// Do gives an instruction a new register for its result. Its operands are in Go's order: b, a for a - b.
func Do(instruction func(...Op), operands ...Op) Lanes {
	result := ZMM()
	instruction(append(operands, result)...)
	return result
}

// Address loads an argument that is a pointer.
func Address(name string) Mem { return Mem{Base: Load(Param(name), GP64())} }

var constants = map[uint64]Mem{}

// Each has a number in every lane.
func Each(value uint64) Lanes {
	if _, known := constants[value]; !known {
		constants[value] = ConstData(fmt.Sprintf("x%x", value), U64(value))
	}
	return Do(VPBROADCASTQ, constants[value])
}

// Add is a + b.
func Add(a, b Lanes) Lanes { return Do(VPADDQ, a, b) }

// And is a & b.
func And(a, b Lanes) Lanes { return Do(VPANDQ, a, b) }

// Without is a &^ b.
func Without(a, b Lanes) Lanes { return Do(VPANDNQ, a, b) }

// Count is the size of each set.
func Count(set Lanes) Lanes { return Do(VPOPCNTQ, set) }

// AtMost is the lower of each number and a limit.
func AtMost(a Lanes, most uint64) Lanes { return Do(VPMINSQ, a, Each(most)) }

// Or is the union of some sets.
func Or(all Lanes, others ...Lanes) Lanes {
	const anyOf = 0xfe
	for ; len(others) >= 2; others = others[2:] {
		all = Logic(anyOf, all, others[0], others[1])
	}
	for _, other := range others {
		all = Do(VPORQ, all, other)
	}
	return all
}

// Logic is any function of three bits, given by its truth table.
func Logic(truth uint8, a, b, c Lanes) Lanes {
	result := Do(VMOVDQA64, a)
	VPTERNLOGQ(U8(truth), c, b, result)
	return result
}

// Shift is to the left, or to the right if by is negative.
func Shift(a Lanes, by int) Lanes {
	if by < 0 {
		return Do(VPSRLQ, U8(-by), a)
	}
	return Do(VPSLLQ, U8(by), a)
}

// Digits is the number with these digits in a base.
func Digits(base uint64, number Lanes, rest ...Lanes) Lanes {
	for _, digit := range rest {
		number = Add(Do(VPMULUDQ, number, Each(base)), digit)
	}
	return number
}

// Gather reads 32 bits for each lane of a mask, which it uses up. The other lanes are zero.
func Gather(table Mem, index Lanes, scale uint8, mask reg.OpmaskVirtual) reg.VecVirtual {
	found := YMM()
	VPXORD(found, found, found)
	VPGATHERQD(table.Idx(index, scale), mask, found)
	return found
}

// All is a mask with every lane.
func All() reg.OpmaskVirtual {
	all := K()
	KXNORW(reg.K0, reg.K0, all)
	return all
}
