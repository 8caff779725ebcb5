package train

import (
	"context"
	"math"
	"slices"

	"parlor/internal/engine/nn"
)

// Tenth is how the positions whose predicted chances fell in one tenth of the
// range turned out.
type Tenth struct {
	Positions int
	// Predicted and Scored are mean points.
	Predicted, Scored float64
}

// Calibration holds a model's chances against games that they were not fitted to.
type Calibration struct {
	Spread int
	Tenths [10]Tenth
}

// WorstMiss is the largest difference between a prediction and its result.
func (c Calibration) WorstMiss() (worst float64) {
	for _, tenth := range c.Tenths {
		worst = max(worst, math.Abs(tenth.Predicted-tenth.Scored))
	}
	return worst
}

// forecast is a searched score, with the points that its side went on to win.
type forecast struct {
	score  int
	points float64
}

// Calibrate plays games to their end, fits the model's chances to half of them
// and checks the fit on the others.
func (r *Run) Calibrate(ctx context.Context, games int, nodes int64) (Calibration, error) {
	p := newPlayer(r.spec, r.model, nodes, r.rng)
	var halves [2][]forecast
	for number := range games {
		if err := ctx.Err(); err != nil {
			return Calibration{}, err
		}
		p.start()
		points := p.play(true)
		for _, t := range slices.Backward(p.turns) {
			points = 1 - points
			halves[number%2] = append(halves[number%2], forecast{int(t.Score), points})
		}
	}
	model := *r.model
	model.Spread = int16(fitSpread(halves[0]))
	r.model = &model
	return check(r.model, halves[1]), r.save(ModelFile, model.Bytes())
}

// fitSpread finds the spread with the least squared error. The likeliest one would
// be too wide for close games, since a few upsets of huge scores would decide it.
func fitSpread(forecasts []forecast) (best int) {
	const narrowest, widest = 16, 16 * nn.ScoreUnit
	least := math.Inf(1)
	for spread := narrowest; spread <= widest; spread += 1 + spread/100 {
		squares := 0.0
		for _, f := range forecasts {
			miss := nn.Sigmoid(float64(f.score)/float64(spread)) - f.points
			squares += miss * miss
		}
		if squares < least {
			best, least = spread, squares
		}
	}
	return best
}

func check(model *nn.Model, forecasts []forecast) Calibration {
	c := Calibration{Spread: int(model.Spread)}
	for _, f := range forecasts {
		chances := model.Chances(f.score)
		tenth := &c.Tenths[min(int(chances*10), 9)]
		tenth.Positions++
		tenth.Predicted += (chances - tenth.Predicted) / float64(tenth.Positions)
		tenth.Scored += (f.points - tenth.Scored) / float64(tenth.Positions)
	}
	return c
}
