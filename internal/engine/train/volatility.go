package train

import (
	"slices"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
)

// learnVolatility finds how far the searches of the newest samples were from a position's own
// evaluation: as a rule in each phase of games that were still close, and as a doubt of each position.
func learnVolatility(spec neural.Spec, model *nn.Model, samples []Sample) {
	const (
		newest                         = 300_000
		stillClose, lopsided, farthest = nn.ScoreUnit, 3 * nn.ScoreUnit, 4 * nn.ScoreUnit
		enoughForARule, enoughForDoubt = 100, 2000
	)
	type moved struct {
		features []nn.Feature
		lead, by int
	}
	network := nn.NewNetwork(model)
	pos, phases := spec.NewPosition(network), make([][]moved, spec.Shape.Phases)
	for _, sample := range samples[:min(len(samples), newest)] {
		pos.Unpack(sample.Position)
		if score, _ := pos.Evaluate(); abs(score) < lopsided {
			m := moved{slices.Clone(pos.Features()), abs(score), min(abs(int(sample.Score)-score), farthest)}
			phases[pos.Phase()] = append(phases[pos.Phase()], m)
		}
	}
	for phase, all := range phases {
		total, count := 0, 0
		for _, m := range all {
			if m.lead < stillClose {
				total, count = total+m.by, count+1
			}
		}
		if count >= enoughForARule {
			model.Volatility[phase] = int16(max(total/count, 1))
		}
		if len(all) < enoughForDoubt {
			continue
		}
		misses := make([]nn.Miss, len(all))
		for i, m := range all {
			usual := int(model.Volatility[phase]) + m.lead*spec.Tuning.Roughness>>8
			misses[i] = nn.Miss{Features: m.features, Size: float64(m.by) / float64(usual)}
		}
		network.LearnDoubt(phase, misses)
	}
}

func abs(n int) int { return max(n, -n) }
