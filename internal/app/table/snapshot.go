package table

import (
	"parlor/internal/game"
	"parlor/internal/store"
)

// Snapshot is a table as one viewer sees it at one moment. Its lists and its
// board are shared with other snapshots, so they must not be changed.
type Snapshot struct {
	game.View
	ID    string     `json:"id"`
	Game  string     `json:"game"`
	Setup game.Setup `json:"setup"`
	// Origin says how the game came to be, unless somebody simply started it.
	Origin store.Origin `json:"origin,omitempty"`
	// Trial is set in an editor's test play.
	Trial bool `json:"trial,omitempty"`
	// Rated is set in a game that changes two members' ratings.
	Rated bool `json:"rated,omitempty"`
	// Rev rises with every move, undo, resignation, flag or agreed draw, and
	// with nothing else.
	Rev int `json:"rev"`
	// Seat is the viewer: First, Second or Spectator.
	Seat  game.Seat   `json:"seat"`
	Seats [2]SeatView `json:"seats"`
	// History holds the lines of the record that the viewer may know.
	History []string `json:"history"`
	// Plies counts the moves made, chance and forced passes included.
	Plies int `json:"plies"`
	// Last is the latest move, if any.
	Last *Ply `json:"last,omitempty"`

	// Control is absent, and ClocksMS null, in a game without clocks.
	Control  *Control  `json:"clock,omitempty"`
	ClocksMS *[2]int64 `json:"clocks_ms" jsonschema:"nullable"`
	// Ticking is set while the clock of the seat to move runs.
	Ticking bool `json:"ticking"`
	Paused  bool `json:"paused"`
	// Waiting is set until an invited friend takes their seat.
	Waiting bool `json:"waiting"`

	Spectators int `json:"spectators"`
	// Offers wait for an answer, the oldest first. Offer is the latest of them.
	Offers []Offer `json:"offers,omitempty"`
	Offer  *Offer  `json:"offer,omitempty"`
	// Rematch is the id of the game that follows this one.
	Rematch string `json:"rematch,omitempty"`
	Can     Can    `json:"can"`
	// Trouble says why the game cannot be saved. The clocks wait until it can.
	Trouble     string `json:"trouble,omitempty"`
	TroubleCode string `json:"trouble_code,omitempty"`

	// team is set if a seat is shared.
	team *game.Team
}

// Kind says who fills a seat. Pause, undo and hints depend on it.
type Kind = store.Kind

// The kinds of seat.
const (
	// Local is a person at the owner's own screen.
	Local = store.Local
	// Remote is a friend who came by an invitation.
	Remote   = store.Remote
	Computer = store.Computer
)

// SeatView is what everyone may know about a seat.
type SeatView struct {
	Kind Kind `json:"kind" jsonschema:"enum=local,enum=remote,enum=computer"`
	// Player is "human", "team" or the opponent's name: "level:3".
	Player string `json:"player"`
	// Name is what a person chose to be called. It is untrusted text.
	Name      string `json:"name,omitempty"`
	Connected bool   `json:"connected"`
	// Title and Character are the computer's, as its game.Opponent has them.
	Title     string         `json:"title,omitempty"`
	Character game.Character `json:"character,omitzero"`
	// Team are those who share the seat. Invited is set on their rival, until they come.
	Team    []Participant `json:"team,omitempty"`
	Invited bool          `json:"invited,omitempty"`
}

// Control is a time control: each seat's time, and what each turn adds to it.
// A slow game has Days for every turn instead.
type Control struct {
	Seconds   float64 `json:"seconds"`
	Increment float64 `json:"increment"`
	Days      int     `json:"days,omitempty" jsonschema:"enum=1,enum=3,enum=7"`
}

// Ply is one move as the viewer knows it.
type Ply struct {
	game.Account
	// Number counts from 1. After an undo, numbers are used again.
	Number int `json:"number"`
	// Rev is the revision that the move made.
	Rev  int       `json:"rev"`
	Seat game.Seat `json:"seat"`
	// Chances are the points that a computer mover expected, from 0 to 1.
	// They are never given in a game with secrets.
	Chances *float64 `json:"chances,omitempty"`
}

// Frame is a move with the view that followed it.
type Frame struct {
	Ply
	View game.View `json:"view"`
}

// Update is what a watcher is sent when anything at the table changes.
type Update struct {
	Snapshot Snapshot `json:"view"`
	// Frames are the moves since the watcher's previous update, to be animated
	// in order. The first update has none, nor has the one after an undo.
	Frames []Frame `json:"frames"`
	// Gestures are those made since the previous update.
	Gestures []Gesture `json:"gestures,omitempty"`
	// Previews are the events that each legal move would cause, for watchers
	// that ask. A game with secrets has none.
	Previews map[string][]game.Event `json:"previews,omitempty"`
}

// Proposal is something that one friend can offer another.
type Proposal = store.Proposal

// The things that can be offered.
const (
	Draw     Proposal = "draw"
	Takeback Proposal = "takeback"
	Rematch  Proposal = "rematch"
)

// Offer is a proposal that waits for the other seat's answer.
type Offer = store.Offer

// Can says what the viewer may do now, besides moving.
type Can struct {
	Undo bool `json:"undo"`
	// Pause covers resuming too.
	Pause  bool `json:"pause"`
	Resign bool `json:"resign"`
	Hint   bool `json:"hint"`
	// Finish is set when it is worth asking whether the result is settled.
	Finish bool `json:"finish,omitempty"`
	// Claim is set when the other side has been gone long enough to lose.
	Claim bool `json:"claim"`
	// GoOn is set when the viewer may stop waiting for partners.
	GoOn bool `json:"go_on,omitempty"`
	// CallOff is set while a member waits for an opponent who has not come.
	CallOff bool `json:"call_off,omitempty"`
	// Offer lists the proposals that the viewer may make.
	Offer []Proposal `json:"offer"`
}
