package nn

// These are the portable kernels: the inner loops of inference and training.
// Those in assembly give the same results.

// Inference works on the four lanes of a word at once.
const (
	eachLane = 0x0001_0001_0001_0001
	signs    = 0x8000 * eachLane
)

// poolPortable sums the features' rows in each orientation, and totals each
// neuron's clipped and squared sums.
func poolPortable(squares *[lanes]int16, b *bank, features []Feature) {
	const enough = 96 // for either game, so that this stays on the stack
	found := make([]turned, 0, enough)
	for _, f := range features {
		at := b.places[f]
		found = append(found, turned{&b.orbits[at/Symmetries], &orders[at%Symmetries]})
	}
	var sums orbit
	for symmetry := range sums {
		sumRows(&sums[symmetry], found, uint(symmetry))
	}
	for word := range len(row{}) {
		var first, second, third, fourth int16
		for symmetry := range sums {
			c := clip(sums[symmetry][word])
			first += squareOf[c%one]
			second += squareOf[c>>16%one]
			third += squareOf[c>>32%one]
			fourth += squareOf[c>>48%one]
		}
		squares[4*word], squares[4*word+1], squares[4*word+2], squares[4*word+3] = first, second, third, fourth
	}
}

// turned is a feature's orbit, and where that keeps each of its orientations.
type turned struct {
	rows  *orbit
	order *[Symmetries]uint64
}

// sumRows takes one orientation at a time, so that its sums stay in registers.
func sumRows(sum *row, features []turned, symmetry uint) {
	// Each row brings a bias, and the sums must end with just one.
	start := uint64(1-len(features)) * signs
	first, second, third, fourth := start, start, start, start
	symmetry %= Symmetries
	for _, f := range features {
		r := &f.rows[f.order[symmetry]%Symmetries]
		first, second, third, fourth = first+r[0], second+r[1], third+r[2], fourth+r[3]
	}
	sum[0], sum[1], sum[2], sum[3] = first, second, third, fourth
}

// clip takes biased lanes. The lowest ten bits of each become its value, kept from 0 to one-1.
func clip(biased uint64) uint64 {
	belowSign := func(lanes uint64) uint64 { return lanes&signs - lanes&signs>>15 }
	positive := biased & belowSign(biased)
	return positive | belowSign(positive+(0x8000-one)*eachLane)
}

var squareOf = func() (table [one]int16) {
	for i := range table {
		table[i] = int16((i*i + one/2) / one)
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

// scatterPortable adds each orientation's slopes, times a miss, to the rows that it summed.
func scatterPortable(slopes *[Symmetries]vector, rows []vector, mirrors [][Symmetries]Feature, features []Feature, miss float32) {
	for symmetry, slope := range slopes {
		for lane := range slope {
			slope[lane] *= miss
		}
		for _, f := range features {
			rows[mirrors[f][symmetry]].add(&slope)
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
