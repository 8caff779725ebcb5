//go:build !purego

package nn

import "unsafe"

func swapAndWeigh(sums *orbit, b *bank, swaps []swap) int32 {
	return swapAndWeighSIMD(unsafe.Pointer(sums), unsafe.Pointer(&b.orbits[0]), unsafe.Pointer(&b.places[0]),
		unsafe.Pointer(&b.outputs), unsafe.Pointer(unsafe.SliceData(swaps)), int32(len(swaps)))
}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable

// swapAndWeighSIMD is kernel.wasm, which the host runs on this program's memory.
//
//go:wasmimport kernel swapAndWeigh
//go:noescape
func swapAndWeighSIMD(sums, orbits, places, outputs, swaps unsafe.Pointer, count int32) int32
