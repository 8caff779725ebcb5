package deduce

import (
	"errors"
	"fmt"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

const (
	// never is the cost of a tag that cannot be made certain.
	never = 100
	// maxMoments bounds the search of a puzzle, and so the wait for each answer.
	maxMoments = 4000
)

// search tries every action of the crew's against every answer.
type search struct {
	// tags is the number before the puzzle's.
	tags  int
	known map[moment]plan
	// limit, if set, is the number of moments at which it gives up.
	limit int
}

// moment is all that can change in a turn and bears on a tag.
type moment struct {
	hands    [3]hunt.Hand
	docks    [seamap.MaxDocks]int8
	shop     int8
	possible [maxCells]seamap.Cell
	afloat   string
}

// plan is the first action of the shortest certain tag, and how many it can take.
type plan struct {
	action hunt.Action
	cost   int
}

func newSearch(f *hunt.Facts) *search { return &search{tags: f.Tags, known: map[moment]plan{}} }

// solve is the shortest certain tag, against the most stubborn answers.
func solve(f hunt.Facts) (moves []string, err error) {
	s := newSearch(&f)
	s.limit = maxMoments
	switch cost := s.best(&f).cost; {
	case len(s.known) >= maxMoments:
		return nil, errors.New("the crew have too many choices")
	case cost >= never:
		return nil, errors.New("no tag is certain")
	case cost < fewestActions:
		return nil, fmt.Errorf("it takes fewer than %d actions", fewestActions)
	}
	for !s.tagged(&f) {
		action := s.best(&f).action
		answer, _ := s.worst(&f, action)
		moves = append(moves, f.Spell(action))
		f.Do(action, answer)
	}
	return moves, nil
}

func (s *search) tagged(f *hunt.Facts) bool { return f.Tags > s.tags }

func (s *search) best(f *hunt.Facts) plan {
	if s.tagged(f) {
		return plan{}
	}
	if hopeless(f) {
		return plan{cost: never}
	}
	now := momentOf(f)
	best, seen := s.known[now]
	if seen {
		return best
	}
	best.cost = never
	for _, action := range f.Actions() {
		if !matters(f, action) || s.limit > 0 && len(s.known) >= s.limit {
			continue
		}
		if _, cost := s.worst(f, action); cost+1 < best.cost {
			best = plan{action, cost + 1}
		}
	}
	s.known[now] = best
	return best
}

// worst is the true answer that leaves the crew the most to do, and how much that is.
func (s *search) worst(f *hunt.Facts, action hunt.Action) (worst hunt.Answer, cost int) {
	cost = -1
	var tried uint
	for _, spot := range f.Possible {
		answer := f.Answer(action, spot.Cell)
		if tried&(1<<answer) != 0 {
			continue
		}
		tried |= 1 << answer
		next := *f
		next.Do(action, answer)
		if left := s.best(&next).cost; left > cost {
			worst, cost = answer, left
		}
	}
	return worst, cost
}

// hopeless reports whether Quint has no shot left, or some cell is beyond it.
func hopeless(f *hunt.Facts) bool {
	quint := f.Hands[hunt.Quint]
	if quint.Actions == 0 || quint.Probes == 0 {
		return true
	}
	reach := (int(quint.Actions)-1)*int(f.Stride(hunt.Quint)) + 1
	return slices.ContainsFunc(f.Possible, func(spot hunt.Spot) bool { return int(f.Map.Distances(quint.Cell)[spot.Cell]) > reach })
}

// matters is false of an action that can bring neither a barrel nor news of the shark.
func matters(f *hunt.Facts, action hunt.Action) bool {
	if action.Verb == hunt.End || action.Verb == hunt.Save || action.Verb == hunt.Close {
		return false
	}
	quint := f.Hands[hunt.Quint]
	canLearn := len(f.Possible) > 1 && f.Hands[action.Member].Probes > 0
	return action.Member == hunt.Quint || canLearn || quint.Barrels < int16(quint.Probes)
}

func momentOf(f *hunt.Facts) moment {
	now := moment{hands: f.Hands, docks: f.DockBarrels, shop: f.ShopBarrels}
	for i, spot := range f.Possible {
		now.possible[i] = spot.Cell
	}
	for _, cell := range f.Afloat {
		now.afloat += cell.String()
	}
	return now
}
