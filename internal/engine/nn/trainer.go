package nn

import (
	"math"
	"math/rand/v2"
)

// Trainer improves one stage of a model's network by gradient descent, a batch at a time.
type Trainer struct {
	from    *Model
	stage   int
	mirrors [][Symmetries]Feature
	traits  [][]int
	banks   []*bankTrainer
	biases  *weights
	// seen counts the examples of this batch, and steps the batches before it.
	seen, steps int
	// misses is the batch's sum of squared errors.
	misses float32
}

type bankTrainer struct {
	// A feature's row is its own weights plus those of its traits.
	own, shared, outputs *weights
	rows                 []vector
	sums                 [Symmetries]vector
	squares              vector
}

// NewModel is a model that knows nothing yet.
func NewModel(shape Shape, rng *rand.Rand) *Model {
	m := emptyModel(shape)
	for i := range m.rows {
		for lane := range lanes {
			m.rows[i][lane] = int16(one * (0.004 + 0.004*rng.NormFloat64()))
		}
	}
	for i := range m.score.weights {
		for lane := range lanes {
			m.score.weights[i][lane] = int16(one / 2 * (lane%2*2 - 1))
		}
	}
	return m
}

// NewTrainer starts from a model, which it leaves unchanged.
func NewTrainer(m *Model, stage int) *Trainer {
	shape := m.shape
	t := &Trainer{from: m, stage: stage, mirrors: shape.mirrors(), traits: make([][]int, shape.Features), biases: newWeights(shape.Phases)}
	traits := 0
	for f := 1; f < shape.Features; f++ {
		t.traits[f] = shape.Traits(Feature(f))
		for _, trait := range t.traits[f] {
			traits = max(traits, trait+1)
		}
	}
	for phase, bias := range m.score.biases {
		t.biases.values[phase][0] = float32(bias) / ScoreUnit
	}
	for bank := range shape.Banks {
		b := &bankTrainer{
			own: newWeights(shape.Features), shared: newWeights(traits), outputs: newWeights(shape.Phases),
			rows: make([]vector, shape.Features),
		}
		widen(b.own.values, m.bankRows(stage, bank))
		widen(b.outputs.values, m.score.weights[bank*shape.Phases:])
		copy(b.rows, b.own.values)
		b.factorise(t.traits)
		t.banks = append(t.banks, b)
	}
	return t
}

// factorise moves what the rows of a trait have in common into the trait,
// and leaves their sums as they were.
func (b *bankTrainer) factorise(traits [][]int) {
	members := make([][]int, len(b.shared.values))
	for f, list := range traits {
		for _, trait := range list {
			members[trait] = append(members[trait], f)
		}
	}
	const rounds = 4
	for range rounds {
		for trait, features := range members {
			var mean vector
			for _, f := range features {
				for lane, value := range b.own.values[f] {
					mean[lane] += value / float32(len(features))
				}
			}
			b.shared.values[trait].add(&mean)
			for _, f := range features {
				for lane := range mean {
					b.own.values[f][lane] -= mean[lane]
				}
			}
		}
	}
}

// Predict is the points that the network expects of a position.
func (t *Trainer) Predict(features []Feature, phase int) float64 {
	odds := t.biases.values[phase][0]
	for _, b := range t.banks {
		outputs := &b.outputs.values[phase]
		gather(&b.sums, b.rows, t.mirrors, features)
		activate(&b.sums, outputs, &b.squares)
		for lane, square := range &b.squares {
			odds += square * outputs[lane]
		}
	}
	return Sigmoid(float64(odds))
}

// Learn adds a position to the batch, with the points that it was worth. It
// returns the points that the network had expected.
func (t *Trainer) Learn(features []Feature, phase int, points float64) float64 {
	expected := t.Predict(features, phase)
	miss := float32(expected - points) // the slope of the cross-entropy
	t.biases.slopes[phase][0] += miss
	for _, b := range t.banks {
		for lane, square := range &b.squares {
			b.outputs.slopes[phase][lane] += miss * square
		}
		scatter(&b.sums, b.own.slopes, t.mirrors, features, miss)
	}
	t.seen++
	t.misses += miss * miss
	return expected
}

// Step moves the weights by what the batch taught, and starts the next.
func (t *Trainer) Step(rate float64) {
	// A trait moves many rows at once, and too fast a step silences a neuron for good.
	const ownPace, sharedPace, outputPace = 1, 0.4, 4
	// Errors, and so slopes, are far smaller early in a game than late.
	const noiseShare, leastNoise = 0.01, 1e-9
	t.steps++
	step := adamStep{rate: float32(rate), floor: noiseShare*t.misses/float32(t.seen) + leastNoise, examples: t.seen, number: t.steps}
	t.seen, t.misses = 0, 0
	t.biases.descend(step, outputPace, math.MaxInt16/ScoreUnit)
	for _, b := range t.banks {
		for f, traits := range t.traits {
			for _, trait := range traits {
				b.shared.slopes[trait].add(&b.own.slopes[f])
			}
		}
		const maxRowWeight = 4
		b.own.descend(step, ownPace, maxRowWeight)
		b.shared.descend(step, sharedPace, maxRowWeight)
		b.outputs.descend(step, outputPace, maxOutputWeight)
		// Own weights fade, so a feature that is seldom seen falls back on its traits.
		const fadeEvery, fadePace = 8, 0.15
		if t.steps%fadeEvery == 0 {
			b.own.scale(1 - fadeEvery*fadePace*step.rate)
		}
		copy(b.rows, b.own.values)
		for f, traits := range t.traits {
			for _, trait := range traits {
				b.rows[f].add(&b.shared.values[trait])
			}
		}
	}
}

// Model is the model that the trainer began with, with the network as it is now.
func (t *Trainer) Model() *Model {
	shape := t.from.shape
	m := t.from.clone()
	for phase := range m.score.biases {
		m.score.biases[phase] = quantise(t.biases.values[phase][0], ScoreUnit)
	}
	for bank, b := range t.banks {
		narrow(m.bankRows(t.stage, bank), b.rows)
		narrow(m.score.weights[bank*shape.Phases:], b.outputs.values)
	}
	return m
}

func widen(to []vector, from [][lanes]int16) {
	for i := range to {
		for lane, weight := range from[i] {
			to[i][lane] = float32(weight) / one
		}
	}
}

func narrow(to [][lanes]int16, from []vector) {
	for i := range from {
		for lane, weight := range from[i] {
			to[i][lane] = quantise(weight, one)
		}
	}
}

func quantise(weight, unit float32) int16 {
	return int16(min(max(math.Round(float64(weight*unit)), math.MinInt16), math.MaxInt16))
}
