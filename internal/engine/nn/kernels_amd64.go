//go:build !purego

package nn

import "golang.org/x/sys/cpu"

func pool(squares *[lanes]int16, b *bank, features []Feature) {
	switch {
	case cpu.X86.HasAVX512BW:
		poolAVX512(squares, &b.orbits[0], &b.places[0], features, &orders)
	case cpu.X86.HasAVX2:
		poolAVX2(squares, &b.orbits[0], &b.places[0], features)
	default:
		poolPortable(squares, b, features)
	}
}

// arrange puts an orbit's words in the order that pool reads. AVX-512 takes a
// word from every row in one register, which one instruction can then turn.
func arrange(o *orbit) {
	if !cpu.X86.HasAVX512BW {
		return
	}
	const words = len(row{})
	for symmetry, r := range *o {
		for word, weights := range r {
			at := word*Symmetries + symmetry
			o[at/words][at%words] = weights
		}
	}
}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable

func init() {
	if cpu.X86.HasAVX2 {
		gather, scatter, activate = gatherAVX2, scatterAVX2, activateAVX2
	}
}

//go:noescape
func poolAVX2(squares *[lanes]int16, orbits *orbit, places *place, features []Feature)

//go:noescape
func poolAVX512(squares *[lanes]int16, orbits *orbit, places *place, features []Feature, orders *[Symmetries][Symmetries]uint64)

//go:noescape
func gatherAVX2(sums *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature)

//go:noescape
func scatterAVX2(sums *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature, miss float32)

//go:noescape
func activateAVX2(sums *[Symmetries]vector, weights, squares *vector)
