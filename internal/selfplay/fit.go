package selfplay

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/nn"
	"parlor/internal/search"
)

const (
	batchSize = 4096
	// The policy is small, and learns from one lesson in so many.
	policyShare = 12
	policyRate  = 0.02
)

// Fit is how well a model knew its last lessons before it learnt from them.
type Fit struct {
	// Error is the root mean square of the network's error, in points.
	Error float64
	// Guess is the geometric mean of the probability that the policy gave the
	// searched move.
	Guess float64
}

// fit trains a model on so many lessons, drawn from the samples by lot. The
// rate falls to nothing as it goes.
func fit(ctx context.Context, pupil Pupil, model *nn.Model, samples []Sample, plan Plan, lots *rand.Rand) (*nn.Model, Fit, error) {
	network, policy := nn.NewTrainer(model), nn.NewPolicyTrainer(model.Policy)
	pos := pupil.NewPosition(nil)
	var (
		batch                 [batchSize]Sample
		features              []nn.Feature
		moves                 []search.Move
		facts                 []nn.MoveFacts
		squares, logs, weight float64
	)
	batches := max(plan.Lessons/batchSize, 1)
	for number := range batches {
		if err := ctx.Err(); err != nil {
			return nil, Fit{}, err
		}
		const warmUp, fading = 30, 0.98
		pace := min(float64(number+1)/warmUp, 1) * (1 - float64(number)/float64(batches))
		squares, logs, weight = squares*fading, logs*fading, weight*fading+batchSize
		for i := range batch {
			batch[i] = samples[lots.IntN(len(samples))]
		}
		for i, sample := range &batch {
			pos.Unpack(sample.Position)
			var phase int
			features, phase = pos.AppendFeatures(features[:0])
			miss := network.Learn(features, phase, float64(sample.Worth)) - float64(sample.Worth)
			squares += miss * miss
			if i%policyShare != 0 {
				continue
			}
			moves, facts = pos.AppendMoves(moves[:0]), facts[:0]
			for _, move := range moves {
				facts = append(facts, pos.Facts(move))
			}
			if chosen := slices.Index(moves, sample.Move); chosen >= 0 {
				logs += policyShare * math.Log(policy.Learn(facts, chosen, policyRate*pace))
			}
		}
		network.Step(plan.Rate * pace)
	}
	model = network.Model()
	model.Policy = policy.Policy()
	measureDoubts(model.Doubts, pupil.NewPosition(nn.NewNetwork(model)), samples)
	return model, Fit{Error: math.Sqrt(squares / weight), Guess: math.Exp(logs / weight)}, nil
}

// measureDoubts finds how far the searches of the newest samples were from a
// position's own evaluation, in each phase of games that were still close.
func measureDoubts(doubts []int16, pos Position, samples []Sample) {
	const newest, stillClose, farthest, enough = 100_000, nn.ScoreUnit, 4 * nn.ScoreUnit, 100
	totals, counts := make([]int, len(doubts)), make([]int, len(doubts))
	var features []nn.Feature
	for _, sample := range samples[:min(len(samples), newest)] {
		pos.Unpack(sample.Position)
		if score := pos.Evaluate(); max(score, -score) < stillClose {
			var phase int
			features, phase = pos.AppendFeatures(features[:0])
			moved := int(sample.Score) - score
			totals[phase] += min(max(moved, -moved), farthest)
			counts[phase]++
		}
	}
	for phase, count := range counts {
		if count >= enough {
			doubts[phase] = int16(max(totals[phase]/count, 1))
		}
	}
}
