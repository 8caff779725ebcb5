// Package game is the contract between a game and the rest of Parlor. Tables,
// stores, servers and opponents are written against it and never ask which
// game they hold. Package gametest checks every promise made here.
package game

// Game describes one game. What only some games have is a field that may be nil.
type Game struct {
	Rules
	// Diagram draws a view's board as text: a line a rank, starting with its number.
	Diagram func(View) string
	// Endings are all the ways in which the rules end a game, and Events all the
	// kinds of thing that a move can do.
	Endings []Ending
	Events  []EventKind
	// Opponents are the computer players that the game brings, gentlest first.
	Opponents []Opponent
	// NewRated makes a player for either seat, of any rating from MinRating to
	// MaxRating. It is nil for a game without ratings.
	NewRated func(rating int, seed uint64) Player
	// Team is set if several players can share one of the sides.
	Team *Team

	// Layouts reads the game's levels or maps. It is nil if there is one board.
	Layouts Layouts
	// Workshop makes layouts, and makes them fair.
	Workshop Workshop
	// NewEngine is nil for a game that cannot be analysed.
	NewEngine func(EngineOptions) Engine
	// LoadEngine is a NewEngine that judges by a model's file, if the game has a model.
	LoadEngine func(model []byte) (func(EngineOptions) Engine, error)
	// Prove returns a proof of who wins an unfinished game, or nil if it finds
	// none within a few hundredths of a second. It takes anyone's view.
	Prove func(View) *Proof
	// Perft counts the ways to play depth more moves, on one thread and with no
	// hash table.
	Perft func(from State, depth int) uint64
	// ReadRecord is set for a game that is written down as the lines of its
	// accounts, instead of as PGN. It returns the moves of a record that begins
	// at start and may stop anywhere. An illegal move or a false answer is an
	// error that names the line.
	ReadRecord func(start State, record string) ([]string, error)
}

// Rules start games. They do no I/O, read no clock and draw no random numbers.
type Rules interface {
	Info() Info
	// Start validates a set-up; nothing else makes a State. The zero Setup is
	// the game's default. An error is a problem.Invalid, such as ErrBadPosition,
	// that names the cause and the place.
	Start(Setup) (State, error)
}

// Info describes a game to code that does not know it.
type Info struct {
	// Name is the game's name in commands and routes: "ataxx".
	Name  string `json:"name"`
	Title string `json:"title"`
	// Seats are the players' words for First and Second: "Coral", "Cyan".
	Seats [2]string `json:"seats"`
	// Variants are the values that Setup.Variant takes, the default first.
	Variants []string `json:"variants,omitempty"`
	// VariantNoun is the players' word for one of them, such as "crew". It names
	// a flag, a tag and a dial.
	VariantNoun string `json:"-"`
	// Featured names the shipped layout that a set-up screen opens on, if that is
	// not the default. Classic names those that keep to the game's plainest rules.
	Featured string   `json:"featured,omitempty"`
	Classic  []string `json:"classic,omitempty"`
	// Secrets is set if a seat knows something that the other does not.
	Secrets bool `json:"secrets"`
	// Asymmetric is set if the seats play such different games that a fair match
	// gives each player both.
	Asymmetric bool `json:"asymmetric,omitempty"`
	// TournamentRules is set if Setup.Tournament changes anything.
	TournamentRules bool `json:"-"`
	// Protocol names an engine protocol that is this game's alone: "uai".
	Protocol string `json:"-"`
	// Pass is the move that a table makes for a seat that has no other.
	Pass string `json:"pass,omitempty"`
}

// Setup is how a game begins, unchecked. It is stored with the game, so it
// holds a copy of its level or map and never a reference to one.
type Setup struct {
	// Layout is the level or map. Its zero value is the game's default.
	Layout Layout `json:"layout,omitzero"`
	// Position, in the game's notation, takes the place of the layout's start.
	Position string `json:"position,omitempty"`
	// Variant is one of Info.Variants, such as the crew in Jaws.
	Variant string `json:"variant,omitempty"`
	// Tournament asks for the engines' rules where people's rules differ.
	Tournament bool `json:"tournament,omitempty"`
}

// State is one moment of a game, hidden facts included. It is an immutable
// value: safe to keep, to share between goroutines and to play from twice.
type State interface {
	// Turn is First, Second or Chance.
	Turn() Seat
	// Moves lists the legal moves in a fixed order and canonical notation. It
	// is empty exactly when the game is over. Chance's are equally likely.
	// Unless the game has ReadRecord, a move is one word that PGN cannot
	// take for a number or a mark: letters and digits, perhaps with @ or :.
	Moves() []string
	// Play returns the next state and what happened, or a problem.Invalid, such
	// as ErrIllegalMove, that says why not in a player's words. It tells the mover
	// nothing that their view does not. Play takes any spelling that the
	// notation allows, in any case.
	Play(move string) (State, Step, error)
	// Outcome is nil until the game is over. Every game ends.
	Outcome() *Outcome
	// View is what the viewer may know. It is built from the facts that the
	// viewer has been told, never by blanking fields of the state.
	View(viewer Seat) View
}
