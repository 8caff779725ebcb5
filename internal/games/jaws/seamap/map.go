// Package seamap reads, checks and writes the maps of Jaws, and measures them.
// A Draft is a map as someone wrote it; only a valid one becomes a Map.
package seamap

// Terrain is what a cell is made of, as a map's rows spell it.
type Terrain byte

// The kinds of terrain. Beaches and docks are part of the sea.
const (
	OffMap Terrain = 0
	Water  Terrain = '~'
	Land   Terrain = '#'
	Beach  Terrain = 'B'
	Dock   Terrain = 'D'
)

// The most that a map can have of each thing.
const (
	MaxBeaches  = 8
	MaxDocks    = 4
	MaxCards    = 64
	MaxSwimmers = 4
)

// Map is a valid map. It never changes, so games share it.
type Map struct {
	Grid
	Name    string
	Rows    []string
	Beaches []Place
	Docks   []Place
	// Shop is Nowhere on a map that has none.
	Shop Cell
	// Starts are Quint's, Hooper's and Brody's.
	Starts [3]Cell
	News   []Card
	// Twists has one for each card of the News.
	Twists []Twist
	Rules  Rules
	// Crews are those on offer, the smallest first.
	Crews []Crew

	places    [Cells]int8
	swims     [1 + len(AllPowers)]*byCell[[]Swim]
	coldSwims *byCell[[]Swim]
	distances *byCell[[]int16]
}

// Place is a beach or a dock.
type Place struct {
	Name string
	Cell Cell
}

// BeachAt is the index of the beach on a cell, or -1.
func (c *Map) BeachAt(cell Cell) int { return c.placeAt(cell, Beach) }

// DockAt is the index of the dock on a cell, or -1.
func (c *Map) DockAt(cell Cell) int { return c.placeAt(cell, Dock) }

func (c *Map) placeAt(cell Cell, kind Terrain) int {
	if c.terrain[cell] != kind {
		return -1
	}
	return int(c.places[cell])
}

// Distances gives, by Cell, the steps from a cell of the map: by boat from the
// sea and on foot from land. A cell that cannot be reached is Far.
func (c *Map) Distances(from Cell) []int16 {
	return c.distances.get(from, func() []int16 { return c.Flood(from) })
}

// index prepares the tables. The large ones wait until they are wanted.
func (c *Map) index() {
	for _, places := range [][]Place{c.Beaches, c.Docks} {
		for i, place := range places {
			c.places[place.Cell] = int8(i)
		}
	}
	for power := range c.swims {
		c.swims[power] = newByCell[[]Swim](c.Span())
	}
	c.coldSwims, c.distances = newByCell[[]Swim](c.Span()), newByCell[[]int16](c.Span())
}
