package game

// Seat is a player, or one of the other parties that can move or look on.
type Seat int

const (
	// Chance makes the moves that are drawn at random. It has no view.
	Chance Seat = iota - 1
	// First is x, or the crew.
	First
	// Second is o, or the shark.
	Second
	// Spectator never moves, and knows only what both seats know.
	Spectator
	// Referee never moves, and knows everything. Once a game is over, a table
	// shows the referee's view to everyone.
	Referee
)

// Viewers is the number of parties that have a view: First to Referee.
const Viewers = int(Referee) + 1

// Plays reports whether the seat is First or Second.
func (s Seat) Plays() bool { return s == First || s == Second }

// Other is the opponent of First or Second.
func (s Seat) Other() Seat { return 1 - s }
