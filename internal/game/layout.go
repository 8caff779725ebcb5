package game

import "slices"

// Layout is a named board to start from: an Ataxx level or a Jaws map.
type Layout struct {
	Name string `json:"name"`
	// Data is the game's own text for it: a level's FEN, a map's JSON.
	Data string `json:"data"`
	// Warnings are faults that do not stop it being played.
	Warnings []string `json:"warnings,omitempty"`
}

// Layouts reads, checks and writes one game's layouts.
type Layouts interface {
	// Noun is the players' word for one: "level" or "map".
	Noun() string
	// Shipped are those that come with the game, the default first.
	Shipped() []Layout
	// Read takes a file however it was saved. It returns the layouts that can
	// be played, under distinct names, and an error that names the place for
	// each that cannot, or for the file as a whole.
	Read(file []byte) ([]Layout, []error)
	// Write makes a strict JSON file that Read takes back unchanged.
	Write([]Layout) ([]byte, error)
	// Problems says, in a player's words, everything that stops an editor from
	// saving the layout. It is stricter than Read: warnings count too.
	Problems(Layout) []string
}

// Featured is the layout on which a player is started who asks for none. It is
// the zero Layout if the game has one board.
func (g Game) Featured() Layout {
	if g.Layouts == nil {
		return Layout{}
	}
	shipped := g.Layouts.Shipped()
	return shipped[max(0, slices.IndexFunc(shipped, func(l Layout) bool { return l.Name == g.Info().Featured }))]
}
