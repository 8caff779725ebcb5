package search

import (
	"slices"
	"testing"

	"parlor/internal/game"
)

func TestTheChosenSiftKernelMatchesThePortableOne(t *testing.T) {
	rng, e := game.NewRand(1), new(experience)
	for i := range e.history {
		e.history[i] = int16(rng.IntN(2<<historyBits) - 1<<historyBits)
	}
	for count := 1; count <= MaxMoves; count++ {
		var listed, got, want candidateRoom
		for i := range listed {
			listed[i] = NewCandidate(Move(1+rng.IntN(1<<16-1)), rng.IntN(900)-700)
		}
		killer, remembered := listed[rng.IntN(count+1)].Move(), listed[rng.IntN(count+1)].Move()
		s, twin := sieve{&e.history, 70, 60, int32(killer), int32(remembered), rng.Int32N(600)}, listed
		kept, top := sift(&s, &listed, count, &got)
		wantKept, wantTop := siftPortable(&s, &twin, count, &want)
		if top != wantTop || !slices.Equal(got[:kept], want[:wantKept]) || !slices.Equal(listed[:count], twin[:count]) {
			t.Fatalf("%d moves leave %v under %d, want %v under %d", count, got[:kept], top, want[:wantKept], wantTop)
		}
	}
}
