package nn

import (
	"math"
	"slices"
)

// PolicyTrainer fits the promise of move features to the moves that a search
// chose. A move's odds of being chosen grow exponentially with its promise.
type PolicyTrainer struct {
	weights []float32
	odds    []float64
}

// NewPolicyTrainer starts from a policy, which it leaves unchanged.
func NewPolicyTrainer(policy []int16) *PolicyTrainer {
	t := &PolicyTrainer{weights: make([]float32, len(policy))}
	for f, promise := range policy {
		t.weights[f] = float32(promise) / PromiseUnit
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
		var promise float32
		for _, f := range &moves[i] {
			promise += t.weights[f]
		}
		odds := math.Exp(float64(promise))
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
		policy = append(policy, quantise(weight, PromiseUnit))
	}
	return policy
}
