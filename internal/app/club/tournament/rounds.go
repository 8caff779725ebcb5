package tournament

import (
	"iter"

	"parlor/internal/pairing"
	"parlor/internal/store"
)

// Fixture is one game of a round.
type Fixture struct {
	*store.Leg
	// Seats are the entrants who take them.
	Seats [2]*store.Entrant
	// swapped is set if the meeting's second player has the first seat.
	swapped bool
	// before is the game between the same players that comes first, if any does.
	before *store.Leg
}

// Fixtures are the games of the latest round.
func Fixtures(t *store.Tournament) iter.Seq[Fixture] {
	return func(yield func(Fixture) bool) {
		if len(t.Rounds) == 0 {
			return
		}
		for _, m := range t.Rounds[len(t.Rounds)-1] {
			var before *store.Leg
			for i := range m.Games {
				seats := [2]*store.Entrant{&t.Entrants[m.Players[i%2]], &t.Entrants[m.Players[1-i%2]]}
				if !yield(Fixture{&m.Games[i], seats, i%2 == 1, before}) {
					return
				}
				before = &m.Games[i]
			}
		}
	}
}

// score takes points by seat.
func (f Fixture) score(first, second float64, forfeit bool) {
	if f.swapped {
		first, second = second, first
	}
	f.Points, f.Forfeit = &[2]float64{first, second}, forfeit
}

// Record notes the results of games that have ended. A game that is not among them
// was deleted unplayed, and is worth nothing. Whoever forfeits is withdrawn, so that
// every round need not wait for them.
func Record(t *store.Tournament, results map[string]*store.Result) {
	for f := range Fixtures(t) {
		switch result, kept := results[f.ID]; {
		case !f.Playing() || kept && result == nil:
		case !kept:
			f.score(0, 0, true)
		case result.Forfeit:
			came := [2]bool{result.Points == 1, result.Points == 0}
			f.score(pointIf(came[0]), pointIf(came[1]), true)
			for seat, e := range f.Seats {
				e.Withdrawn = e.Withdrawn || !came[seat] && t.Phase == store.Running
			}
		default:
			f.score(result.Points, 1-result.Points, false)
		}
	}
}

func pointIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}

// Advance goes on until there is a game to wait for, or the tournament is over. It
// returns the games to be made now, each of which must be given its ID.
func Advance(t *store.Tournament) (due []Fixture) {
	for i, e := range t.Entrants {
		t.Entrants[i].Withdrawn = e.Withdrawn || t.Phase == store.Running && Out(e)
	}
	for t.Phase == store.Running {
		over := true
		for f := range Fixtures(t) {
			switch {
			case f.ID != "" || f.Points != nil:
			case t.Terms.Days == 0 && f.before != nil && f.before.Points == nil: // Nobody can play two live games at once.
			case f.Seats[0].Withdrawn || f.Seats[1].Withdrawn:
				f.score(pointIf(!f.Seats[0].Withdrawn), pointIf(!f.Seats[1].Withdrawn), true)
			default:
				due = append(due, f)
			}
			over = over && f.Points != nil
		}
		if !over {
			break
		}
		nextRound(t)
	}
	return due
}

func nextRound(t *store.Tournament) {
	var round []store.Meeting
	for _, p := range paired(t).Next() {
		m := store.Meeting{Players: p.Players, Games: []store.Leg{}, Bye: p.Points[0]}
		if p.Players[1] != pairing.Bye {
			m.Games = make([]store.Leg, t.Terms.GamesEach)
		}
		round = append(round, m)
	}
	if round != nil {
		t.Rounds = append(t.Rounds, round)
		return
	}
	t.Phase = store.Finished
	if table := Standings(t); table[1].Rank > 1 {
		t.Winner = t.Entrants[table[0].Player].Person
	}
}

// Standings count every result so far.
func Standings(t *store.Tournament) []pairing.Standing { return paired(t).Standings() }

func paired(t *store.Tournament) pairing.Tournament {
	p := pairing.Tournament{Format: pairing.Format(t.Terms.Format), Length: t.Terms.Rounds, Games: t.Terms.GamesEach}
	for _, e := range t.Entrants {
		p.Withdrawn = append(p.Withdrawn, e.Withdrawn)
	}
	for _, round := range t.Rounds {
		pairings := make([]pairing.Pairing, len(round))
		for i, m := range round {
			pairings[i] = pairing.Pairing{Players: m.Players, Points: [2]float64{m.Bye}}
			for _, leg := range m.Games {
				if leg.Points != nil {
					pairings[i].Points[0] += leg.Points[0]
					pairings[i].Points[1] += leg.Points[1]
				}
			}
		}
		p.Rounds = append(p.Rounds, pairings)
	}
	return p
}
