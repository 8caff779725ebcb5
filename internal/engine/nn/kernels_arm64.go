//go:build !purego

package nn

// swapAndWeigh needs no check, since every 64-bit ARM processor has NEON.
func swapAndWeigh(sums *orbit, b *bank, swaps []swap) int32 {
	return swapAndWeighNEON(sums, &b.orbits[0], &b.places[0], &b.outputs, swaps)
}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable

//go:noescape
func swapAndWeighNEON(sums, orbits *orbit, places *place, outputs *[lanes]int16, swaps []swap) int32
