package nn

import "parlor/internal/engine/memory"

// Network is a model laid out for inference. It is safe to share.
type Network struct {
	*Model
	// phases has each phase's banks.
	phases [][]bank
}

type bank struct {
	orbits []orbit
	// places has one for each feature.
	places []place
	// outputs hold each neuron's weight in the score plus, 32 bits up, that in the doubt.
	outputs [lanes]int64
}

// orbit holds the rows of one feature in all its orientations. The features that
// it turns into share it, which keeps a network within the processor's cache.
type orbit [Symmetries]row

// row is a 16-bit number for each neuron of a bank, four to a word.
type row [lanes / 4]uint64

// biased is weights as a row, with 1<<15 added to each, so that the portable
// kernel can add whole words.
func biased(weights [lanes]int16) (r row) {
	for lane, weight := range weights {
		r[lane/4] |= uint64(uint16(weight)^0x8000) << (lane % 4 * 16)
	}
	return r
}

// place is the number of a feature's orbit times Symmetries, plus the symmetry
// that turns the orbit's first feature into this one.
type place uint16

// orders has, for the symmetry in a place, where the feature's orbit keeps its
// row in each orientation.
var orders = func() (table [Symmetries][Symmetries]uint64) {
	for first := range table {
		for then := range Symmetries {
			further := then
			if transposed := first&4 != 0; transposed {
				further = then&4 | then&1<<1 | then&2>>1
			}
			table[first][then] = uint64(first ^ further)
		}
	}
	return table
}()

// NewNetwork lays a model out for inference.
func NewNetwork(m *Model) *Network {
	shape := m.shape
	places, members := shape.orbits()
	room := memory.Hot[orbit](shape.Stages * shape.Banks * len(members))
	n := &Network{Model: m, phases: make([][]bank, shape.Phases)}
	for phase := range n.phases {
		stage := shape.Stage(phase)
		for b := range shape.Banks {
			orbits := room[(stage*shape.Banks+b)*len(members):][:len(members)]
			if phase == 0 || stage != shape.Stage(phase-1) {
				fillOrbits(orbits, m.bankRows(stage, b), members)
			}
			var outputs [lanes]int64
			for lane, at := 0, b*shape.Phases+phase; lane < lanes; lane++ {
				outputs[lane] = int64(m.score.weights[at][lane]) + int64(m.doubt.weights[at][lane])<<32
			}
			n.phases[phase] = append(n.phases[phase], bank{orbits, places, outputs})
		}
	}
	return n
}

// orbits groups the features that turn into each other. The first group is
// that of feature 0.
func (s Shape) orbits() (places []place, members [][Symmetries]Feature) {
	places, members = make([]place, s.Features), make([][Symmetries]Feature, 1)
	for f := 1; f < s.Features; f++ {
		if places[f] != 0 {
			continue
		}
		var mirrors [Symmetries]Feature
		for symmetry := range mirrors {
			mirrors[symmetry] = s.Mirror(Feature(f), symmetry)
			places[mirrors[symmetry]] = place(len(members)*Symmetries + symmetry)
		}
		members = append(members, mirrors)
	}
	return places, members
}

func fillOrbits(orbits []orbit, rows [][lanes]int16, members [][Symmetries]Feature) {
	for i := range orbits {
		for symmetry, f := range members[i] {
			var weights [lanes]int16
			if f != 0 {
				weights = rows[f]
			}
			orbits[i][symmetry] = biased(weights)
		}
		arrange(&orbits[i])
	}
}

// Judge is the network's opinion of a position's features. It sums them afresh:
// a move changes so many that following the changes would be no quicker.
func (n *Network) Judge(features []Feature, phase int) (score, doubt int) {
	var squares [lanes]int16
	for i, banks := 0, n.phases[phase]; i < len(banks); i++ {
		b := &banks[i]
		pool(&squares, b, features)
		var both int64
		for lane := 0; lane < lanes; lane += 4 {
			s, w := (*[4]int16)(squares[lane:]), (*[4]int64)(b.outputs[lane:])
			both += int64(s[0])*w[0] + int64(s[1])*w[1] + (int64(s[2])*w[2] + int64(s[3])*w[3])
		}
		score, doubt = score+int(int32(both)), doubt+int(both>>32)
	}
	return score/(one*one/ScoreUnit) + int(n.score.biases[phase]), doubt/(one*one/DoubtUnit) + int(n.doubt.biases[phase])
}
