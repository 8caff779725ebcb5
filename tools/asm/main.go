// Command asm writes the network's x86 kernels with avo. It is a module of its
// own so that the program does not depend on avo. Run it with `make asm`.
//
// Each kernel has a portable twin in internal/engine/nn that says what it does.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	symmetries = 8
	ymmBytes   = 32
)

func main() {
	build.ConstraintExpr("!purego")
	poolAVX2()
	poolAVX512()
	gatherAVX2()
	scatterAVX2()
	activateAVX2()
	build.Generate()
}

// pointer loads an argument. The Go declarations have the true types, which
// go vet holds against the sizes given here.
func pointer(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

func sliceBase(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name).Base(), build.GP64())}
}

func sliceLen(name string) reg.Register { return build.Load(build.Param(name).Len(), build.GP64()) }

// repeat runs a body so many times, which may be none. It uses the count up.
func repeat(label string, count reg.Register, body func()) {
	build.TESTQ(count, count)
	build.JZ(operand.LabelRef(label + "_done"))
	build.Label(label)
	body()
	build.DECQ(count)
	build.JNZ(operand.LabelRef(label))
	build.Label(label + "_done")
}

// feature loads a 16-bit feature, multiplied by a power of two.
func feature(at operand.Mem, shift uint8) reg.GPVirtual {
	f := build.GP64()
	build.MOVWQZX(at, f)
	if shift > 0 {
		build.SHLQ(operand.U8(shift), f)
	}
	return f
}

func zero() reg.VecVirtual {
	v := build.YMM()
	build.VPXOR(v, v, v)
	return v
}
