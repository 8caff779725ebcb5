package train

import (
	"math"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
)

// A model knows more than the games in a new folder can teach, so fitting it to
// them alone makes it forget. A generation therefore holds some games back, and
// keeps only as much of what it learnt as helps with those.
const (
	heldBackShare = 20
	mostHeldBack  = 100_000
	// leastHeldBack is about twenty games. Fewer could not judge.
	leastHeldBack = 2000
	// policyHeldBack are enough for the policy, which is small and slow to ask.
	policyHeldBack = 20_000
)

// Trial is how a generation did on the positions that it held back.
type Trial struct {
	// Before and After are the root mean square error, in points, of the old
	// network and of the one that was kept.
	Before, After float64
	// Network and Policy are the shares of their changes that were kept.
	Network, Policy float64
}

// holdBack splits samples into those to learn from and those, if there are
// enough, to be tried on. Games stay whole, since their positions are alike.
func holdBack(samples []Sample) (learnt, held []Sample) {
	count := min(len(samples)/heldBackShare, mostHeldBack)
	if count < leastHeldBack {
		return samples, nil
	}
	return samples[count:], samples[:count]
}

// keepWhatHelps is the blend of a model and its fitted form that does best on
// the held samples.
func keepWhatHelps(spec neural.Spec, old, fitted *nn.Model, held []Sample) (*nn.Model, Trial) {
	networkError := func(share float64) float64 {
		pos, squares := spec.NewPosition(nn.NewNetwork(nn.Blend(old, fitted, share))), 0.0
		for _, sample := range held {
			pos.Unpack(sample.Position)
			score, _ := pos.Evaluate()
			squares += math.Pow(expectedPoints(score)-sample.target(), 2)
		}
		return math.Sqrt(squares / float64(len(held)))
	}
	policyError := func(share float64) (logs float64) {
		d, policy := dataset{pos: spec.NewPosition(nil)}, nn.NewPolicyTrainer(nn.Blend(old, fitted, share).Policy)
		for _, sample := range held[:min(len(held), policyHeldBack)] {
			logs -= d.learnMove(policy, sample, 0)
		}
		return logs
	}
	trial := Trial{Before: networkError(0)}
	trial.Network, trial.After = bestShare(networkError)
	trial.Policy, _ = bestShare(policyError)
	kept := nn.Blend(old, fitted, trial.Network)
	kept.Policy = nn.Blend(old, fitted, trial.Policy).Policy
	return kept, trial
}

// bestShare is the share, from 0 to 1, with the least error. It stops looking
// once the error rises.
func bestShare(errorAt func(share float64) float64) (share, least float64) {
	const step = 0.125
	share, least = 1, errorAt(1)
	for share > 0 {
		next := errorAt(share - step)
		if next > least {
			break
		}
		share, least = share-step, next
	}
	return share, least
}
