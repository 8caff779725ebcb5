// Package workshop is the map workshop of Jaws: it generates maps, completes
// drawn ones, and finds fair numbers for them by simulation.
package workshop

import (
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/seamap"
)

// Workshop is the game.Workshop of Jaws.
type Workshop struct{}

// Generate makes a valid map, with all three crews and every rule and twist, at
// any size that the rules allow.
func (Workshop) Generate(seed uint64, width, height int) (game.Layout, error) {
	// Most first tries are good; the smallest maps can take a dozen.
	const tries = 200
	if min(width, height) < seamap.MinSide || max(width, height) > seamap.MaxSide {
		return game.Layout{}, fmt.Errorf("a map cannot be %d by %d: each side is %d to %d cells",
			width, height, seamap.MinSide, seamap.MaxSide)
	}
	rng := game.NewRand(seed)
	for range tries {
		rows := raiseLand(rng, width, height)
		// A few rocks in an empty sea make a dull hunt.
		if land := strings.Count(strings.Join(rows, ""), string(seamap.Land)); 4*land < (width-2)*(height-2) {
			continue
		}
		draft, err := complete(seamap.Draft{Rows: rows, Rules: seasonRules()}, rng)
		if err == nil && len(draft.Crews) == len(seamap.CrewNames) && len(draft.Problems()) == 0 {
			return jaws.LayoutOf(draft), nil
		}
	}
	return game.Layout{}, fmt.Errorf("seed %d gives no map of %d by %d: try another", seed, width, height)
}

// Complete needs only a map's rows. It changes them only to add beaches or
// docks to a map that has none. Its Warnings say what it could not do.
func (Workshop) Complete(layout game.Layout, seed uint64) (game.Layout, error) {
	draft, err := jaws.DraftOf(layout)
	hadCrews := len(draft.Crews) > 0
	if err == nil {
		draft, err = complete(draft, game.NewRand(seed))
	}
	if err != nil {
		return game.Layout{}, err
	}
	layout = jaws.LayoutOf(draft)
	layout.Warnings = shortfalls(draft, hadCrews)
	return layout, nil
}

// shortfalls are sentences on what could not be filled in.
func shortfalls(d seamap.Draft, hadCrews bool) (sentences []string) {
	if len(d.Beaches) == 0 || len(d.Docks) == 0 {
		// Every other fault follows from this one.
		return []string{"There is no room for both a beach and a dock: draw more water beside land."}
	}
	if !hadCrews && len(d.Crews) < len(seamap.CrewNames) {
		sentences = append(sentences, "The trio is left out: Brody needs one island with both a beach and a dock.")
	}
	for _, problem := range d.Problems() {
		sentences = append(sentences, "This is left for you: "+problem+".")
	}
	return sentences
}
