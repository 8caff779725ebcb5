package seamap

import (
	"slices"
	"unicode/utf8"
)

// Far is the distance to a cell that cannot be reached.
const Far = 999

// Grid is a rectangle of terrain.
type Grid struct {
	Width, Height int
	terrain       [Cells]Terrain
}

// NewGrid reads a map's rows, or says all that is wrong with their shape.
func NewGrid(rows []string) (Grid, []Problem) {
	if len(rows) < MinSide || len(rows) > MaxSide {
		return Grid{}, []Problem{problemIn("rows", "the map has %d rows, and needs %d to %d", len(rows), MinSide, MaxSide)}
	}
	grid := Grid{Width: utf8.RuneCountInString(rows[0]), Height: len(rows)}
	if grid.Width < MinSide || grid.Width > MaxSide {
		return Grid{}, []Problem{problemIn(item("rows", 0), "row 1 has %d cells, and needs %d to %d", grid.Width, MinSide, MaxSide)}
	}
	var problems []Problem
	for row, text := range rows {
		if width := utf8.RuneCountInString(text); width != grid.Width {
			problems = append(problems, problemIn(item("rows", row), "row %d has %d cells, but row 1 has %d", row+1, width, grid.Width))
			continue
		}
		for column, mark := range []rune(text) {
			if mark >= utf8.RuneSelf || !slices.Contains([]Terrain{Water, Land, Beach, Dock}, Terrain(mark)) {
				problems = append(problems, problemIn(item("rows", row), "%s is %q: use ~ for water, # for land, B for a beach and D for a dock", At(column, row), mark))
				break
			}
			grid.terrain[At(column, row)] = Terrain(mark)
		}
	}
	return grid, problems
}

// Terrain is what a cell is made of.
func (g *Grid) Terrain(cell Cell) Terrain { return g.terrain[cell] }

// IsSea reports whether the shark and boats can enter a cell.
func (g *Grid) IsSea(cell Cell) bool { return g.terrain[cell] != OffMap && g.terrain[cell] != Land }

// Beside reports whether a cell is adjacent to terrain of some kind.
func (g *Grid) Beside(cell Cell, kind Terrain) bool {
	for _, next := range cell.Around() {
		if g.terrain[next] == kind {
			return true
		}
	}
	return false
}

// Span is the length of a slice indexed by this grid's cells and their margin.
func (g *Grid) Span() int { return stride * (g.Height + 2) }

// Where lists the cells of some kinds in reading order.
func (g *Grid) Where(kinds ...Terrain) []Cell {
	var cells []Cell
	for cell := range Cell(g.Span()) {
		if slices.Contains(kinds, g.terrain[cell]) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Sea lists the water, beaches and docks in reading order.
func (g *Grid) Sea() []Cell { return g.Where(Water, Beach, Dock) }

// Flood measures the steps from a cell of the grid to every other, keeping to
// the sea or to the land, whichever it starts on, and out of any shut cells.
func (g *Grid) Flood(from Cell, shut ...Cell) []int16 {
	steps := slices.Repeat([]int16{Far}, g.Span())
	steps[from] = 0
	queue := append(make([]Cell, 0, g.Width*g.Height), from)
	for i := 0; i < len(queue); i++ {
		for _, next := range queue[i].Around() {
			if steps[next] == Far && g.terrain[next] != OffMap && g.IsSea(next) == g.IsSea(from) && !slices.Contains(shut, next) {
				steps[next] = steps[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// Regions splits cells, all sea or all land, into their connected parts, the
// largest first.
func (g *Grid) Regions(cells []Cell) [][]Cell {
	var regions [][]Cell
	for len(cells) > 0 {
		steps := g.Flood(cells[0])
		var region, rest []Cell
		for _, cell := range cells {
			if steps[cell] == Far {
				rest = append(rest, cell)
			} else {
				region = append(region, cell)
			}
		}
		regions, cells = append(regions, region), rest
	}
	slices.SortStableFunc(regions, func(a, b []Cell) int { return len(b) - len(a) })
	return regions
}
