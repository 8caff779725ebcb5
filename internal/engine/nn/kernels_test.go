package nn

import (
	"math/rand/v2"
	"testing"

	"parlor/internal/game"
)

// kernel is a way to pool, with the order in which it wants an orbit.
type kernel struct {
	pool    func(*[lanes]int16, *bank, []Feature)
	arrange func(*orbit)
}

var kernels = map[string]kernel{"chosen": {pool, arrange}, "portable": {poolPortable, func(*orbit) {}}}

// randomBank has a feature for each row of each orbit. It returns the rows' weights too.
func (k kernel) randomBank(rng *rand.Rand) (*bank, [][Symmetries][lanes]int16) {
	weights := make([][Symmetries][lanes]int16, 8)
	b := &bank{orbits: make([]orbit, len(weights))}
	for p := range place(len(weights) * Symmetries) {
		r := &weights[p/Symmetries][p%Symmetries]
		for lane := range lanes {
			r[lane] = int16(rng.IntN(1200) - 600)
		}
		b.places, b.orbits[p/Symmetries][p%Symmetries] = append(b.places, p), biased(*r)
	}
	for i := range b.orbits {
		k.arrange(&b.orbits[i])
	}
	return b, weights
}

func randomFeatures(rng *rand.Rand, b *bank, count int) []Feature {
	features := make([]Feature, count)
	for i := range features {
		features[i] = Feature(rng.IntN(len(b.places)))
	}
	return features
}

func TestKernelsMatchPlainArithmetic(t *testing.T) {
	for name, k := range kernels {
		rng := game.NewRand(2)
		for round := range 500 {
			b, weights := k.randomBank(rng)
			features := randomFeatures(rng, b, round%40)
			var got, want [lanes]int16
			for symmetry := range Symmetries {
				for lane := range lanes {
					sum := 0
					for _, f := range features {
						sum += int(weights[f/Symmetries][orders[f%Symmetries][symmetry]][lane])
					}
					clipped := min(max(sum, 0), one-1)
					want[lane] += int16((clipped*clipped + one/2) / one)
				}
			}
			if k.pool(&got, b, features); got != want {
				t.Fatalf("%s, round %d: got %d, want %d", name, round, got, want)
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
		scatter(&sums, rows[:], mirrors, features, 0.3)
		gatherPortable(&wantSums, wantRows[:], mirrors, features)
		activatePortable(&wantSums, &wantRows[0], &wantSquares)
		scatterPortable(&wantSums, wantRows[:], mirrors, features, 0.3)
		if sums != wantSums || squares != wantSquares || rows != wantRows {
			t.Fatalf("the kernels differ on board %o", board)
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	for name, k := range kernels {
		rng := game.NewRand(6)
		bank, _ := k.randomBank(rng)
		features := randomFeatures(rng, bank, 48)
		b.Run(name, func(b *testing.B) {
			var squares [lanes]int16
			for b.Loop() {
				k.pool(&squares, bank, features)
			}
		})
	}
}
