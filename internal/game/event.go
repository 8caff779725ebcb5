package game

// Event is one thing that happened, in the order that it should be shown.
// Animation, sound and the opponent's mood all come from events. Its Kind is
// one of the game's Events, which says what other fields it has.
type Event struct {
	Kind string `json:"kind"`
	// Seat owns the piece that the event is about.
	Seat  Seat     `json:"seat"`
	Piece string   `json:"piece,omitempty"`
	From  string   `json:"from,omitempty"`
	To    string   `json:"to,omitempty"`
	Cells []string `json:"cells,omitempty"`
	Count int      `json:"count,omitempty"`
}

// EventKind declares one kind of event. The browser's types are generated from these.
type EventKind struct {
	Kind string
	// Always are the fields that every such event has, and Sometimes those that it
	// may have. A Count of 0 is no Count.
	Always, Sometimes Fields
	// Pieces are the values of its Piece, if it has one. With "" it may have none.
	Pieces []string
}

// Fields is a set of an Event's fields.
type Fields uint8

// The fields that depend on the kind.
const (
	From Fields = 1 << iota
	To
	Cells
	Count
)
