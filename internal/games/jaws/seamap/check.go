package seamap

import (
	"errors"
	"fmt"
	"slices"
)

// Map validates the draft. The error gives the first few of its Problems.
func (d Draft) Map() (*Map, error) {
	m, problems := d.check()
	if len(problems) > 0 {
		return nil, errors.New(summarise(problems, Problem.String))
	}
	m.index()
	return m, nil
}

// Problems says everything that makes the draft invalid, in a player's words.
func (d Draft) Problems() []string {
	_, problems := d.check()
	var texts []string
	for _, problem := range problems {
		texts = append(texts, problem.text)
	}
	return texts
}

// checker builds a Map from a Draft, noting each fault and carrying on.
type checker struct {
	*Map
	problems []Problem
	names    map[string]bool
}

func (c *checker) fault(field, format string, args ...any) {
	c.problems = append(c.problems, problemIn(field, format, args...))
}

// rowOf is the field in which a cell is drawn.
func rowOf(cell Cell) string { return item("rows", cell.Row()) }

func (d Draft) check() (*Map, []Problem) {
	grid, problems := NewGrid(d.Rows)
	c := checker{
		Map:      &Map{Grid: grid, Name: d.Name, Rows: d.Rows, News: d.News, Crews: d.Crews},
		problems: problems,
		names:    map[string]bool{},
	}
	if len(problems) == 0 {
		c.checkSea()
		c.Beaches = c.checkPlaces(d.Beaches, Beach, "beach", "beaches", MaxBeaches)
		c.Docks = c.checkPlaces(d.Docks, Dock, "dock", "docks", MaxDocks)
		c.checkStarts(d)
		for i, card := range d.News[:min(len(d.News), MaxCards)] {
			c.Twists = append(c.Twists, c.checkTwist(i+1, card))
		}
	}
	c.checkRules(d.Rules)
	c.checkNews(len(d.Beaches))
	if len(d.Crews) == 0 {
		c.fault("crews", "the map offers no crew: add solo, duo or trio")
	}
	for _, crew := range d.Crews {
		c.problems = append(c.problems, crew.problems()...)
	}
	return c.Map, c.problems
}

func (c *checker) checkSea() {
	if len(c.Where(Water)) == 0 {
		c.fault("rows", "the map has no plain water for the shark to start in")
	}
	if seas := c.Regions(c.Sea()); len(seas) > 1 {
		for _, pond := range seas[1:] {
			c.fault(rowOf(pond[0]), "the water at %s is cut off from the rest of the sea", pond[0])
		}
	}
}

func (c *checker) checkPlaces(labels []Label, kind Terrain, noun, plural string, most int) []Place {
	drawn := c.Where(kind)
	if len(drawn) < 1 || len(drawn) > most {
		c.fault("rows", "the map has %d %s, and needs 1 to %d", len(drawn), plural, most)
	}
	var places []Place
	listed := map[Cell]bool{}
	for i, label := range labels {
		field := item(plural, i)
		cell, ok := c.locate(field+".cell", fmt.Sprintf("%s %d", noun, i+1), label.Cell)
		if !ok {
			continue
		}
		switch {
		case c.Terrain(cell) != kind:
			c.fault(field, "a %s is listed at %s, where the map has none", noun, cell)
		case listed[cell]:
			c.fault(field, "the %s at %s is listed twice", noun, cell)
		case label.Name == "":
			c.fault(field+".name", "the %s at %s has no name", noun, cell)
		case c.names[label.Name]:
			c.fault(field+".name", "the %s at %s needs a name of its own: %.40q is taken", noun, cell, label.Name)
		}
		listed[cell], c.names[label.Name] = true, true
		places = append(places, Place{Name: label.Name, Cell: cell})
	}
	for _, cell := range drawn {
		if !listed[cell] {
			c.fault(rowOf(cell), "the %s at %s is not listed under %q", noun, cell, plural)
		}
		if !c.Beside(cell, Land) {
			c.fault(rowOf(cell), "the %s at %s is not beside land", noun, cell)
		}
	}
	return places
}

// locate finds the cell on which something is said to be.
func (c *checker) locate(field, what, name string) (Cell, bool) {
	cell, err := ParseCell(name)
	switch {
	case name == "":
		c.fault(field, "%s needs a cell", what)
	case err != nil:
		c.fault(field, "%s: %v", what, err)
	case c.Terrain(cell) == OffMap:
		c.fault(field, "%s is at %s, which is off the map", what, cell)
	default:
		return cell, true
	}
	return Nowhere, false
}

// checkStarts looks only at those whom some crew on offer includes.
func (c *checker) checkStarts(d Draft) {
	size := 1
	for _, crew := range d.Crews {
		size = max(size, crew.Size)
	}
	c.Starts[0] = c.stand("starts.quint", "Quint's start", d.Starts.Quint, true)
	if size >= 2 {
		c.Starts[1] = c.stand("starts.hooper", "Hooper's start", d.Starts.Hooper, true)
	}
	if size == 3 {
		c.Starts[2] = c.stand("starts.brody", "Brody's start", d.Starts.Brody, false)
		c.Shop = c.stand("shop", "the shop", d.Shop, false)
		c.checkWalks()
	}
}

func (c *checker) stand(field, what, name string, atSea bool) Cell {
	cell, ok := c.locate(field, what, name)
	switch {
	case !ok || c.IsSea(cell) == atSea:
		return cell
	case atSea:
		c.fault(field, "%s at %s must be at sea", what, cell)
	default:
		c.fault(field, "%s at %s must be on land", what, cell)
	}
	return Nowhere
}

func (c *checker) checkWalks() {
	start := c.Starts[2]
	if start == Nowhere {
		return
	}
	steps := c.Flood(start)
	if c.Shop != Nowhere && steps[c.Shop] == Far {
		c.fault("starts.brody", "Brody cannot walk from %s to the shop at %s", start, c.Shop)
	}
	reaches := func(kind Terrain) bool {
		return slices.ContainsFunc(c.Where(Land), func(cell Cell) bool { return steps[cell] != Far && c.Beside(cell, kind) })
	}
	if !reaches(Beach) {
		c.fault("starts.brody", "Brody cannot walk from %s to any beach", start)
	}
	if !reaches(Dock) {
		c.fault("starts.brody", "Brody cannot walk from %s to any dock", start)
	}
}

func (c *checker) checkNews(beaches int) {
	if len(c.News) < 1 || len(c.News) > MaxCards {
		c.fault("news", "the map has %d news cards, and needs 1 to %d", len(c.News), MaxCards)
		return
	}
	anySwimmer := false
	for i, card := range c.News {
		field := item("news", i)
		if card.Headline == "" {
			c.fault(field+".headline", "news card %d has no headline", i+1)
		}
		if len(card.Add) != beaches {
			c.fault(field+".add", "news card %d needs one number for each beach: it has %d for %d", i+1, len(card.Add), beaches)
		}
		if wrong := slices.IndexFunc(card.Add, func(n Count) bool { return n < 0 || n > MaxSwimmers }); wrong >= 0 {
			c.fault(item(field+".add", wrong), "news card %d adds %d swimmers to beach %d, and must add 0 to %d", i+1, card.Add[wrong], wrong+1, MaxSwimmers)
		}
		anySwimmer = anySwimmer || slices.ContainsFunc(card.Add, func(n Count) bool { return n > 0 })
	}
	if !anySwimmer {
		c.fault("news", "no news card adds a swimmer")
	}
}
