package jaws

import (
	"cmp"
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// chancesOf sets each possible cell beside its odds.
func chancesOf(belief, weighed hunt.Belief) []Chance {
	chances := make([]Chance, len(belief))
	for i, spot := range belief {
		chances[i] = Chance{spot.Cell.String(), spot.Chance, shown(weighed.Chance(spot.Cell))}
	}
	return chances
}

// shown rounds odds to four places, but never to 0 or 1 from between them.
func shown(odds float64) float64 {
	const places = 1e4
	if odds == 0 || odds == 1 {
		return odds
	}
	return min(max(math.Round(odds*places), 1), places-1) / places
}

// Shot is a cell that Quint can fire at this turn.
type Shot struct {
	Target string `json:"target"`
	// Chance is that of a hit, by the odds of Board.Chances. It may be 0.
	Chance float64 `json:"chance"`
	// Moves are the fewest that get him in range, and then the shot itself.
	Moves []string `json:"moves"`
}

// Shots lists every shot that Quint can take with the actions and barrels that
// he has left: the likeliest first, and among equals the nearest.
func Shots(view game.View) ([]Shot, error) {
	f, _, err := Know(view)
	if err != nil || f.Hindrance(hunt.Quint, hunt.Fire) != "" {
		return nil, err
	}
	var shots []Shot
	quint, belief := f.Hands[hunt.Quint], odds.Of(&f)
	for _, target := range f.Map.Sea() {
		if f.InRange(quint.Cell, quint.Actions, target) {
			shots = append(shots, Shot{target.String(), shown(belief.Chance(target)), approach(f, target)})
		}
	}
	slices.SortStableFunc(shots, func(a, b Shot) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), len(a.Moves)-len(b.Moves))
	})
	return shots, nil
}

func approach(f hunt.Facts, target seamap.Cell) []string {
	var moves []string
	fire := hunt.Action{Member: hunt.Quint, Verb: hunt.Fire, Cell: target}
	for f.Refusal(fire) != "" {
		step := f.Towards(hunt.Quint, target)
		if step.Via != seamap.Nowhere && step.Cell == target {
			step.Via, step.Cell = seamap.Nowhere, step.Via
		}
		moves = append(moves, f.Spell(step))
		f.Do(step, hunt.NoAnswer)
	}
	return append(moves, f.Spell(fire))
}
