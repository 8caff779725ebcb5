package odds

import (
	"math"

	"parlor/internal/games/jaws/hunt"
)

// Mix is how a shark that knows the odds should draw among its ways. It is found
// by letting the shark and the crew answer each other over and over (fictitious
// play), until no cell is much safer than it is likely.
type Mix struct {
	situation *Situation
	// options is in the order of the suspects.
	suspects Suspects
	options  [][]Option
}

// Option is a way, with how often to take it.
type Option struct {
	Way
	Share float64
	// missed and hit are the shark's chances of winning, if it is not tagged and if it is.
	missed, hit float64
	// spot is the way's place in its cover.
	spot int
}

// Chance is the shark's of winning after this way, against a crew that knows the mix.
func (o *Option) Chance() float64 { return o.missed + o.dangers[o.spot]*(o.hit-o.missed) }

const (
	// mixRounds is how often each side answers the other.
	mixRounds = 10
	// naivety is the chance that the crew go by the number of swims, and not by the mix.
	naivety = 0.2
	// Scatter is how far behind the best, in the log of the odds of winning, a way
	// is when it is taken about a third as often.
	Scatter = 0.08
)

// Mixed works out the mix for the shark's next swim. The situation's dangers are
// then those of a crew that knows it.
func Mixed(s *Situation) Mix { return Suspicion(s.Facts).mix(s) }

func (suspects Suspects) mix(s *Situation) Mix {
	m := Mix{situation: s, suspects: suspects, options: make([][]Option, len(suspects))}
	s.cover()
	for _, sign := range s.signs {
		sign.naive = s.dangers(sign, true)
		s.dangersOf(sign)
	}
	for i, suspect := range suspects {
		ways := s.Choices(suspect.Shark)
		m.options[i] = make([]Option, len(ways))
		for j, way := range ways {
			values := s.prospects(suspect.Shark, way)
			m.options[i][j] = Option{Way: way, missed: values[s.Tags].Shark, hit: values[s.Tags+1].Shark, spot: way.cover.Index(way.End)}
		}
	}
	for round := range mixRounds {
		// Later answers count for more.
		step := 2 / float64(round+2)
		for _, options := range m.options {
			answer(options, step)
		}
		m.aim(step)
	}
	return m
}

// answer moves the shares a step towards the ways that now look best.
func answer(options []Option, step float64) {
	top := 0.0
	for i := range options {
		top = math.Max(top, options[i].Chance())
	}
	liking, total := make([]float64, 0, 128), 0.0
	for i := range options {
		liking = append(liking, exp((options[i].Chance()-top)/Temperature(top)))
		total += liking[i]
	}
	for i := range options {
		options[i].Share += step * (liking[i]/total - options[i].Share)
	}
}

// Temperature is Scatter as a chance of winning, for a shark that has some chance.
func Temperature(chance float64) float64 { return Scatter*chance*(1-chance) + 1e-9 }

// exp saves the work on what is next to nothing.
func exp(power float64) float64 {
	if power < -10 {
		return 0
	}
	return math.Exp(power)
}

// aim moves the dangers a step towards the crew's answer to the shares.
func (m Mix) aim(step float64) {
	const unheardOf = 1e-9
	for _, sign := range m.situation.signs {
		for i := range sign.cover {
			sign.cover[i].Chance = unheardOf
		}
	}
	for i, options := range m.options {
		weight := m.suspects[i].weights[mixing] + m.suspects[i].weights[searching]
		for _, option := range options {
			option.cover[option.spot].Chance += weight * option.Share
		}
	}
	for _, sign := range m.situation.signs {
		for i, danger := range m.situation.dangers(sign, true) {
			sign.dangers[i] += step * (danger + naivety*(sign.naive[i]-danger) - sign.dangers[i])
		}
	}
}

// Options are those of a shark in one of the states that are possible.
func (m Mix) Options(shark hunt.Shark) []Option {
	for i, suspect := range m.suspects {
		if suspect.Shark == shark {
			return m.options[i]
		}
	}
	return nil
}
