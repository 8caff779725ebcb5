package game

// View is what one viewer may know. It is all that a client or a computer
// player ever receives, which is why neither can cheat.
type View struct {
	// Position is the game's notation for the position, if it has one.
	Position string `json:"position,omitempty"`
	// Possible lists the cells where a hidden piece can be, if there is one.
	Possible []string `json:"possible,omitempty"`
	Turn     Seat     `json:"turn"`
	// Moves is never nil, and is empty unless the viewer is the seat to move or
	// the referee.
	Moves   []string `json:"moves"`
	Outcome *Outcome `json:"outcome" jsonschema:"nullable"`
	// Board is the game's own picture of the position, always of one type,
	// with all that a front end needs to draw it without knowing the rules.
	Board any `json:"board"`
}

// Step is what a move did.
type Step struct {
	// Move is the canonical spelling, which replays exactly. It may be secret.
	Move string
	// Revealed is set if a seat learnt something that it could not have worked
	// out beforehand. Undo stops at such a move.
	Revealed bool
	// Told is what each viewer learns. Even the order of events can give a
	// secret away, so each viewer has an account of their own.
	Told [Viewers]Account
}

// Account is one viewer's knowledge of one move.
type Account struct {
	// Lines are the move as the viewer's record shows it, with any answer.
	Lines []string `json:"lines"`
	// Text says what happened in a sentence or two, for news and screen readers.
	Text   string  `json:"text"`
	Events []Event `json:"events"`
}

// OpenStep is a move that everyone sees alike.
func OpenStep(move, text string, events []Event) Step {
	step := Step{Move: move}
	for viewer := range step.Told {
		step.Told[viewer] = Account{Lines: []string{move}, Text: text, Events: events}
	}
	return step
}

// MovesFor is the Moves field of a viewer's View of the state.
func MovesFor(viewer Seat, state State) []string {
	if viewer != state.Turn() && viewer != Referee {
		return []string{}
	}
	if moves := state.Moves(); moves != nil {
		return moves
	}
	return []string{}
}
