package nn

// These are the portable kernels. Those in kernels_amd64.s give the same results.

// swapAndWeighPortable brings a bank's sums up to date and returns their
// clipped, squared and weighted total.
func swapAndWeighPortable(sums *orbit, b *bank, swaps []swap) int32 {
	for _, s := range swaps {
		in, out := b.places[s.in], b.places[s.out]
		for symmetry := range sums {
			sum, plus, minus := &sums[symmetry], in.row(b.orbits, symmetry), out.row(b.orbits, symmetry)
			for lane := range sum {
				sum[lane] += plus[lane] - minus[lane]
			}
		}
	}
	var total int32
	for symmetry := range sums {
		for lane, sum := range &sums[symmetry] {
			clipped := int32(min(max(sum, 0), one-1))
			total += (clipped*clipped + one/2) / one * int32(b.outputs[lane])
		}
	}
	return total
}

// vector is a value for each neuron of a bank, in training.
type vector [lanes]float32

// gatherPortable sums the features' rows in each orientation.
func gatherPortable(sums *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature) {
	*sums = [Symmetries]vector{}
	for _, f := range features {
		for symmetry, mirror := range mirrors[f] {
			sums[symmetry].add(&rows[mirror])
		}
	}
}

// scatterPortable adds each orientation's slopes to the rows that it summed.
func scatterPortable(slopes *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature) {
	for symmetry := range Symmetries {
		for _, f := range features {
			rows[mirrors[f][symmetry]].add(&slopes[symmetry])
		}
	}
}

// activatePortable sets squares to the clipped and squared sums, totalled over
// the orientations, and replaces each sum with the slope of its weighted square.
func activatePortable(sums *[Symmetries]vector, weights, squares *vector) {
	*squares = vector{}
	for symmetry := range sums {
		for lane, sum := range sums[symmetry] {
			clipped := min(max(sum, 0), 1)
			squares[lane] += float32(clipped * clipped) // the conversion forbids a fused multiply
			if sum >= 1 {
				clipped = 0
			}
			sums[symmetry][lane] = (clipped + clipped) * weights[lane]
		}
	}
}

func (v *vector) add(other *vector) {
	for i := 0; i < lanes; i += 4 {
		v[i] += other[i]
		v[i+1] += other[i+1]
		v[i+2] += other[i+2]
		v[i+3] += other[i+3]
	}
}
