// Package seamap reads, checks and writes the maps of Jaws, and measures them.
// A Draft is a map as someone wrote it; only a valid one becomes a Map.
package seamap

import (
	"slices"
	"sync"
)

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
	// Crews are those on offer, the smallest first.
	Crews []Crew

	places    [Cells]int8
	swims     func() [][]Swim
	distances func() [][]int16
}

// Place is a beach or a dock.
type Place struct {
	Name string
	Cell Cell
}

// Swim is the three cells that the shark enters in one turn.
type Swim [3]Cell

// End is where the swim leaves the shark.
func (s Swim) End() Cell { return s[len(s)-1] }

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

// Swims lists every swim from a sea cell.
func (c *Map) Swims(from Cell) []Swim { return c.swims()[from] }

// Distances gives, by Cell, the steps from a cell of the map: by boat from the
// sea and on foot from land. A cell that cannot be reached is Far.
func (c *Map) Distances(from Cell) []int16 { return c.distances()[from] }

// Towards is the first step of a shortest way to a goal that can be reached.
func (c *Map) Towards(from, goal Cell) Cell {
	distances := c.Distances(goal)
	for _, next := range from.Around() {
		if distances[next] < distances[from] {
			return next
		}
	}
	return from
}

// index prepares the tables. The large ones wait until they are wanted.
func (c *Map) index() {
	for _, places := range [][]Place{c.Beaches, c.Docks} {
		for i, place := range places {
			c.places[place.Cell] = int8(i)
		}
	}
	c.swims = sync.OnceValue(func() [][]Swim {
		table := make([][]Swim, c.Span())
		for _, cell := range c.Sea() {
			table[cell] = c.listSwims(cell)
		}
		return table
	})
	c.distances = sync.OnceValue(func() [][]int16 {
		table := make([][]int16, c.Span())
		for _, cell := range c.Where(Water, Land, Beach, Dock) {
			table[cell] = c.Flood(cell)
		}
		return table
	})
}

func (c *Map) listSwims(from Cell) []Swim {
	var swims []Swim
	for _, first := range from.Around() {
		if !c.IsSea(first) {
			continue
		}
		for _, second := range first.Around() {
			if !c.IsSea(second) {
				continue
			}
			for _, third := range second.Around() {
				if c.IsSea(third) {
					swims = append(swims, Swim{first, second, third})
				}
			}
		}
	}
	return slices.Clip(swims)
}
