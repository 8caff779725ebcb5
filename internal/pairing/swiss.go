package pairing

import (
	"cmp"
	"math"
	"slices"
)

// field is the players of a Swiss round, each known by their place in it.
type field struct {
	// players run from the leader down. Bye is last, if their number is odd.
	players   []int
	histories []history
	// oneGame is unset where each pairing gives both players both sides.
	oneGame bool
}

// pair is two places in a field, the higher first.
type pair [2]int

// swiss pairs a round. In order of weight: nobody has a second bye, nobody meets
// again, sides are fair, the bye goes to the lowest, and scores are close.
func (t Tournament) swiss() (pairings []Pairing) {
	all := t.histories()
	f := field{players: t.playing(), oneGame: t.Games == 1}
	slices.SortStableFunc(f.players, func(a, b int) int { return cmp.Compare(all[b].points, all[a].points) })
	for _, player := range f.players {
		f.histories = append(f.histories, all[player])
	}
	if len(f.players)%2 == 1 {
		f.players, f.histories = append(f.players, Bye), append(f.histories, history{})
	}
	for board, p := range f.choose(len(t.Rounds)+1 < t.Length) {
		a, b := f.players[p[0]], f.players[p[1]]
		if b == Bye {
			pairings = append(pairings, Pairing{Players: [2]int{a, Bye}, Points: [2]float64{float64(t.Games)}})
			continue
		}
		due := cmp.Compare(all[a].sides.claim(), all[b].sides.claim())
		pairings = append(pairings, facing(a, b, due < 0 || due == 0 && (board+len(t.Rounds))%2 == 1))
	}
	return pairings
}

func (f field) unmet(a, b int) bool { return !f.histories[a].met(f.players[b]) }

func (f field) fair(a, b int) bool {
	return !f.oneGame || f.players[b] == Bye || fit(f.histories[a].sides, f.histories[b].sides)
}

// choose pairs by the strictest rule that lets everyone play.
func (f field) choose(moreRounds bool) []pair {
	rule := func(a, b int) bool { return f.unmet(a, b) && f.fair(a, b) }
	if !f.matching(rule).perfect() {
		rule = f.unmet
	}
	best := f.pairDown(f.matching(rule))
	if !moreRounds || f.leavesRound(best) {
		return best
	}
	// In a small field the best round can force a repeat in the next. Part one of its pairs.
	for _, parted := range slices.Backward(best) {
		if m := f.matching(func(a, b int) bool { return rule(a, b) && pair{a, b} != parted }); m.perfect() {
			if other := f.pairDown(m); f.leavesRound(other) {
				return other
			}
		}
	}
	return best
}

func (f field) matching(rule func(a, b int) bool) *matching { return newMatching(len(f.players), rule) }

// leavesRound reports whether a round with no repeat could follow these pairs.
func (f field) leavesRound(pairs []pair) bool {
	return f.matching(func(a, b int) bool { return f.unmet(a, b) && !slices.Contains(pairs, pair{a, b}) }).perfect()
}

// pairDown gives out the bye, and then gives each player from the top the best
// opponent who leaves the others theirs.
func (f field) pairDown(m *matching) []pair {
	var left, stranded []int
	for place := range f.players {
		left = append(left, place)
	}
	var pairs, bye []pair
	if last := len(left) - 1; f.players[last] == Bye {
		rests := last - 1 // If all have had a bye.
		for place := rests; place >= 0; place-- {
			if m.take(place, last) {
				rests = place
				break
			}
		}
		if !m.taken[rests] {
			m = f.matching(func(a, b int) bool { return m.edge[a][b] && a != rests && b != rests })
		}
		bye, left = []pair{{rests, last}}, slices.Delete(left[:last], rests, rests+1)
	}
	for len(left) > 0 {
		a, choices := left[0], f.preferred(left[0], left[1:])
		left = left[1:]
		if i := slices.IndexFunc(choices, func(b int) bool { return m.take(a, b) }); i >= 0 {
			pairs = append(pairs, pair{a, choices[i]})
			left = slices.DeleteFunc(left, func(b int) bool { return b == choices[i] })
		} else {
			stranded = append(stranded, a)
		}
	}
	for again := range slices.Chunk(stranded, 2) {
		pairs = append(pairs, pair(again))
	}
	return append(pairs, bye...)
}

// preferred sorts the opponents for a player who is above them all: those on the
// nearest score, who are due the other side, so that the top half of a score
// meets its bottom half.
func (f field) preferred(a int, others []int) []int {
	me, peers := f.histories[a], 0
	for _, b := range others {
		if f.histories[b].points == me.points {
			peers++
		}
	}
	ideal := max(0, (peers+1)/2-1)
	costs := map[int][]float64{}
	for i, b := range others {
		they := f.histories[b]
		sameWish := f.oneGame && me.sides.claim()*they.sides.claim() > 0
		costs[b] = []float64{oneIf(!f.fair(a, b)), me.points - they.points, oneIf(sameWish), oneIf(i < ideal), math.Abs(float64(i - ideal))}
	}
	return slices.SortedFunc(slices.Values(others), func(b, c int) int { return slices.Compare(costs[b], costs[c]) })
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}
