//go:build !purego

package nn

import "golang.org/x/sys/cpu"

func swapAndWeigh(sums *orbit, b *bank, swaps []swap) int32 {
	if !cpu.X86.HasAVX2 {
		return swapAndWeighPortable(sums, b, swaps)
	}
	return swapAndWeighAVX2(sums, &b.orbits[0], &b.places[0], &b.outputs, swaps)
}

// SetAll puts a feature in every slot, as the only change between two scores. It needs AVX-512.
func (a *Accumulator) SetAll(features *[MaxSlots]Feature) {
	a.pending = swapSlotsAVX512(&a.slots, features, &a.swaps)
}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable

func init() {
	if cpu.X86.HasAVX2 {
		gather, scatter, activate = gatherAVX2, scatterAVX2, activateAVX2
	}
}

//go:noescape
func swapAndWeighAVX2(sums, orbits *orbit, places *place, outputs *[lanes]int16, swaps []swap) int32

//go:noescape
func gatherAVX2(sums *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature)

//go:noescape
func scatterAVX2(sums *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature)

//go:noescape
func activateAVX2(sums *[Symmetries]vector, weights, squares *vector)

//go:noescape
func swapSlotsAVX512(slots, features *[MaxSlots]Feature, swaps *[MaxSlots]swap) uint
