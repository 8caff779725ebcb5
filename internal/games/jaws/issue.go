package jaws

import (
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
)

// Issue is one round's newspaper: all that became public in it.
type Issue struct {
	Round int `json:"round"`
	// Card counts from 1, as the notation does.
	Card     int    `json:"card"`
	Headline string `json:"headline"`
	// Event is nil unless the card changes the round.
	Event *Twist `json:"event" jsonschema:"nullable"`
	// Arrivals are the swimmers who found room, and Restocked the docks that
	// gained a barrel.
	Arrivals  []Count `json:"arrivals"`
	Restocked []Count `json:"restocked"`
	// Report is nil until the shark has swum.
	Report *Report `json:"report" jsonschema:"nullable"`
	// Probes are the round's shot, ping and look, in the order made.
	Probes []Probe `json:"probes"`
	// Stood is each member's cell after the round's latest action.
	Stood []string `json:"stood"`
}

// Twist is a news card's event, which changes its round.
type Twist struct {
	Kind  string `json:"kind" jsonschema:"enum=fog,enum=cold,enum=calm,enum=mayor,enum=regatta,enum=bounty,enum=plane,enum=cameras,enum=gala"`
	Title string `json:"title"`
	// Text is its rule in a sentence, and Cells are those that it marks.
	Text  string   `json:"text"`
	Cells []string `json:"cells"`
}

// Rule is its Text, and then the cells that it marks.
func (t *Twist) Rule() string {
	if len(t.Cells) == 0 {
		return t.Text
	}
	return t.Text + " Marked: " + prose.List(t.Cells, "and") + "."
}

func newTwist(twist *seamap.Twist) *Twist {
	if twist.Kind == seamap.NoTwist {
		return nil
	}
	return &Twist{twist.Kind.String(), twist.Kind.Title(), twist.Kind.Text(), seamap.Names(twist.Cells)}
}

// Count is a number of swimmers or barrels at a named beach or dock.
type Count struct {
	Name  string `json:"name"`
	Cell  string `json:"cell"`
	Count int    `json:"count"`
}

// Probe is an action that got an answer.
type Probe struct {
	Member string `json:"member" jsonschema:"enum=quint,enum=hooper,enum=brody"`
	Action string `json:"action" jsonschema:"enum=fire,enum=ping,enum=look"`
	Cell   string `json:"cell"`
	Answer string `json:"answer" jsonschema:"enum=tag,enum=miss,enum=here,enum=near,enum=far,enum=seen,enum=clear"`
	Text   string `json:"text"`
}

func newIssue(before, after *hunt.Facts, card int) Issue {
	return Issue{
		Round: after.Round, Card: card + 1, Headline: after.Map.News[card].Headline,
		Event:     newTwist(after.Twist),
		Arrivals:  gains(after.Map.Beaches, before.Swimmers[:], after.Swimmers[:]),
		Restocked: gains(after.Map.Docks, before.DockBarrels[:], after.DockBarrels[:]),
		Probes:    []Probe{},
		Stood:     standing(after),
	}
}

func gains(places []seamap.Place, before, after []int8) []Count {
	counts := []Count{}
	for i, place := range places {
		if gain := int(after[i] - before[i]); gain > 0 {
			counts = append(counts, Count{place.Name, place.Cell.String(), gain})
		}
	}
	return counts
}

func standing(f *hunt.Facts) []string {
	cells := make([]string, f.Crew.Size)
	for member := range cells {
		cells[member] = f.Hands[member].Cell.String()
	}
	return cells
}

// placeName is the name of the beach, dock or shop on a cell, or else the cell's.
func placeName(c *seamap.Map, cell seamap.Cell) string {
	switch {
	case c.BeachAt(cell) >= 0:
		return c.Beaches[c.BeachAt(cell)].Name
	case c.DockAt(cell) >= 0:
		return c.Docks[c.DockAt(cell)].Name
	case cell == c.Shop:
		return "the shop"
	default:
		return cell.String()
	}
}

func swimmers(count int) string { return prose.Count(count, "swimmer") }
