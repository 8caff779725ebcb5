//go:build !purego

package nn

import "unsafe"

func pool(squares *[lanes]int16, b *bank, features []Feature) {
	poolSIMD(unsafe.Pointer(squares), unsafe.Pointer(&b.orbits[0]), unsafe.Pointer(&b.places[0]),
		unsafe.Pointer(unsafe.SliceData(features)), int32(len(features)))
}

func arrange(*orbit) {}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable

// poolSIMD is kernel.wasm, which the host runs on this program's memory.
//
//go:wasmimport kernel pool
//go:noescape
func poolSIMD(squares, orbits, places, features unsafe.Pointer, count int32)
