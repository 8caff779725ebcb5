package game

// Ending is the code for one way in which a game can end. Once released it
// never changes. Each game lists its own in Game.Endings.
type Ending string

// The endings that any game can meet, whatever its rules.
const (
	Resignation Ending = "resignation"
	Timeout     Ending = "time"
	Agreement   Ending = "agreement"
	Abandonment Ending = "abandonment"
	// Forfeit is a program's fault in a match, or a tournament's game that was not played.
	Forfeit Ending = "forfeit"
	// AsRecorded is a result that a record states and its moves do not explain.
	AsRecorded Ending = "as_recorded"
)

// SharedEndings lists the endings that any game can meet.
func SharedEndings() []Ending {
	return []Ending{Resignation, Timeout, Agreement, Abandonment, Forfeit, AsRecorded}
}

// Outcome is how a game ended.
type Outcome struct {
	// Winner is nil for a draw.
	Winner *Seat  `json:"winner" jsonschema:"nullable"`
	Code   Ending `json:"code"`
	// Reason is a short phrase for players: "three cats in a row".
	Reason string `json:"reason"`
}

// Win is the outcome in which the seat wins.
func Win(winner Seat, code Ending, reason string) *Outcome {
	return &Outcome{Winner: &winner, Code: code, Reason: reason}
}

// Draw is the outcome in which nobody wins.
func Draw(code Ending, reason string) *Outcome { return &Outcome{Code: code, Reason: reason} }

// Resigned is the outcome in which the seat gives up.
func Resigned(loser Seat) *Outcome { return Win(loser.Other(), Resignation, "resignation") }

// OutOfTime is the outcome in which the seat's clock runs out.
func OutOfTime(loser Seat) *Outcome { return Win(loser.Other(), Timeout, "time ran out") }

// Abandoned is the outcome in which the seat has left, and the other claims the win.
func Abandoned(loser Seat) *Outcome { return Win(loser.Other(), Abandonment, "abandonment") }

// Forfeited is the outcome in which the seat does not come to play.
func Forfeited(loser Seat) *Outcome { return Win(loser.Other(), Forfeit, "a forfeit") }

// Agreed is the draw that both seats accept.
func Agreed() *Outcome { return Draw(Agreement, "agreement") }

// Points are what the outcome is worth to a seat: 1, 0.5 or 0.
func (o Outcome) Points(seat Seat) float64 {
	switch {
	case o.Winner == nil:
		return 0.5
	case *o.Winner == seat:
		return 1
	default:
		return 0
	}
}
