// Package hunt is the rules of Jaws as they act on the public facts. It never
// holds the shark's cell, so whatever is built on it alone cannot give the
// shark away; and it is compact, so computer players search with it directly.
package hunt

import (
	"math/bits"
	"slices"
	"sync/atomic"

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
	// Panic is, by beach, the news cards still to come that will add nobody.
	Panic [seamap.MaxBeaches]int8
	// Twist is what this round's card does.
	Twist *seamap.Twist
	// PowersUsed counts the reports that told of a power.
	PowersUsed int8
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
	// Probes are the shots, pings or looks that he has left this round.
	Probes int8
}

// Evidence is a report, with the facts as they stood before its swim.
type Evidence struct {
	Before Facts
	Report Report
	// Memo keeps the odds that follow from it, once they have been worked out.
	Memo atomic.Value
}

// Begin sets up a game.
func Begin(c *seamap.Map, crew seamap.Crew) Facts {
	f := Facts{Map: c, Crew: &crew, Twist: &seamap.Twist{}, ShopBarrels: int8(crew.ShopBarrels), Possible: Evenly(c.Where(seamap.Water))}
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
	f.applyTwist(&f.Map.Twists[card])
	for beach, add := range f.Map.News[card].Add {
		if f.Panic[beach] > 0 {
			f.Panic[beach]--
		} else if f.Map.Beaches[beach].Cell != f.Closed {
			f.Swimmers[beach] = min(f.Swimmers[beach]+int8(add), seamap.MaxSwimmers)
		}
	}
	if f.Round%f.Crew.Restock == 0 {
		for dock := range f.Map.Docks {
			f.DockBarrels[dock] = max(f.DockBarrels[dock], 1)
		}
	}
}

// applyTwist does what a card's twist does at once.
func (f *Facts) applyTwist(twist *seamap.Twist) {
	f.Twist = twist
	for beach, place := range f.Map.Beaches {
		if f.KeptOpen(place.Cell) {
			f.Panic[beach] = 0
		}
	}
	if f.KeptOpen(f.Closed) {
		f.Closed = seamap.Nowhere
	}
	if twist.Kind == seamap.Bounty {
		f.Afloat = slices.Concat(f.Afloat, twist.Cells)
		slices.Sort(f.Afloat)
	}
}

// KeptOpen reports whether this round's news holds a beach open.
func (f *Facts) KeptOpen(beach seamap.Cell) bool {
	return f.Twist.Kind == seamap.Mayor || f.Twist.At(seamap.Gala, beach)
}

// Hear takes the report of a swim, and begins the crew's turn unless the shark
// has won.
func (f *Facts) Hear(report Report) {
	f.Last = &Evidence{Before: *f, Report: report}
	f.Possible = f.Follow(f.Possible, report)
	f.Suffer(report)
	if f.Toll >= f.Crew.Kills {
		f.Phase = Over
		return
	}
	f.Phase = Hunting
	for member := range Member(f.Crew.Size) {
		f.Hands[member].Actions, f.Hands[member].Probes = int8(f.Allowance(member)), 1
	}
	if f.Twist.Kind == seamap.Calm {
		f.Hands[Quint].Probes++
	}
}

// Suffer is the part of Hear that changes the beaches and the tallies.
func (f *Facts) Suffer(report Report) {
	for cell, eaten := range Tally(report.Kills()) {
		beach := f.Map.BeachAt(cell)
		f.Toll += eaten
		f.Swimmers[beach] -= int8(eaten)
		if f.Map.Rules.Panic > 0 && !f.Twist.At(seamap.Gala, cell) {
			f.Swimmers[beach], f.Panic[beach] = 0, int8(f.Map.Rules.Panic)
		}
	}
	if report.Power {
		f.PowersUsed++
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
