// Package api holds the bodies of Parlor's HTTP requests and answers. The
// OpenAPI description and the browser's types are generated from them.
package api

import (
	"time"

	"parlor/internal/app/table"
	"parlor/internal/game"
)

// Catalog answers GET /api/catalog: what this server offers.
type Catalog struct {
	Games []CatalogGame `json:"games"`
	// ShareURL is the address that friends can reach, if sharing is on.
	ShareURL string `json:"share_url,omitempty"`
	// Density is the display density that --density asks pages to simulate.
	Density float64 `json:"density,omitempty"`
	Version string  `json:"version"`
}

// CatalogGame is one game on offer.
type CatalogGame struct {
	game.Info
	Opponents []game.Opponent `json:"opponents"`
}

// Start says how a game begins. Every field is optional.
type Start struct {
	// Level and Map name a layout that the server has.
	Level string `json:"level,omitempty"`
	Map   string `json:"map,omitempty"`
	// Layout is one that need not be saved, as when an editor test-plays.
	Layout   *game.Layout `json:"layout,omitempty"`
	Position string       `json:"position,omitempty"`
	// Crew is the game's variant.
	Crew string `json:"crew,omitempty"`
}

// NewGame is the body of POST /api/games.
type NewGame struct {
	Game string `json:"game"`
	// Seats are each "human", "friend" (filled by invitation) or an opponent.
	Seats []string `json:"seats" jsonschema:"minItems=2,maxItems=2"`
	// Names are what the people in those seats are called.
	Names []string `json:"names,omitempty"`
	Start
	// Moves are already made when play begins, as in "try again from here".
	Moves []string       `json:"moves,omitempty"`
	Seed  *uint64        `json:"seed,omitempty"`
	Clock *table.Control `json:"clock,omitempty"`
}

// Seating gives the caller their seats. It answers POST /api/games, and a
// game's /tokens, /join and /rematch.
type Seating struct {
	ID string `json:"id"`
	// Tokens has a token for each of the caller's seats, and null for others.
	Tokens [2]*string `json:"tokens"`
	// Invite is the secret that takes the friend's seat, while it is free.
	Invite string `json:"invite,omitempty"`
}

// Join is the body of POST /api/games/{id}/join.
type Join struct {
	Invite string `json:"invite"`
	Name   string `json:"name,omitempty"`
}

// Rename is the body of PUT /api/games/{id}/name.
type Rename struct {
	Name string `json:"name"`
}

// QRCode is the body of POST /api/qr. An invitation must not go in an address,
// which a proxy would log.
type QRCode struct {
	Text string `json:"text"`
}

// Move is the body of POST /api/games/{id}/moves.
type Move struct {
	// Rev is the revision of the view that the move answers.
	Rev  *int   `json:"rev"`
	Move string `json:"move"`
}

// Undo is the body of POST /api/games/{id}/undo.
type Undo struct {
	Rev *int `json:"rev"`
}

// Propose is the body of POST /api/games/{id}/offer. To propose what the other
// seat has offered is to accept it.
type Propose struct {
	Kind table.Proposal `json:"kind"`
}

// Hello is a browser's first message on /api/games/{id}/live?hello=1, since it
// cannot send a header. With both seats' tokens, the view follows the turn.
type Hello struct {
	Tokens   []string `json:"tokens"`
	Previews bool     `json:"previews,omitempty"`
}

// Games answers GET /api/games: the caller's games, the latest first.
type Games struct {
	Games []Summary `json:"games"`
}

// Summary is one line of a list of games.
type Summary struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	// Layout is the name of the level or map.
	Layout  string            `json:"layout,omitempty"`
	Variant string            `json:"variant,omitempty"`
	Seats   [2]table.SeatView `json:"seats"`
	// Mine lists the seats that are the caller's.
	Mine    []game.Seat   `json:"mine"`
	Plies   int           `json:"plies"`
	Outcome *game.Outcome `json:"outcome" jsonschema:"nullable"`
	Updated time.Time     `json:"updated"`
}

// Imported answers POST /api/games/import, whose body is the file itself.
type Imported struct {
	Games []Summary `json:"games"`
	// Already counts those of the games that the caller had before.
	Already int     `json:"already"`
	Errors  []Fault `json:"errors"`
}

// Show is the body of POST /api/show, which plays moves with no table.
type Show struct {
	Game string `json:"game"`
	Start
	Moves []string `json:"moves,omitempty"`
	// Seat is the viewer. The default is the referee, who sees everything.
	Seat *game.Seat `json:"seat,omitempty"`
}

// Replay answers POST /api/show and GET /api/games/{id}/replay: a game from
// its start, move by move.
type Replay struct {
	Setup  game.Setup    `json:"setup"`
	Start  game.View     `json:"start"`
	Frames []table.Frame `json:"frames"`
	// Previews are those of the last position. Only /api/show gives them.
	Previews map[string][]game.Event `json:"previews,omitempty"`
}

// Problem is an error, as RFC 9457 problem details.
type Problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
}
