package game

// Team describes a side whose pieces can each have a player of their own. They
// share the side's view, act in any order, and end the turn together.
type Team struct {
	Seat Seat
	// Roles are the pieces that the side has in the game that begins at start.
	Roles func(start State) []Role
	// Whose is the id of the role that makes one of the side's moves, given in its
	// canonical spelling. It is empty for End alone.
	Whose func(move string) string
	// End is the move that ends the side's turn, and is legal all through it. No other move ends it.
	End string
	// HasCell reports whether the board has a cell of that name, for partners to point at.
	HasCell func(state State, cell string) bool
	// NewMate makes a player of some of the roles, who chooses End when it has no
	// more to do. Unless it is last, people have yet to act, so it does only what
	// they are better off seeing first.
	NewMate func(roles []string, last bool, seed uint64) Player
}

// Role is one of a team's pieces.
type Role struct {
	// ID is its name in requests: "quint". It is one word.
	ID   string `json:"id"`
	Name string `json:"name"`
}
