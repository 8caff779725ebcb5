package bot

import "math"

// race finds the best of some choices by playing each out again and again, the
// closest rivals most. Every choice meets the same news in its first playout, its
// second and so on, and is scored against the first choice, so most luck cancels.
type race struct {
	runners []runner
	// play gives the worth of a choice in its nth playout.
	play func(choice, n int) float64
	// squares adds up the squared differences from the first choice, of which
	// there are compared.
	squares, compared float64
}

// runner is one choice. Its score is its head start, and what it gains on the
// first choice in playouts.
type runner struct {
	start   float64
	results []float64
	gain    float64
}

const (
	// priorPlayouts is how many with no gain are counted in, so that a lucky few
	// change little.
	priorPlayouts = 3
	// doubt is how many standard errors a rival may be behind and still be tried.
	doubt = 1.5
	// mostPlayouts is where more would no longer change a choice that matters.
	mostPlayouts = 100
)

func (r *race) enter(start float64) {
	r.runners = append(r.runners, runner{start: start})
}

func (r *race) score(i int) float64 {
	runner := &r.runners[i]
	return runner.start + runner.gain/(priorPlayouts+float64(len(runner.results)))
}

func (r *race) leader() (best int) {
	for i := range r.runners {
		if r.score(i) > r.score(best) {
			best = i
		}
	}
	return best
}

// margin is how far a choice's score may be out.
func (r *race) margin(i int) float64 {
	// Until there are playouts to go by, they are taken to differ by this much.
	const spread = 0.1
	return doubt * math.Sqrt((spread*spread+r.squares)/(1+r.compared)/(priorPlayouts+float64(len(r.runners[i].results))))
}

// step plays out the leader or its closest rival, and reports whether either
// could still matter.
func (r *race) step() bool {
	leader, rival := r.leader(), -1
	hope := r.score(leader) - r.margin(leader)/2
	for i, runner := range r.runners {
		if most := r.score(i) + r.margin(i); i != leader && most > hope && len(runner.results) < mostPlayouts {
			rival, hope = i, most
		}
	}
	if rival < 0 {
		return false
	}
	// The first choice is the yardstick, and is played out along with any other.
	if rival == 0 || leader > 0 && len(r.runners[leader].results) < len(r.runners[rival].results) {
		rival = leader
	}
	r.playOut(rival)
	return true
}

func (r *race) playOut(i int) {
	first, runner := &r.runners[0], &r.runners[i]
	n := len(runner.results)
	if n == len(first.results) {
		first.results = append(first.results, r.play(0, n))
	}
	runner.results = append(runner.results, r.play(i, n))
	gain := runner.results[n] - first.results[n]
	runner.gain += gain
	surprise := gain - (r.score(i) - runner.start)
	r.squares, r.compared = r.squares+surprise*surprise, r.compared+1
}
