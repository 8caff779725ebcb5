package arena

import "math"

// sample is a set of scores, each from 0 to 1.
type sample struct{ count, sum, squares float64 }

func (s sample) with(score, weight float64) sample {
	return sample{s.count + weight, s.sum + weight*score, s.squares + weight*score*score}
}

// padded adds half a win and half a loss, so that a run of equal scores is
// not taken for certainty.
func (s sample) padded() sample { return s.with(0, 0.5).with(1, 0.5) }

func (s sample) mean() float64 { return s.sum / s.count }

func (s sample) variance() float64 { return s.squares/s.count - s.mean()*s.mean() }

const (
	// eloPerLogit turns the logarithm of the odds into Elo.
	eloPerLogit = 400 / math.Ln10
	// z95 is the standard errors in half of a 95% confidence interval.
	z95 = 1.959964
)

// elo is the difference in strength that the scores show, with the half-width
// of its 95% confidence interval. Both are always finite.
func (s sample) elo() (difference, margin float64) {
	if s.count == 0 || s.variance() == 0 {
		s = s.padded()
	}
	mean := s.mean()
	slope := eloPerLogit / (mean * (1 - mean))
	return eloPerLogit * math.Log(mean/(1-mean)), z95 * math.Sqrt(s.variance()/s.count) * slope
}

// SPRT is a sequential test of whether A is Elo1 stronger than B, or only Elo0.
// It errs either way at most about one time in twenty.
type SPRT struct {
	Elo0 float64 `json:"elo0"`
	Elo1 float64 `json:"elo1"`
}

// Verdict is how a sequential test stands.
type Verdict string

// The verdicts.
const (
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
	Undecided Verdict = "undecided"
)

// SPRTReport is a sequential test's progress.
type SPRTReport struct {
	SPRT
	// LLR is the log-likelihood ratio. The test passes at Bound and fails at -Bound.
	LLR     float64 `json:"llr"`
	Bound   float64 `json:"bound"`
	Verdict Verdict `json:"verdict"`
}

// judge uses the normal approximation to the likelihood ratio.
func (t SPRT) judge(scores sample) SPRTReport {
	const errorRate = 0.05
	expected := func(elo float64) float64 { return 1 / (1 + math.Exp(-elo/eloPerLogit)) }
	low, high, s := expected(t.Elo0), expected(t.Elo1), scores.padded()
	llr := scores.count * (high - low) * (2*s.mean() - low - high) / (2 * s.variance())
	bound := math.Log((1 - errorRate) / errorRate)
	report := SPRTReport{SPRT: t, LLR: round(llr, 2), Bound: round(bound, 2), Verdict: Undecided}
	if llr >= bound {
		report.Verdict = Passed
	} else if llr <= -bound {
		report.Verdict = Failed
	}
	return report
}

func round(x float64, places int) float64 {
	scale := math.Pow10(places)
	return math.Round(x*scale)/scale + 0 // adding 0 turns -0 into 0
}
