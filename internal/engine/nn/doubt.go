package nn

import "math"

// Miss is an example of how far a search moved the score of a position.
type Miss struct {
	Features []Feature
	// Size is as a multiple of what is usual in the position's phase.
	Size float64
}

// LearnDoubt fits the doubt in one phase of the network's model to the logarithm of the size
// that misses tend to have. It counts in the networks that are made from the model later.
// The neurons stay as they are, since those that judge a position also tell how sharp it is.
func (n *Network) LearnDoubt(phase int, misses []Miss) {
	const steps, firstRate, steepest = 400_000, 0.001, 8
	inputs, means, spreads := n.standardSquares(phase, misses)
	weights, bias := make([]float64, len(means)), 0.0
	for step := range steps {
		i, doubt := step%len(misses), bias
		for neuron, input := range inputs[i] {
			doubt += weights[neuron] * input
		}
		// This is the slope of the likelihood, if misses follow a Laplace distribution.
		slope := min(misses[i].Size*math.Exp(-doubt)-1, steepest) * firstRate * (1 - float64(step)/steps)
		bias += slope
		for neuron, input := range inputs[i] {
			weights[neuron] += slope * input
		}
	}
	for neuron, weight := range weights {
		weight = min(max(weight/spreads[neuron], -maxOutputWeight), maxOutputWeight)
		n.doubt.weights[neuron/lanes*n.shape.Phases+phase][neuron%lanes] = quantise(float32(weight), one)
		bias -= weight * means[neuron]
	}
	n.doubt.biases[phase] = quantise(float32(bias), DoubtUnit)
}

// standardSquares are each example's pooled squares, less each neuron's mean and over its spread.
func (n *Network) standardSquares(phase int, misses []Miss) (inputs [][]float64, means, spreads []float64) {
	const leastVariance = 1e-3
	means, spreads = make([]float64, n.shape.Banks*lanes), make([]float64, n.shape.Banks*lanes)
	share := 1 / float64(len(misses))
	for _, miss := range misses {
		var input []float64
		for b := range n.phases[phase] {
			var squares [lanes]int16
			pool(&squares, &n.phases[phase][b], miss.Features)
			for _, square := range squares {
				input = append(input, float64(square)/one)
			}
		}
		for neuron, value := range input {
			means[neuron] += share * value
			spreads[neuron] += share * value * value
		}
		inputs = append(inputs, input)
	}
	for neuron, mean := range means {
		spreads[neuron] = math.Sqrt(spreads[neuron] - mean*mean + leastVariance)
		for _, input := range inputs {
			input[neuron] = (input[neuron] - mean) / spreads[neuron]
		}
	}
	return inputs, means, spreads
}
