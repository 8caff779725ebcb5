// Package glicko is the Glicko-2 rating system, as in Mark Glickman's paper
// "Example of the Glicko-2 system". Short names are the paper's symbols.
package glicko

import "math"

const (
	// MaxDeviation is that of a player of whom nothing is known.
	MaxDeviation = 350
	// scale turns rating points into the system's own units.
	scale = 400 / math.Ln10
	// tau limits how fast a volatility changes.
	tau = 0.5
)

// Rating is a player's strength, in Elo points.
type Rating struct {
	Value float64
	// Deviation is the doubt in Value, and Volatility how fast the doubt grows.
	Deviation, Volatility float64
}

// New is the rating of a player of whom nothing is known, with a guess for its value.
func New(value float64) Rating { return Rating{value, MaxDeviation, 0.06} }

// Result is one game, in which the player scored 1, 0.5 or 0 points.
type Result struct {
	Opponent Rating
	Points   float64
}

// Idle is the rating after some periods without a game.
func (r Rating) Idle(periods float64) Rating {
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), MaxDeviation)
	return r
}

// After is the rating after one period's games, of which there is at least one.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		doubt := result.Opponent.Deviation / scale
		g := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-result.Opponent.Value)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (result.Points - expected)
	}
	phi, v := r.Deviation/scale, 1/information
	sigma := volatility(r.Volatility, phi, v, v*surprise)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{r.Value + scale*phi*phi*surprise, min(scale*phi, MaxDeviation), sigma}
}

// volatility is the paper's step 5, which finds a root by the Illinois method.
func volatility(sigma, phi, v, delta float64) float64 {
	const tolerance = 1e-6
	start, spread := math.Log(sigma*sigma), phi*phi+v
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-spread-ex)/(2*(spread+ex)*(spread+ex)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
