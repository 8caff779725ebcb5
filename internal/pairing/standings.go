package pairing

import "slices"

// Standing is one player's line of the table.
type Standing struct {
	Player int
	// Rank counts from 1. Players whom nothing parts share one.
	Rank   int
	Points float64
	// Buchholz sums the opponents' points. SonnebornBerger does so for each point
	// taken from them. In both, a Swiss bye is an opponent on the player's own score.
	Buchholz, SonnebornBerger float64
	// HeadToHead is the points taken from those who are otherwise level, if they have all met.
	HeadToHead float64
}

// Standings rank everyone, the withdrawn included, by points. A Swiss breaks ties
// by Buchholz, Sonneborn-Berger and then head to head. A round robin, where
// Buchholz says nothing, goes by head to head and then Sonneborn-Berger.
func (t Tournament) Standings() []Standing {
	all := t.histories()
	table := make([]Standing, len(all))
	for player, h := range all {
		s := Standing{Player: player, Points: h.points}
		for i, opponent := range h.opponents {
			strength := h.points
			if opponent != Bye {
				strength = all[opponent].points
			} else if t.Format == RoundRobin {
				continue
			}
			s.Buchholz += strength
			s.SonnebornBerger += strength * h.won[i]
		}
		table[player] = s
	}
	before := func(s Standing) []float64 { return []float64{s.Points, s.Buchholz, s.SonnebornBerger} }
	after := func(s Standing) []float64 { return append(before(s), s.HeadToHead) }
	if t.Format == RoundRobin {
		before = func(s Standing) []float64 { return []float64{s.Points} }
		after = func(s Standing) []float64 { return []float64{s.Points, s.HeadToHead, s.SonnebornBerger} }
	}
	for _, level := range rank(table, before) {
		headToHead(level, all)
	}
	rank(table, after)
	return table
}

// rank sorts and ranks a table by a key, the highest first, and returns its runs of equals.
func rank(table []Standing, key func(Standing) []float64) (levels [][]Standing) {
	slices.SortStableFunc(table, func(a, b Standing) int { return slices.Compare(key(b), key(a)) })
	for from, to := 0, 0; from < len(table); from = to {
		for ; to < len(table) && slices.Equal(key(table[from]), key(table[to])); to++ {
			table[to].Rank = from + 1
		}
		levels = append(levels, table[from:to])
	}
	return levels
}

func headToHead(level []Standing, all []history) {
	for i, a := range level {
		if slices.ContainsFunc(level[:i], func(b Standing) bool { return !all[a.Player].met(b.Player) }) {
			return
		}
	}
	for i, s := range level {
		for round, opponent := range all[s.Player].opponents {
			if slices.ContainsFunc(level, func(other Standing) bool { return other.Player == opponent }) {
				level[i].HeadToHead += all[s.Player].won[round]
			}
		}
	}
}
