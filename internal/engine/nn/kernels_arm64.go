//go:build !purego

package nn

// pool needs no check, since every 64-bit ARM processor has NEON.
func pool(squares *[lanes]int16, b *bank, features []Feature) {
	poolNEON(squares, &b.orbits[0], &b.places[0], features)
}

func arrange(*orbit) {}

var gather, scatter, activate = gatherPortable, scatterPortable, activatePortable

//go:noescape
func poolNEON(squares *[lanes]int16, orbits *orbit, places *place, features []Feature)
