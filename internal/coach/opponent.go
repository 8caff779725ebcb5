package coach

import (
	"fmt"
	"math"
	"slices"

	"parlor/internal/game"
)

// Bout is a finished game between a person and the computer.
type Bout struct {
	Opponent string
	// Seat is the computer's, and Points are the person's: 1, 0.5 or 0.
	Seat   game.Seat
	Points float64
}

// Suggestion is the opponent against whom a person should win about half the time.
type Suggestion struct {
	// Opponent is a name for a new game's Seat: "level:4".
	Opponent string    `json:"opponent"`
	Seat     game.Seat `json:"seat"`
	// Called is its name in Text: "Strength 4", "Gobbler".
	Called string `json:"called"`
	// Level is the opponent's place among those on offer, from 1.
	Level int `json:"level"`
	// Games is how many results the suggestion rests on.
	Games int    `json:"games"`
	Text  string `json:"text"`
}

const (
	// recentBouts are weighed, each fading times as much as the one after it.
	recentBouts = 30
	fading      = 0.85
	// steepness is how much one level changes the logarithm of the odds.
	steepness = 1.4
	// doubt is how many levels a person may well be from those that they chose.
	doubt = 1.5
)

// Suggest picks an opponent from a person's bouts, given the latest first. A
// game without levels offers its opponents for the seat that was faced last.
func Suggest(g game.Game, bouts []Bout) Suggestion {
	seat := game.Second
	if len(bouts) > 0 {
		seat = bouts[0].Seat
	}
	rungs := ladder(g, seat)
	bouts = slices.DeleteFunc(slices.Clone(bouts), func(b Bout) bool {
		return !slices.Contains(rungs, b.Opponent) || !slices.Equal(rungs, ladder(g, b.Seat))
	})
	bouts = bouts[:min(len(bouts), recentBouts)]

	rung := len(rungs) / 4
	if len(bouts) > 0 {
		rung = likeliestRung(rungs, bouts)
	}
	// A character may play several levels, so a level goes by its title.
	chosen := g.Identify(rungs[rung], seat)
	called := chosen.Called()
	if chosen.Level > 0 {
		called = chosen.Title
	}
	s := Suggestion{Opponent: rungs[rung], Called: called, Seat: seat, Level: rung + 1, Games: len(bouts)}
	name, results := s.Called, "your last game"
	if len(bouts) > 1 {
		results = fmt.Sprintf("your last %d games", len(bouts))
	}
	switch {
	case len(bouts) == 0:
		s.Text = fmt.Sprintf("Try %s first: each game that you finish sharpens this advice.", name)
	case rung == 0 && bouts[0].Points == 0:
		s.Text = fmt.Sprintf("Going by %s, try %s, the gentlest there is, and ask for hints.", results, name)
	case rung == len(rungs)-1 && bouts[0].Points == 1:
		s.Text = fmt.Sprintf("Going by %s, play %s: there is none stronger.", results, name)
	default:
		s.Text = fmt.Sprintf("Going by %s, you should win about half the time against %s.", results, name)
	}
	return s
}

// ladder lists a seat's opponents, gentlest first: its levels, if it has any.
func ladder(g game.Game, seat game.Seat) []string {
	var all, levels []string
	for _, opponent := range g.OpponentsFor(seat) {
		all = append(all, opponent.Name)
		if opponent.Level > 0 {
			levels = append(levels, opponent.Name)
		}
	}
	if len(levels) > 0 {
		return levels
	}
	return all
}

// likeliestRung is the strength that best explains the results.
func likeliestRung(rungs []string, bouts []Bout) int {
	best, bestFit := 0, math.Inf(-1)
	latest := slices.Index(rungs, bouts[0].Opponent)
	for rung := range rungs {
		fit, weight := -math.Pow(float64(rung-latest)/doubt, 2)/2, 1.0
		for _, bout := range bouts {
			wins := 1 / (1 + math.Exp(steepness*float64(slices.Index(rungs, bout.Opponent)-rung)))
			fit += weight * (bout.Points*math.Log(wins) + (1-bout.Points)*math.Log(1-wins))
			weight *= fading
		}
		if fit > bestFit {
			best, bestFit = rung, fit
		}
	}
	return best
}
