// Command ataxx writes Ataxx's features and policy for AVX-512. Their twins in
// the game's bot, listPatternsPortable and appendPortable, say what they do. Run it with `make asm`.
package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
	"github.com/mmcloughlin/avo/reg"

	. "parlor/tools/asm/lanes" //nolint:staticcheck // likewise
)

func main() {
	ConstraintExpr("!purego")
	features()
	policy()
	Generate()
}

// byCell is a constant with a byte for each of the 64 cells.
func byCell(name string, value func(cell int) int) Mem {
	table := GLOBL(name, RODATA|NOPTR)
	for rank := range 8 {
		var bytes uint64
		for file := range 8 {
			bytes |= uint64(value(8*rank+file)) << (8 * file)
		}
		DATA(8*rank, U64(bytes))
	}
	return table
}

// maskOf loads a set of cells as a mask of bytes.
func maskOf(set Op) reg.OpmaskVirtual {
	mask := K()
	KMOVQ(set, mask)
	return mask
}

// majority and parity are the two digits of the sum of three bits.
func majority(a, b, c Lanes) Lanes { return Logic(0xe8, a, b, c) }
func parity(a, b, c Lanes) Lanes   { return Logic(0x96, a, b, c) }

// zeroing lets Do take an instruction that clears the lanes outside a mask.
func zeroing(instruction func(from, mask, to Op)) func(...Op) {
	return func(operands ...Op) { instruction(operands[0], operands[1], operands[2]) }
}
