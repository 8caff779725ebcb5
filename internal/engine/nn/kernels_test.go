package nn

import (
	"math/rand/v2"
	"testing"

	"parlor/internal/game"
)

var kernels = map[string]func(*orbit, *bank, []swap) int32{"chosen": swapAndWeigh, "portable": swapAndWeighPortable}

// randomBank has a feature for each row of each orbit. It returns the rows' weights too.
func randomBank(rng *rand.Rand) (*bank, [][Symmetries][lanes]int16) {
	weights := make([][Symmetries][lanes]int16, 8)
	b := &bank{orbits: make([]orbit, len(weights))}
	for p := range place(len(weights) * Symmetries) {
		r := &weights[p/Symmetries][p%Symmetries]
		for lane := range lanes {
			r[lane] = int16(rng.IntN(1200) - 600)
			b.outputs[lane] = int16(rng.IntN(2*maxOutputWeight*one) - maxOutputWeight*one)
		}
		b.places, b.orbits[p/Symmetries][p%Symmetries] = append(b.places, p), biased(*r)
	}
	return b, weights
}

func randomSwaps(rng *rand.Rand, b *bank, count int) []swap {
	swaps := make([]swap, count)
	for i := range swaps {
		swaps[i] = swap{Feature(rng.IntN(len(b.places))), Feature(rng.IntN(len(b.places)))}
	}
	return swaps
}

func TestKernelsMatchPlainArithmetic(t *testing.T) {
	for name, kernel := range kernels {
		rng := game.NewRand(2)
		for round := range 50 {
			b, weights := randomBank(rng)
			var sums orbit
			var plain [Symmetries][lanes]int32
			for count := range 12 {
				swaps, want := randomSwaps(rng, b, count), int32(0)
				for symmetry := range plain {
					weight := func(f Feature, lane int) int32 {
						return int32(weights[f/Symmetries][orders[f%Symmetries][symmetry]][lane])
					}
					for lane := range lanes {
						for _, s := range swaps {
							plain[symmetry][lane] += weight(s.in, lane) - weight(s.out, lane)
						}
						clipped := min(max(plain[symmetry][lane], 0), one-1)
						want += (clipped*clipped + one/2) / one * int32(b.outputs[lane])
					}
				}
				if got := kernel(&sums, b, swaps); got != want {
					t.Fatalf("%s, round %d, %d swaps: got %d, want %d", name, round, count, got, want)
				}
			}
		}
	}
}

func randomVectors(rng *rand.Rand) (vectors [10]vector) {
	for i := range vectors {
		for lane := range lanes {
			vectors[i][lane] = float32(rng.NormFloat64() / 2)
		}
	}
	return vectors
}

func TestTrainingKernelsMatchTheirPortableTwins(t *testing.T) {
	rng, mirrors := game.NewRand(3), toy.mirrors()
	for board := range 512 {
		rows, features := randomVectors(rng), marks(board)
		var sums, wantSums [Symmetries]vector
		var squares, wantSquares vector
		wantRows := rows

		gather(&sums, rows[:], mirrors, features)
		activate(&sums, &rows[0], &squares)
		scatter(&sums, rows[:], mirrors, features)
		gatherPortable(&wantSums, wantRows[:], mirrors, features)
		activatePortable(&wantSums, &wantRows[0], &wantSquares)
		scatterPortable(&wantSums, wantRows[:], mirrors, features)
		if sums != wantSums || squares != wantSquares || rows != wantRows {
			t.Fatalf("the kernels differ on board %o", board)
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	rng := game.NewRand(6)
	bank, _ := randomBank(rng)
	swaps := randomSwaps(rng, bank, 24)
	for name, kernel := range kernels {
		b.Run(name, func(b *testing.B) {
			var sums orbit
			for b.Loop() {
				kernel(&sums, bank, swaps)
			}
		})
	}
}
