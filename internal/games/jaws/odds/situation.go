package odds

import (
	"math"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Situation is the facts on a shark's turn, with what has been worked out from
// them so far. It is for one goroutine.
type Situation struct {
	*hunt.Facts
	shots ShotRange
	// probes has Hooper's pings and then Brody's looks, once they are listed.
	probes [][]hunt.Action
	// beaches has each beach's distances.
	beaches [seamap.MaxBeaches][]int16
	// ways is in the order of Possible, and signs has one for each report met.
	ways    [][]Way
	signs   []*Sign
	covered bool
	// barrels is the crew's supply, in barrels as good as those in Quint's hands.
	barrels float64
}

// Way stands for all the swims from a cell that have one power, one end and one
// report, between which nobody could tell or care.
type Way struct {
	seamap.Swim
	*Sign
	// Swims is how many there are.
	Swims int16
}

// Sign is a report that the next swim could bring, with what follows from it.
type Sign struct {
	Report hunt.Report
	// cover is where the crew would place the shark, and dangers, in the same
	// order, its chance of being tagged.
	cover   hunt.Belief
	dangers []float64
	// naive is the dangers from a crew that goes by the number of swims.
	naive []float64
	// now and next are each beach's pull after the report, and after more news.
	now, next [seamap.MaxBeaches]float32
}

// Assess begins a situation.
func Assess(f *hunt.Facts) *Situation {
	s := &Situation{Facts: f, shots: RangeOf(f), ways: make([][]Way, len(f.Possible)), barrels: supply(f)}
	for i, beach := range f.Map.Beaches {
		s.beaches[i] = f.Map.Distances(beach.Cell)
	}
	return s
}

// Ways lists those from a possible cell, with every power that the crew think a
// shark there may have left.
func (s *Situation) Ways(from seamap.Cell) []Way {
	i := s.Possible.Index(from)
	if s.ways[i] != nil {
		return s.ways[i]
	}
	ways := make([]Way, 0, 16+10*len(seamap.AllPowers)-10*int(s.PowersUsed))
	var sign *Sign
	for _, power := range hunt.AllStrokes {
		if s.Possible[i].Pasts.After(power) == 0 {
			continue
		}
		first := len(ways)
		for _, swim := range s.Swims(from, power) {
			// Neighbouring swims mostly share a report, which saves looking it up.
			if report := s.ReportOf(swim); sign == nil || report != sign.Report {
				sign = s.SignOf(report)
			}
			at := len(ways) - 1
			for at >= first && (ways[at].End != swim.End || ways[at].Sign != sign) {
				at--
			}
			if at < first {
				ways = append(ways, Way{swim, sign, 1})
			} else {
				ways[at].Swims++
			}
		}
	}
	s.ways[i] = ways
	return ways
}

// WayOf is a way of one swim.
func (s *Situation) WayOf(swim seamap.Swim) Way { return Way{swim, s.SignOf(s.ReportOf(swim)), 1} }

// SignOf is the one Sign of a report.
func (s *Situation) SignOf(report hunt.Report) *Sign {
	for _, sign := range s.signs {
		if sign.Report == report {
			return sign
		}
	}
	sign, left := &Sign{Report: report}, *s.Facts
	left.Suffer(report)
	for beach := range s.Map.Beaches {
		// Without panic, a scripted shark expects a beach to stay as it found it.
		sign.now[beach], sign.next[beach] = pull(s.Facts, beach, 0), pull(&left, beach, 1)
		if s.Map.Rules.Panic > 0 {
			sign.now[beach] = pull(&left, beach, 0)
		}
	}
	s.signs = append(s.signs, sign)
	return sign
}

// pull is how much a beach draws a shark, if some more swimmers come to it.
func pull(f *hunt.Facts, beach int, newcomers int8) float32 {
	swimmers := f.Swimmers[beach] + newcomers
	switch worth := 0.5 * float32(min(swimmers, 3)); {
	case f.Map.Beaches[beach].Cell == f.Closed || f.Panic[beach] > 0:
		return worth - 6
	case swimmers == 0:
		return worth - 4
	default:
		return worth
	}
}

// lure says how promising a cell is for a shark: near a beach that pulls hard.
func (s *Situation) lure(pulls *[seamap.MaxBeaches]float32, cell seamap.Cell) float64 {
	best := float32(math.Inf(-1))
	for beach := range s.Map.Beaches {
		if worth := pulls[beach] - float32(max(s.beaches[beach][cell], 2)); worth > best {
			best = worth
		}
	}
	return float64(best)
}

// Cover is the number of cells in which the crew could place the shark after a report.
func (s *Situation) Cover(sign *Sign) int {
	s.cover()
	return len(sign.cover)
}

func (s *Situation) cover() {
	if s.covered {
		return
	}
	s.covered = true
	for _, spot := range s.Possible {
		for _, way := range s.Ways(spot.Cell) {
			if way.cover == nil {
				way.cover = make(hunt.Belief, 0, 16)
			}
			way.cover = way.cover.Add(way.End, spot.Pasts.After(way.Power), spot.Chance*float64(way.Swims))
		}
	}
}

// Suspected is where the crew would place the shark after a report. The chances
// need not add up to 1.
func (s *Situation) Suspected(sign *Sign) hunt.Belief {
	s.cover()
	return sign.cover
}

// Choices lists the ways that are open to a shark. They are not to be changed.
func (s *Situation) Choices(shark hunt.Shark) []Way {
	left, ways := s.PowersLeft(shark), s.Ways(shark.Cell)
	spent := func(way Way) bool { return !left.Allows(way.Power) }
	if slices.ContainsFunc(ways, spent) {
		return slices.DeleteFunc(slices.Clone(ways), spent)
	}
	return ways
}

// Wins reports whether a way brings the toll that the shark needs.
func (s *Situation) Wins(way Way) bool { return s.Toll+len(way.Report.Kills()) >= s.Crew.Kills }

// UsualNews is the facts at the next swim if a typical card is drawn, and its
// twist is over at once.
func UsualNews(f hunt.Facts) *hunt.Facts {
	deck := f.Deck()
	var mean [seamap.MaxBeaches]float64
	for _, card := range deck {
		for beach, add := range f.Map.News[card].Add {
			mean[beach] += float64(add) / float64(len(deck))
		}
	}
	f.Draw(BestOf(deck, func(card int) float64 {
		likeness := 0.0
		for beach, add := range f.Map.News[card].Add {
			likeness -= math.Abs(float64(add) - mean[beach])
		}
		return likeness
	}))
	f.Twist = &seamap.Twist{}
	return &f
}

// BestOf is the first item with the highest score. There must be an item.
func BestOf[T any](items []T, score func(T) float64) T {
	best, most := items[0], math.Inf(-1)
	for _, item := range items {
		if worth := score(item); worth > most {
			best, most = item, worth
		}
	}
	return best
}
