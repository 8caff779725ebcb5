// Package hunt is the rules of Jaws as they act on the public facts. It never
// holds the shark's cell, so whatever is built on it alone cannot give the
// shark away; and it is compact, so computer players search with it directly.
package hunt

import (
	"math/bits"
	"slices"

	"parlor/internal/games/jaws/seamap"
)

const (
	// TagsToWin is the number of barrels that must strike home.
	TagsToWin = 2
	// QuintActions is the same on every map.
	QuintActions = 4
)

// Phase is what the game is waiting for.
type Phase int8

// The phases. A game hides once, and then goes round the next three.
const (
	Hiding Phase = iota
	News
	Swimming
	Hunting
	Over
)

// Facts are all that both sides know. A copy is independent of the original:
// what its slices and pointers refer to is never changed.
type Facts struct {
	Map   *seamap.Map
	Crew  *seamap.Crew
	Phase Phase
	// Round counts from 1, and is 0 before the first news.
	Round, Toll, Tags int
	// Swimmers is by beach, and DockBarrels by dock.
	Swimmers    [seamap.MaxBeaches]int8
	DockBarrels [seamap.MaxDocks]int8
	ShopBarrels int8
	// Closed is the beach that Brody has closed, or Nowhere.
	Closed seamap.Cell
	// Afloat has a cell for each floating barrel, in reading order.
	Afloat []seamap.Cell
	// Hands is by Member. Only the first Crew.Size are in the game.
	Hands [3]Hand
	// Possible is exactly where the shark can be.
	Possible Belief
	// Last is the latest report, through which all earlier ones are reached.
	Last *Evidence
	// drawn has a bit for each card that has left the deck.
	drawn uint64
}

// Hand is one member of the crew.
type Hand struct {
	Cell    seamap.Cell
	Barrels int16
	Actions int8
	// Probed is set once he has fired, pinged or looked this round.
	Probed bool
}

// Evidence is a report, with the facts as they stood before its swim.
type Evidence struct {
	Before Facts
	Report Report
}

// Begin sets up a game.
func Begin(c *seamap.Map, crew seamap.Crew) Facts {
	f := Facts{Map: c, Crew: &crew, ShopBarrels: int8(crew.ShopBarrels), Possible: Evenly(c.Where(seamap.Water))}
	for member := range crew.Size {
		f.Hands[member].Cell = c.Starts[member]
	}
	f.Hands[Quint].Barrels = int16(crew.Barrels)
	for beach := range c.Beaches {
		f.Swimmers[beach] = int8(crew.Swimmers)
	}
	return f
}

// Hide notes that the shark has picked its start.
func (f *Facts) Hide() { f.Phase = News }

// Deck lists the cards that can be drawn next, counting from 0.
func (f *Facts) Deck() []int {
	var deck []int
	for card := range f.Map.News {
		if f.drawn&(1<<card) == 0 {
			deck = append(deck, card)
		}
	}
	return deck
}

// Draw opens a round with a card from the Deck.
func (f *Facts) Draw(card int) {
	f.Round++
	f.Phase = Swimming
	f.drawn |= 1 << card
	if bits.OnesCount64(f.drawn) == len(f.Map.News) {
		f.drawn = 0
	}
	for beach, add := range f.Map.News[card].Add {
		if f.Map.Beaches[beach].Cell != f.Closed {
			f.Swimmers[beach] = min(f.Swimmers[beach]+int8(add), seamap.MaxSwimmers)
		}
	}
	if f.Round%f.Crew.Restock == 0 {
		for dock := range f.Map.Docks {
			f.DockBarrels[dock] = max(f.DockBarrels[dock], 1)
		}
	}
}

// Hear takes the report of a swim, and begins the crew's turn unless the shark
// has won.
func (f *Facts) Hear(report Report) {
	f.Last = &Evidence{Before: *f, Report: report}
	f.Possible = f.Follow(f.Possible, report)
	for _, cell := range report.Kills() {
		f.Swimmers[f.Map.BeachAt(cell)]--
		f.Toll++
	}
	if f.Toll >= f.Crew.Kills {
		f.Phase = Over
		return
	}
	f.Phase = Hunting
	for member := range Member(f.Crew.Size) {
		f.Hands[member].Actions, f.Hands[member].Probed = int8(f.Allowance(member)), false
	}
}

// Allowance is the number of actions that a member has each round.
func (f *Facts) Allowance(member Member) int {
	return [...]int{QuintActions, f.Crew.HooperActions, f.Crew.BrodyActions}[member]
}

// EndTurn closes the crew's turn, and with the last round the season.
func (f *Facts) EndTurn() {
	f.Phase = News
	if f.Round == f.Crew.Rounds {
		f.Phase = Over
	}
	for member := range f.Hands {
		f.Hands[member].Actions = 0
	}
}

// CrewWon reports whether the shark has been tagged for the last time.
func (f *Facts) CrewWon() bool { return f.Tags >= TagsToWin }

// SharkWon reports whether the toll has been reached.
func (f *Facts) SharkWon() bool { return f.Toll >= f.Crew.Kills }

// SwimmersAt is the number of swimmers on any cell.
func (f *Facts) SwimmersAt(cell seamap.Cell) int {
	if beach := f.Map.BeachAt(cell); beach >= 0 {
		return int(f.Swimmers[beach])
	}
	return 0
}

// Floats reports whether a barrel is afloat on a cell.
func (f *Facts) Floats(cell seamap.Cell) bool { return slices.Contains(f.Afloat, cell) }
