package nn

// These are the portable kernels: the inner loops of inference and training.
// Those in assembly give the same results.

// Inference works on the four lanes of a word at once.
const (
	eachLane = 0x0001_0001_0001_0001
	signs    = 0x8000 * eachLane
)

// swapAndWeighPortable brings a bank's sums up to date and returns their
// clipped, squared and weighted total.
func swapAndWeighPortable(sums *orbit, b *bank, swaps []swap) int32 {
	// Rows are biased, and sums are while they change, so no lane borrows from the next.
	for symmetry := range sums {
		sum := &sums[symmetry]
		sum[0], sum[1], sum[2], sum[3] = sum[0]^signs, sum[1]^signs, sum[2]^signs, sum[3]^signs
	}
	for _, s := range swaps {
		in, out := b.places[s.in], b.places[s.out]
		plus, minus := &b.orbits[in/Symmetries], &b.orbits[out/Symmetries]
		plusOrder, minusOrder := &orders[in%Symmetries], &orders[out%Symmetries]
		for symmetry := range sums {
			sum, p, m := &sums[symmetry], &plus[plusOrder[symmetry]%Symmetries], &minus[minusOrder[symmetry]%Symmetries]
			sum[0] += p[0] - m[0]
			sum[1] += p[1] - m[1]
			sum[2] += p[2] - m[2]
			sum[3] += p[3] - m[3]
		}
	}
	var total int32
	for word := range len(row{}) {
		var first, second, third, fourth int32
		for symmetry := range sums {
			biased := sums[symmetry][word]
			sums[symmetry][word] = biased ^ signs
			c := clip(biased)
			first += int32(squareOf[c%one])
			second += int32(squareOf[c>>16%one])
			third += int32(squareOf[c>>32%one])
			fourth += int32(squareOf[c>>48%one])
		}
		weights := b.outputs[4*word:]
		total += first*int32(weights[0]) + second*int32(weights[1]) + third*int32(weights[2]) + fourth*int32(weights[3])
	}
	return total
}

// clip takes biased lanes. The lowest ten bits of each become its value, kept from 0 to one-1.
func clip(biased uint64) uint64 {
	belowSign := func(lanes uint64) uint64 { return lanes&signs - lanes&signs>>15 }
	positive := biased & belowSign(biased)
	return positive | belowSign(positive+(0x8000-one)*eachLane)
}

var squareOf = func() (table [one]uint16) {
	for i := range table {
		table[i] = uint16((i*i + one/2) / one)
	}
	return table
}()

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
