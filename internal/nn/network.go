package nn

// MaxSlots is the most features that a position can have at once.
const MaxSlots = 128

// Network is a model laid out for inference. It is safe to share.
type Network struct {
	*Model
	// turned holds each row in all its orientations, bank by bank.
	turned [][][bankWidth]int16
}

// NewNetwork lays a model out for inference.
func NewNetwork(m *Model) *Network {
	n := &Network{Model: m}
	mirrors := m.shape.mirrors()
	for bank := range m.shape.Banks {
		rows, turned := m.rows[bank*len(mirrors):], make([][bankWidth]int16, len(mirrors))
		for f := 1; f < len(mirrors); f++ {
			for symmetry, mirror := range mirrors[f] {
				copy(turned[f][symmetry*lanes:], rows[mirror][:])
			}
		}
		n.turned = append(n.turned, turned)
	}
	return n
}

// Accumulator holds the sums for one position, and follows it to the next by
// the features that differ. Each feature lives in a slot of the game's
// choosing. The zero value has no features.
type Accumulator struct {
	sums  [maxBanks][bankWidth]int16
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
// accumulator keeps to one network.
func (a *Accumulator) Score(n *Network, phase int) int {
	total := 0
	for bank, rows := range n.turned {
		total += int(swapAndWeigh(&a.sums[bank], rows, a.swaps[:a.pending], &n.outputs[bank*n.shape.Phases+phase]))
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
