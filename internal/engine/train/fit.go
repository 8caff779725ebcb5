package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

const (
	batchSize = 4096
	// searchWeight is how much of a target is the position's own search, which is
	// steadier than how its game went on.
	searchWeight = 0.7
	// The policy is small, and learns from one example in so many.
	policyShare = 10
	policyRate  = 0.1
)

// Fit is how well a model knew its last examples before it learnt from them.
type Fit struct {
	// Error is the root mean square of the network's error, in points.
	Error float64
	// Guess is the geometric mean of the probability that the policy gave the
	// searched move.
	Guess float64
	// Trial is zero if there were too few positions to hold any back.
	Trial Trial
}

// fit trains a model on so many examples, drawn from the samples at random.
func fit(ctx context.Context, spec neural.Spec, old *nn.Model, window []Sample, plan Plan, rng *rand.Rand) (*nn.Model, Fit, error) {
	model := old
	samples, held := holdBack(window)
	if plan.Passes > 0 {
		plan.Examples = min(plan.Examples, plan.Passes*len(samples))
	}
	d := dataset{pos: spec.NewPosition(nil), samples: samples, rng: rng}
	stages := make([][]int32, spec.Shape.Stages)
	for i, sample := range samples {
		d.pos.Unpack(sample.Position)
		stage := spec.Shape.Stage(d.pos.Phase())
		stages[stage] = append(stages[stage], int32(i))
	}
	var found Fit
	for stage, members := range stages {
		if len(members) == 0 {
			continue
		}
		share, network := float64(len(members))/float64(len(samples)), nn.NewTrainer(model, stage)
		squares := d.fitNetwork(ctx, network, members, int(share*float64(plan.Examples)), plan.Rate)
		model, found.Error = network.Model(), found.Error+share*squares
	}
	policy := nn.NewPolicyTrainer(model.Policy)
	found.Error, found.Guess = math.Sqrt(found.Error), math.Exp(d.fitPolicy(ctx, policy, plan.Examples/policyShare))
	model.Policy = policy.Policy()
	if held != nil && ctx.Err() == nil {
		model, found.Trial = keepWhatHelps(spec, old, model, held)
	}
	learnVolatility(spec, model, window)
	return model, found, ctx.Err()
}

// target is the points that the network should expect of a sample.
func (s Sample) target() float64 {
	return searchWeight*expectedPoints(int(s.Score)) + (1-searchWeight)*float64(s.Worth)
}

// dataset is what examples are drawn from.
type dataset struct {
	pos     neural.Position
	samples []Sample
	rng     *rand.Rand
	moves   []search.Move
	facts   []nn.MoveFacts
}

// inBatches gives so many examples, at a pace that rises quickly and then falls
// to nothing. It returns the mean, for an example, of what the last batches returned.
func inBatches(ctx context.Context, examples int, batch func(pace float64) float64) float64 {
	const warmUp, fading = 30, 0.98
	var total, weight float64
	batches := max(examples/batchSize, 1)
	for number := 0; number < batches && ctx.Err() == nil; number++ {
		pace := min(float64(number+1)/warmUp, 1) * (1 - float64(number)/float64(batches))
		total, weight = total*fading+batch(pace), weight*fading+batchSize
	}
	return total / weight
}

// fitNetwork fits the worth of some of the samples, and returns the mean squared error.
func (d *dataset) fitNetwork(ctx context.Context, network *nn.Trainer, members []int32, examples int, rate float64) float64 {
	var batch [batchSize]Sample
	return inBatches(ctx, examples, func(pace float64) (squares float64) {
		// Drawing them all first lets the reads from memory overlap.
		for i := range batch {
			batch[i] = d.samples[members[d.rng.IntN(len(members))]]
		}
		for _, sample := range &batch {
			d.pos.Unpack(sample.Position)
			worth := sample.target()
			miss := network.Learn(d.pos.Features(), d.pos.Phase(), worth) - worth
			squares += miss * miss
		}
		network.Step(rate * pace)
		return squares
	})
}

// fitPolicy fits the searched moves, and returns the mean logarithm of the
// probability that they were given.
func (d *dataset) fitPolicy(ctx context.Context, policy *nn.PolicyTrainer, examples int) float64 {
	return inBatches(ctx, examples, func(pace float64) (logs float64) {
		for range batchSize {
			logs += d.learnMove(policy, d.samples[d.rng.IntN(len(d.samples))], policyRate*pace)
		}
		return logs
	})
}

// learnMove steps towards a sample's move, and returns the logarithm of the
// probability that it had been given.
func (d *dataset) learnMove(policy *nn.PolicyTrainer, sample Sample, rate float64) float64 {
	d.pos.Unpack(sample.Position)
	d.moves, d.facts = d.pos.AppendMoves(d.moves[:0]), d.facts[:0]
	chosen := slices.Index(d.moves, sample.Move)
	if chosen < 0 {
		return 0
	}
	for _, move := range d.moves {
		d.facts = append(d.facts, d.pos.Facts(move))
	}
	return math.Log(policy.Learn(d.facts, chosen, rate))
}
