package jaws

import (
	"parlor/internal/game"
	"parlor/internal/games/jaws/seamap"
)

// eventKinds are all that can happen. An event's Seat is Shark for the shark's,
// Chance for the news and Crew for the rest. Only the shark and the referee are
// told of "hid" and "swam".
func eventKinds() []game.EventKind {
	const from, to, cells, count = game.From, game.To, game.Cells, game.Count
	members := []string{"quint", "hooper", "brody"}
	var twists []string
	for _, kind := range seamap.TwistKinds {
		twists = append(twists, kind.String())
	}
	powers := append(powerWords(seamap.PowerSets-1), "")
	// A member acts From his own cell, on the cell To.
	deed := func(kind string, always, sometimes game.Fields) game.EventKind {
		return game.EventKind{Kind: kind, Always: from | to | always, Sometimes: sometimes, Pieces: members}
	}
	// An answer follows the deed that asked for it, with the same To.
	answer := func(kind string, always game.Fields) game.EventKind {
		return game.EventKind{Kind: kind, Always: to | always, Pieces: members}
	}
	return []game.EventKind{
		{Kind: "hid", Always: to},
		{Kind: "news", Always: count},                     // Count is the round, whose headline is in Board.Issues.
		{Kind: "twist", Sometimes: cells, Pieces: twists}, // The card's event, and the cells that it marks.
		{Kind: "reopened", Always: to},                    // A beach that the event takes out of panic or closure.
		{Kind: "floated", Always: to},                     // A bounty's barrel.
		{Kind: "arrived", Always: to | count},             // A beach, and its new swimmers.
		{Kind: "restocked", Always: to},                   // A dock that gained a barrel.
		{Kind: "swam", Always: from | to, Sometimes: cells, Pieces: powers},
		{Kind: "report", Sometimes: count}, // The round's kills. The details follow, in reading order.
		{Kind: "power", Pieces: powers},    // Piece is which, if the crew can tell.
		{Kind: "ate", Always: to | count},
		{Kind: "fled", Always: to | count},
		{Kind: "triggered", Always: to},
		{Kind: "spotted", Always: cells}, // Whether the shark ended in the plane's Cells.
		{Kind: "unspotted", Always: cells},
		{Kind: "filmed", Always: to}, // Where the shark ended.

		deed("moved", cells, 0),
		deed("saved", 0, 0),
		deed("collected", 0, 0),
		deed("picked_up", 0, 0),
		deed("gave", count, 0),     // Count barrels, To Quint's cell.
		deed("closed", 0, cells),   // Cells is a beach that opens again.
		answer("evacuated", count), // The swimmers whom closing it saved.
		deed("dropped", 0, 0),
		deed("fired", 0, 0), answer("tagged", count), answer("missed", 0), // Count is the tags so far.
		deed("pinged", 0, 0), answer("here", 0), answer("near", 0), answer("far", 0),
		deed("looked", 0, 0), answer("seen", 0), answer("clear", 0), // Or near, with binoculars.

		{Kind: "ended", Always: count}, // The crew's turn, in round Count.
		{Kind: "over"},                 // Seat is the winner, or Spectator for a draw.
	}
}
