package nn

// MaxSlots is the most features that a position can have at once.
const MaxSlots = 128

// Network is a model laid out for inference. It is safe to share.
type Network struct {
	*Model
	// phases has each phase's banks.
	phases [][]bank
}

type bank struct {
	orbits []orbit
	// places has one for each feature.
	places  []place
	outputs [lanes]int16
}

// orbit holds the rows of one feature in all its orientations. The features that
// it turns into share it, which keeps a network within the processor's cache.
type orbit [Symmetries]row

// row is a 16-bit number for each neuron of a bank, four to a word.
type row [lanes / 4]uint64

// biased is weights as a row, with 1<<15 added to each. A swap adds one row and
// takes another away, so the bias never reaches a sum.
func biased(weights [lanes]int16) (r row) {
	for lane, weight := range weights {
		r[lane/4] |= uint64(uint16(weight)^0x8000) << (lane % 4 * 16)
	}
	return r
}

// place is the number of a feature's orbit times Symmetries, plus the symmetry
// that turns the orbit's first feature into this one.
type place uint32

// orders has, for the symmetry in a place, where the feature's orbit keeps its
// row in each orientation.
var orders = func() (table [Symmetries][Symmetries]uint8) {
	for first := range table {
		for then := range Symmetries {
			further := then
			if transposed := first&4 != 0; transposed {
				further = then&4 | then&1<<1 | then&2>>1
			}
			table[first][then] = uint8(first ^ further)
		}
	}
	return table
}()

// NewNetwork lays a model out for inference.
func NewNetwork(m *Model) *Network {
	shape := m.shape
	// The first orbit is that of feature 0, and stays empty.
	places, members := make([]place, shape.Features), make([][Symmetries]Feature, 1)
	for f, mirrors := range shape.mirrors() {
		if f == 0 || places[f] != 0 {
			continue
		}
		for symmetry, mirror := range mirrors {
			places[mirror] = place(len(members)*Symmetries + symmetry)
		}
		members = append(members, mirrors)
	}
	n := &Network{Model: m, phases: make([][]bank, shape.Phases)}
	for b := range shape.Banks {
		var orbits []orbit
		for phase := range n.phases {
			if stage := shape.Stage(phase); phase == 0 || stage != shape.Stage(phase-1) {
				orbits = orbitsOf(m.bankRows(stage, b), members)
			}
			n.phases[phase] = append(n.phases[phase], bank{orbits, places, m.outputs[b*shape.Phases+phase]})
		}
	}
	return n
}

func orbitsOf(rows [][lanes]int16, members [][Symmetries]Feature) []orbit {
	orbits := make([]orbit, len(members))
	for i := range orbits {
		for symmetry, f := range members[i] {
			var weights [lanes]int16
			if f != 0 {
				weights = rows[f]
			}
			orbits[i][symmetry] = biased(weights)
		}
	}
	return orbits
}

// Accumulator holds the sums for one position, and follows it to the next by
// the features that differ. Each feature lives in a slot of the game's
// choosing. The zero value has no features.
type Accumulator struct {
	sums  [maxBanks]orbit
	slots [MaxSlots]Feature
	// The first pending of the swaps have yet to reach the sums.
	swaps   [MaxSlots]swap
	pending uint
}

type swap struct{ out, in Feature }

// Set puts a feature in a slot. Between scores, set each slot at most once.
func (a *Accumulator) Set(slot int, f Feature) {
	old := a.slots[slot&(MaxSlots-1)]
	a.slots[slot&(MaxSlots-1)] = f
	a.swaps[a.pending%MaxSlots] = swap{old, f}
	a.pending += (uint(old^f) + 0xffff) >> 16 // 1 if they differ, without a branch
}

// Score is the network's opinion of the features now in the slots. An
// accumulator keeps to one stage of one network.
func (a *Accumulator) Score(n *Network, phase int) int {
	total := 0
	for i, banks := 0, n.phases[phase]; i < len(banks); i++ {
		total += int(swapAndWeigh(&a.sums[i], &banks[i], a.swaps[:a.pending]))
	}
	a.pending = 0
	return total/(one*one/ScoreUnit) + int(n.biases[phase])
}

// AppendFeatures adds those of an accumulator that has never scored to a list.
func (a *Accumulator) AppendFeatures(features []Feature) []Feature {
	for _, s := range a.swaps[:a.pending] {
		features = append(features, s.in)
	}
	return features
}
