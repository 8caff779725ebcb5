package quest

import "fmt"

// Medal is given once, for something in a game against the computer that is worth telling.
type Medal struct {
	// ID names its art, and is stored. It begins with the game's name.
	ID, Title, Text string
	Earned          func(Played) bool
}

// WinWith is the Earned of a medal for a feat.
func WinWith(measure Measure, n int) func(Played) bool { return Feat{&measure, n}.Done }

// Champion is the medal for beating a strong opponent at a game.
func Champion(id, title string) Medal {
	const strong = 2400
	return Medal{id, title, fmt.Sprintf("Beat an opponent rated %d or more.", strong),
		func(p Played) bool { return p.Won() && p.Opponent.Rating >= strong }}
}
