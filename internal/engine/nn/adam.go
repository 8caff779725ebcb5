package nn

import "math"

// weights are trained by Adam, which steps each by its recent slope over the
// usual size of its slope.
type weights struct {
	values, slopes, momentum, variance []vector
}

func newWeights(n int) *weights {
	return &weights{make([]vector, n), make([]vector, n), make([]vector, n), make([]vector, n)}
}

func (w *weights) scale(factor float32) {
	for i := range w.values {
		for lane := range lanes {
			w.values[i][lane] *= factor
		}
	}
}

type adamStep struct {
	rate float32
	// floor slows the rows of rare features, whose slopes are mostly noise.
	floor float32
	// examples is the size of the batch, and number counts batches from 1.
	examples, number int
}

// descend takes a step at some pace, keeps the values within a limit and clears the slopes.
// Rows that the batch never touched stay as they are.
func (w *weights) descend(step adamStep, pace, limit float32) {
	const (
		momentumKept = 0.9
		varianceKept = 0.995
	)
	n := float64(step.number)
	rate := pace * step.rate * float32(math.Sqrt(1-math.Pow(varianceKept, n))/(1-math.Pow(momentumKept, n)))
	mean := 1 / float32(step.examples)
	for i := range w.values {
		values, slopes, momentum, variance := &w.values[i], &w.slopes[i], &w.momentum[i], &w.variance[i]
		if *slopes == (vector{}) {
			continue
		}
		for lane, slope := range slopes {
			// The tiny addend keeps idle averages clear of slow subnormal numbers.
			slope = slope*mean + 1e-15
			momentum[lane] += (1 - momentumKept) * (slope - momentum[lane])
			variance[lane] += (1 - varianceKept) * (slope*slope - variance[lane])
			value := values[lane] - rate*momentum[lane]/(float32(math.Sqrt(float64(variance[lane])))+step.floor)
			if -limit < value && value < limit {
				values[lane] = value
			}
		}
		*slopes = vector{}
	}
}
