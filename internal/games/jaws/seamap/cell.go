package seamap

import (
	"fmt"
	"strconv"
	"strings"
)

// The sides of a map are MinSide to MaxSide cells long.
const (
	MinSide = 3
	MaxSide = 26
)

// Cell is a square of any map. Cells sort in reading order. They are numbered
// with a margin all round, so a step off the map is still a Cell.
type Cell int16

const (
	// Nowhere is the zero Cell, which is on no map.
	Nowhere Cell = 0
	// Cells is the length of an array indexed by Cell.
	Cells  = stride * (MaxSide + 2)
	stride = 32
)

// At is the cell in a column and row, both counted from 0.
func At(column, row int) Cell { return Cell((row+1)*stride + column + 1) }

// Column counts from 0 in the west.
func (c Cell) Column() int { return int(c)%stride - 1 }

// Row counts from 0 in the north.
func (c Cell) Row() int { return int(c)/stride - 1 }

// String is the cell's name, "a1", or "" for Nowhere.
func (c Cell) String() string { return cellNames[c] }

var cellNames = func() (names [Cells]string) {
	for row := range MaxSide {
		for column := range MaxSide {
			names[At(column, row)] = string(rune('a'+column)) + strconv.Itoa(row+1)
		}
	}
	return names
}()

// ParseCell reads a cell's name in either case.
func ParseCell(name string) (Cell, error) {
	lower := strings.ToLower(strings.TrimSpace(name))
	if len(lower) >= 2 {
		column := int(lower[0]) - 'a'
		row, _ := strconv.Atoi(lower[1:])
		if column >= 0 && column < MaxSide && row >= 1 && row <= MaxSide && At(column, row-1).String() == lower {
			return At(column, row-1), nil
		}
	}
	return Nowhere, fmt.Errorf("%.20q is not a cell: write a column and a row, such as e2", name)
}

// Names are the names of the cells. The result is never nil.
func Names(cells []Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return names
}

// Step is the next cell in a direction.
func (c Cell) Step(d Direction) Cell { return c + offsets[d] }

// Around lists the four adjacent cells, clockwise from the north.
func (c Cell) Around() [4]Cell { return [4]Cell{c - stride, c + 1, c + stride, c - 1} }

// OnOrBeside lists the cell, and then those Around it.
func (c Cell) OnOrBeside() [5]Cell { return [5]Cell{c, c - stride, c + 1, c + stride, c - 1} }

// Adjacent reports whether two cells are one step apart.
func (c Cell) Adjacent(other Cell) bool {
	gap := max(c-other, other-c)
	return gap == 1 || gap == stride
}

// Direction is a point of the compass.
type Direction int8

// The directions, in the order in which moves are listed.
const (
	North Direction = iota
	East
	South
	West
)

// Compass lists the directions.
var Compass = [4]Direction{North, East, South, West}

var offsets = [4]Cell{-stride, 1, stride, -1}

const directionLetters = "nesw"

// String is the direction's letter.
func (d Direction) String() string { return directionLetters[d : d+1] }

// ParseDirections reads a string of the letters n, e, s and w.
func ParseDirections(letters string) ([]Direction, error) {
	var directions []Direction
	for _, letter := range letters {
		index := strings.IndexRune(directionLetters, letter)
		if index < 0 {
			return nil, fmt.Errorf("%q is not a direction: use n, e, s and w", letter)
		}
		directions = append(directions, Direction(index))
	}
	return directions, nil
}

// Spell writes the steps of a path as letters.
func Spell(from Cell, path []Cell) string {
	letters := make([]byte, 0, len(path))
	for _, cell := range path {
		for _, d := range Compass {
			if from.Step(d) == cell {
				letters = append(letters, directionLetters[d])
			}
		}
		from = cell
	}
	return string(letters)
}
