package nn

import (
	"math"
	"slices"
)

// PolicyTrainer fits the prior of move features to the moves that a search
// chose. A move's odds of being chosen grow exponentially with its prior.
type PolicyTrainer struct {
	weights []float32
	odds    []float64
}

// NewPolicyTrainer starts from a policy, which it leaves unchanged.
func NewPolicyTrainer(policy []int16) *PolicyTrainer {
	t := &PolicyTrainer{weights: make([]float32, len(policy))}
	for f, prior := range policy {
		t.weights[f] = float32(prior) / PriorUnit
	}
	return t
}

// MoveFacts are the features of one move, padded with zeros.
type MoveFacts [10]Feature

// Learn takes one step towards the chosen move, and returns the probability
// that the policy had given it.
func (t *PolicyTrainer) Learn(moves []MoveFacts, chosen int, rate float64) float64 {
	t.odds = t.odds[:0]
	total := 0.0
	for i := range moves {
		var prior float32
		for _, f := range &moves[i] {
			prior += t.weights[f]
		}
		odds := math.Exp(float64(prior))
		t.odds, total = append(t.odds, odds), total+odds
	}
	probability := t.odds[chosen] / total
	t.odds[chosen] -= total
	for i, odds := range t.odds {
		step := float32(rate * odds / total)
		for _, f := range &moves[i] {
			t.weights[f] -= step
		}
	}
	t.weights[0] = 0
	return probability
}

// Policy is the policy as it is now.
func (t *PolicyTrainer) Policy() []int16 {
	policy := slices.Grow([]int16(nil), len(t.weights))
	for _, weight := range t.weights {
		policy = append(policy, quantise(weight, PriorUnit))
	}
	return policy
}
