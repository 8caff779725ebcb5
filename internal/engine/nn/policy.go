package nn

import (
	"math"
	"slices"
)

// PolicyTrainer fits the prior of move features to the moves that a search
// chose. A move's odds of being chosen grow exponentially with its prior.
type PolicyTrainer struct {
	// learnt is the total of each weight's squared slopes.
	weights, learnt []float32
	odds            []float64
}

// NewPolicyTrainer starts from a policy, which it leaves unchanged.
func NewPolicyTrainer(policy []int16) *PolicyTrainer {
	t := &PolicyTrainer{weights: make([]float32, len(policy)), learnt: make([]float32, len(policy))}
	for f, prior := range policy {
		t.weights[f] = float32(prior) / PriorUnit
	}
	return t
}

// MoveFacts are the features of one move, padded with zeros.
type MoveFacts [24]Feature

// Learn takes one step towards the chosen move, and returns the probability
// that the policy had given it.
func (t *PolicyTrainer) Learn(moves []MoveFacts, chosen int, rate float64) float64 {
	const (
		// Most moves are so unlikely that their slopes are not worth the time.
		negligible = 0.002
		// A feature's steps shrink once its squared slopes total about this (AdaGrad).
		settling = 2
	)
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
		slope := odds / total
		if math.Abs(slope) < negligible {
			continue
		}
		for _, f := range &moves[i] {
			if f == 0 {
				break
			}
			t.learnt[f] += float32(slope * slope)
			t.weights[f] -= float32(rate * slope / math.Sqrt(float64(t.learnt[f]+settling)))
		}
	}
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
