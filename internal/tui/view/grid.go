package view

import (
	"image"
	"math"
	"strconv"
	"strings"

	"parlor/internal/tui/canvas"
)

// CellTap begins the meaning of a click on a cell, whose name follows.
const CellTap = "cell "

// Grid names a board's cells. A spot counts columns and rows from the top left.
type Grid struct {
	Size image.Point
	// Downward is set if row 1 is at the top.
	Downward bool
}

// Name is a spot's name: "c3".
func (g Grid) Name(spot image.Point) string { return g.File(spot.X) + g.Rank(spot.Y) }

// File is a column's letter.
func (g Grid) File(x int) string { return string(rune('a' + x)) }

// Rank is a row's number.
func (g Grid) Rank(y int) string {
	if g.Downward {
		return strconv.Itoa(y + 1)
	}
	return strconv.Itoa(g.Size.Y - y)
}

// Find is the spot with a name, if the board has one.
func (g Grid) Find(name string) (image.Point, bool) {
	if name == "" {
		return image.Point{}, false
	}
	rank, _ := strconv.Atoi(name[1:])
	spot := image.Pt(int(name[0])-'a', g.Size.Y-rank)
	if g.Downward {
		spot.Y = rank - 1
	}
	return spot, spot.In(image.Rectangle{Max: g.Size}) && g.Name(spot) == name
}

// Spot is Find for a name that the game gave.
func (g Grid) Spot(name string) image.Point {
	spot, _ := g.Find(name)
	return spot
}

// Spots lists every spot in reading order.
func (g Grid) Spots() (spots []image.Point) {
	for y := range g.Size.Y {
		for x := range g.Size.X {
			spots = append(spots, image.Pt(x, y))
		}
	}
	return spots
}

// Step moves a spot, and stops at the edge.
func (g Grid) Step(spot, step image.Point) image.Point {
	if next := spot.Add(step); next.In(image.Rectangle{Max: g.Size}) {
		return next
	}
	return spot
}

// Rim is the room that a framed board leaves round its cells for coordinates.
var Rim = image.Pt(2, 1)

// Framed is the size of the board with its rim, for a size of cell.
func (g Grid) Framed(cell image.Point) image.Point {
	return image.Pt(g.Size.X*cell.X, g.Size.Y*cell.Y).Add(Rim.Mul(2))
}

// Largest is the first size of cell with which the board fits, or else the last.
func (g Grid) Largest(room image.Point, cells []image.Point) image.Point {
	for _, cell := range cells {
		if size := g.Framed(cell); size.X <= room.X && size.Y <= room.Y {
			return cell
		}
	}
	return cells[len(cells)-1]
}

// Frame draws the rim with its coordinates, the cursor's lit, and returns the
// tiles inside it. They begin at the spot first, and are ready for clicks.
func (g Grid) Frame(c canvas.Canvas, cell, first, cursor image.Point, rim, lit canvas.Style) Tiles {
	if c.Depth == canvas.Many {
		c.Fill(rim.Bg)
	} else {
		// A band in any of the sixteen colours would shout the board down.
		c.Box(canvas.Rule)
		rim, lit = canvas.Plain, canvas.Chip
	}
	tiles := Tiles{Canvas: c.Part(Rim.X, Rim.Y, c.W-2*Rim.X, c.H-2*Rim.Y), Cell: cell, First: first}
	styles := map[bool]canvas.Style{false: rim, true: lit}
	for x := range tiles.W / cell.X {
		for _, y := range []int{0, c.H - 1} {
			c.Put(Rim.X+x*cell.X+(cell.X-1)/2, y, g.File(first.X+x), styles[first.X+x == cursor.X])
		}
	}
	for y := range tiles.H / cell.Y {
		rank, line, style := g.Rank(first.Y+y), Rim.Y+y*cell.Y+(cell.Y-1)/2, styles[first.Y+y == cursor.Y]
		c.Put(0, line, rank, style)
		c.Put(c.W-len(rank), line, rank, style)
	}
	for _, spot := range g.Spots() {
		tiles.At(spot).Tap(CellTap + g.Name(spot))
	}
	return tiles
}

// Tiles are the part of a canvas that holds a board's cells.
type Tiles struct {
	canvas.Canvas
	// Cell is the size of each, and First is the spot at the top left.
	Cell, First image.Point
}

// At is a spot's own window.
func (t Tiles) At(spot image.Point) canvas.Canvas { return t.Between(spot, spot, 0) }

// Between is a cell-sized window on its way from one spot to another.
func (t Tiles) Between(from, to image.Point, progress float64) canvas.Canvas {
	along := func(from, to, size int) int { return from*size + int(math.Round(float64((to-from)*size)*progress)) }
	from, to = from.Sub(t.First), to.Sub(t.First)
	return t.Part(along(from.X, to.X, t.Cell.X), along(from.Y, to.Y, t.Cell.Y), t.Cell.X, t.Cell.Y)
}

// Corners marks a tile with four characters, clockwise from the top left. A
// tile one line high gets the first two.
func Corners(tile canvas.Canvas, marks string, style canvas.Style) {
	each := strings.Split(marks, "")
	tile.Put(0, tile.H-1, each[3], style)
	tile.Put(tile.W-1, tile.H-1, each[2], style)
	tile.Put(0, 0, each[0], style)
	tile.Put(tile.W-1, 0, each[1], style)
}

// Cursor marks the tile that the cursor is on, by shape as well as colour.
func Cursor(tile canvas.Canvas, colour canvas.Colour) {
	marks := "┏┓┛┗"
	if tile.H == 1 || tile.ASCII {
		marks = "><<>"
	}
	Corners(tile, marks, canvas.Style{Fg: colour, Bold: true})
}

// Nowhere is a spot on no board.
var Nowhere = image.Pt(-1, -1)

// Shown is the cursor if the scene has one, or else Nowhere.
func (s Scene) Shown(cursor image.Point) image.Point {
	if s.Still || s.Outcome != nil {
		return Nowhere
	}
	return cursor
}
