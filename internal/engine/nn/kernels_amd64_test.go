//go:build !purego

package nn

import "golang.org/x/sys/cpu"

// A processor with AVX-512 would otherwise leave the AVX2 kernel untested.
func init() {
	if cpu.X86.HasAVX2 {
		kernels["AVX2"] = kernel{func(squares *[lanes]int16, b *bank, features []Feature) {
			poolAVX2(squares, &b.orbits[0], &b.places[0], features)
		}, func(*orbit) {}}
	}
}
