// Package jaws is the game of Jaws as the rest of Parlor meets it: states,
// views, accounts, records and maps. Package hunt has the rules on the public
// facts; this package adds the one secret, which is where the shark has been.
//
// # Events
//
// An event's Seat is Shark for the shark's, Chance for the news and Crew for
// the rest. Piece is "quint", "hooper" or "brody" in whatever the crew do.
//
//	kind       fields
//	hid        To: the shark's start (shark and referee only)
//	news       Count: the round, whose headline is in Board.Issues
//	arrived    To: a beach; Count: its new swimmers
//	restocked  To: a dock that gained a barrel
//	swam       From, To; Cells: the three entered (shark and referee only)
//	report     Count: the round's kills, perhaps none; its details follow
//	ate        To: a beach; Count: swimmers eaten there (in reading order)
//	triggered  To: a cell whose barrels were passed (in reading order)
//	moved      From, To; Cells: the one or two entered
//	saved      To: the beach
//	collected  To: the dock, or the shop
//	picked_up  To: the cell
//	gave       From: Hooper's cell; To: Quint's; Count: barrels
//	closed     From: Brody's cell; To: the beach; Cells: one that reopened
//	dropped    From: Brody's cell; To: the dock
//	fired      From: Quint's cell; To: the target; then tagged or missed
//	tagged     To: the shark's cell; Count: tags so far
//	missed     To: where the barrel now floats
//	pinged     From, To: Hooper's cell; then here, near or far, with To
//	looked     From: Brody's cell; To: the beach; then seen or clear, with To
//	ended      Count: the round whose crew turn is over
//	over       the game has ended; Seat is the winner, or Spectator for a draw
package jaws

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// The two seats.
const (
	Crew  = game.First
	Shark = game.Second
)

// Game is Jaws, with no workshop and no computer players.
func Game() game.Game {
	return game.Game{
		Rules: Rules{}, Layouts: Layouts{}, ReadRecord: Rules{}.ReadRecord,
		Diagram: func(view game.View) string { return view.Board.(Board).String() },
	}
}

// Rules start games of Jaws and read their records.
type Rules struct{}

// Info describes Jaws.
func (Rules) Info() game.Info {
	return game.Info{
		Name: "jaws", Title: "Jaws", Seats: [2]string{"Crew", "Shark"},
		Variants: slices.Clone(seamap.CrewNames), VariantNoun: "crew", Secrets: true,
	}
}

// Start begins a game on the set-up's map, by default Gull Island, with its
// crew, by default the smallest that the map offers.
func (Rules) Start(setup game.Setup) (game.State, error) {
	if setup.Position != "" {
		return nil, errors.New("a game of Jaws starts from a map, not from a position")
	}
	c, err := mapOf(setup.Layout)
	if err != nil {
		return nil, err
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
	return seamap.Crew{}, fmt.Errorf("the map %q has no crew %.20q: choose from %s", c.Name, name, strings.Join(offered, ", "))
}
