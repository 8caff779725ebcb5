package odds

import (
	"math"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Judge scores a way for a shark of some style.
type Judge func(s *Situation, shark hunt.Shark, way Way) float64

// Drift likes any swim that eats, or else any that keeps up the lure. It spends
// a power only on a meal.
func Drift(s *Situation, shark hunt.Shark, way Way) float64 {
	switch eats := len(way.Report.Kills()) > 0; {
	case s.suicidal(way):
		return -2
	case eats:
		return 2
	case way.Power != seamap.NoPower:
		return -1
	case s.Map.Rules.Panic > 0 && s.lure(&way.now, way.End) > s.lure(&way.now, shark.Cell):
		// It cannot wait by one beach, so it leans towards the next.
		return 1.15
	case s.lure(&way.now, way.End) >= s.lure(&way.now, shark.Cell):
		return 1
	default:
		return 0
	}
}

// Route likes the most kills, and then the way to the next meal.
func Route(s *Situation, _ hunt.Shark, way Way) float64 {
	if s.suicidal(way) {
		return -100
	}
	worth := 10*float64(len(way.Report.Kills())) + s.lure(&way.now, way.End)
	if way.Power != seamap.NoPower {
		// A power is kept until it brings one kill more.
		worth -= 6
	}
	return worth
}

// Scheme sets a meal, and the promise of the next, against how much it would
// tell the crew.
func Scheme(s *Situation, _ hunt.Shark, way Way) float64 {
	const winning = 1000
	size := float64(s.Cover(way.Sign))
	worth := float64(winning)
	if !s.Wins(way) {
		risk := 0.0
		if s.shots.Has(way.End) {
			risk = min(1, 0.5*float64(1+s.Crew.Size)/size)
		}
		hunger := 0.6 + float64(s.Crew.Kills-s.Toll)/float64(s.Crew.Rounds-s.Round+1)
		worth = (float64(len(way.Report.Kills()))+0.2*s.lure(&way.now, way.End))*hunger - risk*float64(3+2*s.Tags)
	}
	worth += 0.15 * math.Log(size)
	if len(way.Report.Barrels()) > 0 {
		worth -= 0.1
	}
	return worth
}

// suicidal reports whether a way hands Quint the last tag for certain. On a map
// with its own rules he is so quick that even a careless shark avoids that.
func (s *Situation) suicidal(way Way) bool {
	return s.Tags == hunt.TagsToWin-1 && !s.Map.Classic() && !s.Wins(way) && s.shots.Has(way.End) && s.Cover(way.Sign) == 1
}

// style is a guess at how a shark chooses.
type style struct {
	// A shark with a judge takes each swim with a chance that rises with its score,
	// the more steeply the lower its temperature. One with none follows the Mix.
	judge       Judge
	temperature float64
	// straying is the chance that it finds a reason to leave the mix.
	straying float64
	// randomness is the chance that it swims at random instead.
	randomness float64
	// classic and season are how likely it seems before anything is known, on a
	// classic map and on any other.
	classic, season float64
}

var styles = [...]style{
	{judge: Drift, temperature: 0.1, randomness: 0.01, classic: 0.2, season: 0.22},
	{judge: Route, temperature: 0.1, randomness: 0.01, classic: 0.2, season: 0.13},
	{judge: Scheme, temperature: 0.05, randomness: 0.01, classic: 0.25},
	mixing:    {straying: 0.05, randomness: 0.01, season: 0.25},
	searching: {straying: 0.5, randomness: 0.05, classic: 0.35, season: 0.4},
}

// The styles that follow the mix. The best shark searches, as a thoughtful person does.
const mixing, searching = 3, 4

// shares has a chance for each style.
type shares [len(styles)]float64

func priors(m *seamap.Map) (chances shares) {
	for t, st := range styles {
		if chances[t] = st.season; m.Classic() {
			chances[t] = st.classic
		}
	}
	return chances
}

// strayScatter is how many times its Scatter a way is behind, when a shark strays to it.
const strayScatter = 10

// chances fills in the chance that a shark of this style takes each of its options.
func (st style) chances(s *Situation, shark hunt.Shark, options []Option, chances []float64) {
	temperature, top, total := st.temperature, math.Inf(-1), 0.0
	for i, option := range options {
		if chances[i] = option.Chance(); st.judge != nil {
			chances[i] = st.judge(s, shark, option.Way)
		}
		top = math.Max(top, chances[i])
	}
	if st.judge == nil {
		temperature = strayScatter * Temperature(top)
	}
	for i, option := range options {
		if chances[i] = exp((chances[i] - top) / temperature); st.judge != nil {
			chances[i] *= float64(option.Swims)
		}
		total += chances[i]
	}
	for i, option := range options {
		if chances[i] /= total; st.judge == nil {
			chances[i] += (1 - st.straying) * (option.Share - chances[i])
		}
		chances[i] += st.randomness * (1/float64(len(options)) - chances[i])
	}
}
