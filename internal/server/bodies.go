package server

import (
	"reflect"

	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/problem"
)

// These are the bodies that only HTTP needs. The rest are package app's.

// Problem is an error, as RFC 9457 problem details.
type Problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	// Detail is for people, and may be reworded. Code and the facts are for programs.
	Detail string `json:"detail"`
	Code   string `json:"code"`
	problem.Facts
}

// Health answers while games can be played and saved.
type Health struct {
	Status string `json:"status" jsonschema:"enum=ok"`
}

// Catalog is what this server offers.
type Catalog struct {
	Games []CatalogGame `json:"games"`
	// Phrases are all that can be said at a table.
	Phrases []table.Phrase `json:"phrases,omitempty"`
	// ShareURL is the address that friends can reach, if sharing is on.
	ShareURL string `json:"share_url,omitempty"`
	// AtHost is set if the request came from the server's own machine, by its
	// address on the network, as when the host follows their own invitation.
	AtHost bool `json:"at_host,omitempty"`
	// Density is the display density that --density asks pages to simulate.
	Density float64 `json:"density,omitempty"`
	Version string  `json:"version"`
}

// CatalogGame is one game on offer.
type CatalogGame struct {
	game.Info
	Opponents []game.Opponent `json:"opponents"`
	// Puzzles is set if the game has any.
	Puzzles bool `json:"puzzles,omitempty"`
}

// QRCode is a body because an invitation must not go in an address, which a proxy would log.
type QRCode struct {
	Text string `json:"text"`
}

// Move answers the view with revision Rev.
type Move struct {
	Rev  *int   `json:"rev"`
	Move string `json:"move"`
}

// Undo answers the view with revision Rev.
type Undo struct {
	Rev *int `json:"rev"`
}

// Finish answers the view with revision Rev.
type Finish struct {
	Rev *int `json:"rev"`
}

// Propose makes an offer. To propose what the other seat has offered is to accept it.
type Propose struct {
	Kind table.Proposal `json:"kind"`
}

// Point shows a cell to the caller's partners.
type Point struct {
	Cell string `json:"cell"`
}

// Rename says what to call a seat's player.
type Rename struct {
	Name string `json:"name"`
}

// Say names a phrase by its id.
type Say struct {
	Phrase string `json:"phrase"`
}

// Hello is a browser's first message on a WebSocket, since it cannot send a
// header. With both seats' tokens, the view follows the turn.
type Hello struct {
	Tokens   []string `json:"tokens"`
	Previews bool     `json:"previews,omitempty"`
	// Heartbeat asks for a Beat whenever nothing else has come for a few seconds.
	Heartbeat bool `json:"heartbeat,omitempty"`
}

// Beat shows a page that its connection still works, since it cannot see pings.
type Beat struct {
	Beat bool `json:"beat"`
}

// Working is what the lines of a long answer share. Those with done and total
// come first, and then one with a result or an error.
type Working struct {
	Done  *int   `json:"done,omitempty"`
	Total int    `json:"total,omitempty"`
	Error string `json:"error,omitempty"`
	Code  string `json:"code,omitempty"`
}

// Reviewing is one line of a review.
type Reviewing struct {
	Working
	Result *coach.Review `json:"result,omitempty"`
}

// Balancing is one line of a map's balancing.
type Balancing struct {
	Working
	Result *game.Balanced `json:"result,omitempty"`
}

// Analysing is one line of an analysis. There is one for each depth, and the
// deepest comes again with Done set.
type Analysing struct {
	coach.Analysis
	Done bool `json:"done"`
}

// streamBodies are the bodies that travel in streams, and so belong to no route.
func streamBodies() []any {
	return []any{Hello{}, Beat{}, table.Update{}, Balancing{}, Reviewing{}, Analysing{}}
}

// Bodies has a zero value of every named type that is sent or received as JSON.
func Bodies() []any {
	bodies := append(streamBodies(), Problem{})
	for _, rt := range routes() {
		for _, body := range []reflect.Type{rt.in, rt.out} {
			if body.Kind() == reflect.Struct && body.NumField() > 0 {
				bodies = append(bodies, reflect.Zero(body).Interface())
			}
		}
	}
	return bodies
}
