package seamap

import (
	"fmt"
	"slices"
)

// TwistKind is a way in which a news card changes its round. A map's file calls
// it the card's "event".
type TwistKind int8

// The kinds. Most cards have NoTwist.
const (
	NoTwist TwistKind = iota
	Fog
	Cold
	Calm
	Mayor
	Regatta
	Bounty
	Plane
	Cameras
	Gala
)

// TwistKinds lists all but NoTwist.
var TwistKinds = [...]TwistKind{Fog, Cold, Calm, Mayor, Regatta, Bounty, Plane, Cameras, Gala}

var twistKinds = [...]struct {
	word, title, text string
	// marks is what its cells must be: Water for any sea, or OffMap if it has none.
	marks Terrain
}{
	Fog:     {"fog", "Fog", "Fog blinds the fish finder and the binoculars, and boats move one step at a time.", OffMap},
	Cold:    {"cold", "Cold current", "Cold water slows the shark to two steps, and it can use no power.", OffMap},
	Calm:    {"calm", "Flat calm", "In a flat calm Quint may fire a second time if he misses.", OffMap},
	Mayor:   {"mayor", "Mayor's orders", "The mayor ends all panic and opens every beach, and none can be closed.", OffMap},
	Regatta: {"regatta", "Regatta", "A regatta shuts the marked water to boats and their shots, but not to the shark.", Water},
	Bounty:  {"bounty", "Bounty", "Bounty hunters leave a free barrel afloat on each marked cell.", Water},
	Plane:   {"plane", "Spotter plane", "A plane reports whether the shark ends its swim in the marked water.", Water},
	Cameras: {"cameras", "Cameras", "An attack at a marked beach is filmed, and shows where the shark ends its swim.", Beach},
	Gala:    {"gala", "Gala", "A gala opens the marked beach, where nobody will flee or be saved.", Beach},
}

// String is the kind's word in a map's file.
func (k TwistKind) String() string { return twistKinds[k].word }

// Title is its name for players.
func (k TwistKind) Title() string { return twistKinds[k].title }

// Text is its rule in a sentence.
func (k TwistKind) Text() string { return twistKinds[k].text }

// Marks reports whether a card of this kind names cells.
func (k TwistKind) Marks() bool { return twistKinds[k].marks != OffMap }

// CanMark reports whether a card of this kind may name a cell.
func (k TwistKind) CanMark(grid *Grid, cell Cell) bool {
	marks := twistKinds[k].marks
	return marks == Water && grid.IsSea(cell) || marks == Beach && grid.Terrain(cell) == Beach
}

// ParseTwistKind reads a kind's word. Any other gives NoTwist.
func ParseTwistKind(word string) TwistKind {
	for _, kind := range TwistKinds {
		if kind.String() == word {
			return kind
		}
	}
	return NoTwist
}

// Twist is what one card does to its round.
type Twist struct {
	Kind TwistKind
	// Cells are those marked, in reading order.
	Cells []Cell
	// detours are a boat's distances while a regatta is on.
	detours *byCell[[]int16]
}

// At reports whether the twist is of some kind and marks a cell.
func (t *Twist) At(kind TwistKind, cell Cell) bool {
	return t.Kind == kind && slices.Contains(t.Cells, cell)
}

// Detours is Distances under a twist: a boat may leave a regatta's water, but
// not enter it.
func (c *Map) Detours(from Cell, twist *Twist) []int16 {
	if twist.Kind != Regatta {
		return c.Distances(from)
	}
	return twist.detours.get(from, func() []int16 { return c.Flood(from, twist.Cells...) })
}

func (c *checker) checkTwist(number int, card Card) Twist {
	field, name := item("news", number-1), fmt.Sprintf("news card %d", number)
	twist := Twist{Kind: ParseTwistKind(card.Event)}
	switch {
	case twist.Kind == NoTwist && card.Event != "":
		c.fault(field+".event", "%s has no such event as %.20q: choose from %s", name, card.Event, choices(TwistKinds[:]))
		return twist
	case !twist.Kind.Marks() && len(card.Cells) > 0:
		c.fault(field+".cells", "%s marks cells, but has no event that needs any", name)
		return twist
	case twist.Kind.Marks() && len(card.Cells) == 0:
		c.fault(field, "the %s on %s needs some cells to mark", twist.Kind, name)
	case twist.Kind == Regatta:
		twist.detours = newByCell[[]int16](c.Span())
	}
	for i, written := range card.Cells {
		at := item(field+".cells", i)
		switch cell, ok := c.locate(at, "a mark of "+name, written); {
		case !ok:
		case !twist.Kind.CanMark(&c.Grid, cell):
			wanted := map[Terrain]string{Water: "at sea", Beach: "a beach"}[twistKinds[twist.Kind].marks]
			c.fault(at, "the %s on %s marks %s, which is not %s", twist.Kind, name, cell, wanted)
		case slices.Contains(twist.Cells, cell):
			c.fault(at, "%s marks %s twice", name, cell)
		default:
			twist.Cells = append(twist.Cells, cell)
		}
	}
	slices.Sort(twist.Cells)
	return twist
}
