// Package jaws is the game of Jaws as the rest of Parlor meets it: states,
// views, accounts, records and maps. Package hunt has the rules on the public
// facts; this package adds the one secret, which is where the shark has been.
package jaws

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Featured names the shipped map that a set-up screen opens on.
const Featured = "High Season"

// The two seats.
const (
	Crew  = game.First
	Shark = game.Second
)

// The endings.
const (
	SharkTagged   game.Ending = "shark_tagged"
	SwimmersEaten game.Ending = "swimmers_eaten"
	SeasonOver    game.Ending = "season_over"
)

// Game is Jaws, with no workshop and no computer players.
func Game() game.Game {
	return game.Game{
		Rules: Rules{}, Layouts: Layouts{}, ReadRecord: Rules{}.ReadRecord,
		Endings: []game.Ending{SharkTagged, SwimmersEaten, SeasonOver}, Events: eventKinds(),
		Diagram: func(view game.View) string { return view.Board.(Board).String() },
	}
}

// Rules start games of Jaws and read their records.
type Rules struct{}

// Info describes Jaws.
func (Rules) Info() game.Info {
	var classic []string
	for _, draft := range seamap.Shipped() {
		if draft.Rules == nil {
			classic = append(classic, draft.Name)
		}
	}
	return game.Info{
		Name: "jaws", Title: "Jaws", Seats: [2]string{"Crew", "Shark"},
		Variants: slices.Clone(seamap.CrewNames), VariantNoun: "crew", Secrets: true, Asymmetric: true,
		Featured: Featured, Classic: classic,
	}
}

// Start begins a game on the set-up's map, by default Gull Island, with its
// crew, by default the smallest that the map offers.
func (Rules) Start(setup game.Setup) (game.State, error) {
	if setup.Position != "" {
		return nil, game.ErrBadPosition.Saying("a game of Jaws starts from a map, not from a position")
	}
	c, err := mapOf(setup.Layout)
	if err != nil {
		return nil, game.ErrBadLayout.Saying("%w", err)
	}
	crew, err := findCrew(c, setup.Variant)
	if err != nil {
		return nil, err
	}
	return state{public: public{Facts: hunt.Begin(c, crew)}}, nil
}

func findCrew(c *seamap.Map, name string) (seamap.Crew, error) {
	var offered []string
	for _, crew := range c.Crews {
		if name == "" || strings.EqualFold(name, crew.Name()) {
			return crew, nil
		}
		offered = append(offered, crew.Name())
	}
	return seamap.Crew{}, game.ErrBadVariant.Saying("the map %q has no crew %.20q: choose from %s", c.Name, name, strings.Join(offered, ", "))
}
