package jawsview

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"parlor/internal/games/jaws"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

var (
	cellSizes = []image.Point{{11, 5}, {9, 4}, {7, 3}, {5, 2}, {4, 2}}
	tinyCell  = image.Pt(3, 1)

	seas   = [2]canvas.Colour{canvas.RGB(0x135a94, canvas.Blue), canvas.RGB(0x17649f, canvas.Blue)}
	fields = [2]canvas.Colour{canvas.RGB(0x4f9d4a, canvas.Green), canvas.RGB(0x58a852, canvas.Green)}
	sand   = canvas.RGB(0xf2dc9b, canvas.White)
	planks = canvas.RGB(0x7d5230, canvas.Black)
	navy   = canvas.RGB(0x0c2742, canvas.Black)
	foam   = canvas.RGB(0xffffff, canvas.BrightWhite)
	yellow = canvas.RGB(0xffd21f, canvas.BrightYellow)
	amber  = canvas.RGB(0xa85f00, canvas.Red)
	blood  = canvas.RGB(0xd92b3a, canvas.Red)
	dusk   = canvas.RGB(0x9a3fb8, canvas.BrightBlue)
	lagoon = canvas.RGB(0x35d0c0, canvas.Cyan)

	parasol = canvas.Sprite{Glyphs: []string{"▗▟█▙▖", "  │  "}, Inks: []string{"rwrwr", "  p  "}}
	pine    = canvas.Sprite{Glyphs: []string{" ▟▙ ", "▟██▙", " ▝▘ "}, Inks: []string{" gg ", "gggg", " pp "}}

	tokens = map[string]canvas.Span{
		"quint":  {Text: "Q", Style: canvas.Style{Fg: foam, Bg: canvas.RGB(0xe8590c, canvas.Red), Bold: true, Stark: true}},
		"hooper": {Text: "H", Style: canvas.Style{Fg: navy, Bg: foam, Bold: true, Stark: true}},
		"brody":  {Text: "Y", Style: canvas.Style{Fg: foam, Bg: navy, Bold: true, Stark: true}},
		"shark":  {Text: "S", Style: canvas.Style{Fg: navy, Bg: canvas.RGB(0xc3ccd6, canvas.BrightCyan), Bold: true, Stark: true}},
	}
)

// measure shares some room between the map and the paper under it. A map that
// does not fit shows as many cells as do, and scrolls.
func measure(board jaws.Board, room image.Point) (cell, shown image.Point, paper int) {
	const roomy = 16
	grid, least := gridOf(board), 2
	if room.Y >= roomy {
		least = 4
	}
	cell = grid.Largest(room.Sub(image.Pt(0, least)), cellSizes)
	if room.Y < roomy && grid.Framed(cell).Y+least > room.Y || room.Y < roomy && grid.Framed(cell).X > room.X {
		cell = tinyCell
	}
	inside := room.Sub(view.Rim.Mul(2)).Sub(image.Pt(0, least))
	shown = image.Pt(max(1, min(grid.Size.X, inside.X/cell.X)), max(1, min(grid.Size.Y, inside.Y/cell.Y)))
	return cell, shown, min(mostPaper, room.Y-view.Grid{Size: shown}.Framed(cell).Y)
}

func (c *mapView) Fit(s view.Scene, room image.Point) image.Point {
	cell, shown, paper := measure(boardOf(s.View), room)
	return view.Grid{Size: shown}.Framed(cell).Add(image.Pt(0, paper))
}

// scroll brings a spot into view, as little as it can.
func (c *mapView) scroll(spot, shown, size image.Point) {
	along := func(first, at, shown, size int) int {
		margin := min(c.margin, (shown-1)/2)
		return min(max(min(max(first, at+margin-shown+1), at-margin), 0), size-shown)
	}
	c.first = image.Pt(along(c.first.X, spot.X, shown.X, size.X), along(c.first.Y, spot.Y, shown.Y, size.Y))
}

// picture is one drawing of the map.
type picture struct {
	view.Tiles
	grid  view.Grid
	board jaws.Board
	// tints are washes over cells, and notes a word for a cell with room for one.
	tints map[string]tint
	notes map[string]string
}

type tint struct {
	colour canvas.Colour
	share  float64
}

func (p picture) tile(cell string) canvas.Canvas { return p.At(p.grid.Spot(cell)) }

func (c *mapView) Draw(sheet canvas.Canvas, s view.Scene) {
	board := boardOf(s.View)
	grid, cursor := gridOf(board), s.Shown(c.cursor)
	cell, shown, paper := measure(board, image.Pt(sheet.W, sheet.H))
	focus, flashes := c.cursor, flashesOf(s)
	if len(flashes) > 0 {
		focus = grid.Spot(flashes[0].cell)
	} else if s.Before != nil && len(s.Events) > 0 && s.Events[0].To != "" {
		focus = grid.Spot(s.Events[0].To)
	}
	c.scroll(focus, shown, grid.Size)
	frame, lit := sheet.Part(0, 0, sheet.W, sheet.H-paper), canvas.Style{Fg: yellow, Bg: navy, Bold: true, Stark: true}
	p := picture{grid: grid, board: board, tints: map[string]tint{}, notes: map[string]string{},
		Tiles: grid.Frame(frame, cell, c.first, cursor, canvas.Style{Fg: canvas.RGB(0x9fc3e6, canvas.White), Bg: navy}, lit)}
	drawScrollSigns(frame, c.first, grid.Size.Sub(c.first).Sub(shown), lit)

	c.annotate(p, s)
	for _, f := range flashes {
		p.tints[f.cell] = tint{f.colour, 0.4 + 0.5*math.Abs(math.Sin(s.Progress*2*math.Pi))}
	}
	for _, spot := range grid.Spots() {
		p.drawCell(spot)
	}
	p.drawEvent()
	for _, target := range c.targets(s) {
		if tile := p.tile(target.Target); board.Phase != "start" {
			view.Corners(tile, map[bool]string{false: "╭╮╯╰", true: "[]]["}[tile.H == 1], canvas.Style{Fg: p.inkAt(target.Target), Bold: true})
		}
	}
	p.drawVessels(s)
	for _, f := range flashes {
		tile := p.tile(f.cell)
		tile.Part(-3, 0, tile.W+6, tile.H).Middle(tile.H-1, " "+f.word+" ", canvas.Style{Fg: navy, Bg: foam, Bold: true, Stark: true})
	}
	if s.Mine {
		view.Cursor(p.At(cursor), map[bool]canvas.Colour{false: yellow, true: blood}[p.terrain(c.cursor) == 'B'])
	}
	drawPaper(sheet.Part(0, sheet.H-paper, sheet.W, paper), board)
}

// drawScrollSigns points from the frame's corners at the cells out of view.
func drawScrollSigns(frame canvas.Canvas, before, after image.Point, style canvas.Style) {
	if before.X > 0 {
		frame.Put(0, frame.H-1, "◀", style)
	}
	if after.X > 0 {
		frame.Put(frame.W-1, 0, "▶", style)
	}
	if before.Y > 0 {
		frame.Put(0, 0, "▲", style)
	}
	if after.Y > 0 {
		frame.Put(frame.W-1, frame.H-1, "▼", style)
	}
}

// telling is the least percentage that is worth showing.
const telling = 5

// percent is 100 only for a certainty, and never 0.
func percent(chance jaws.Chance) int {
	if chance.Odds == 1 {
		return 100
	}
	return min(max(int(math.Round(100*chance.Odds)), 1), 99)
}

// annotate tints and labels cells with the aid, a hint and the shark's path.
func (c *mapView) annotate(p picture, s view.Scene) {
	for _, chance := range p.board.Chances {
		if c.aided(s) {
			p.tints[chance.Cell], p.notes[chance.Cell] = tint{dusk, min(0.9, 1.2*math.Sqrt(chance.Odds))}, "?"
			if p.Cell.Y > 1 && percent(chance) >= telling {
				p.notes[chance.Cell] = fmt.Sprintf("%d%%", percent(chance))
			}
		}
	}
	for _, cell := range s.Hinted {
		p.tints[cell], p.notes[cell] = tint{lagoon, 0.7}, "!"
	}
	if aimed, ok := c.aimed(s); ok && p.board.Phase == "shark" {
		for step, cell := range aimed.Path {
			p.tints[cell], p.notes[cell] = tint{lagoon, 0.5}, strconv.Itoa(step+1)
		}
	}
	if s.Outcome != nil && p.board.Shark != nil {
		for _, leg := range p.board.Shark.Trail {
			for _, cell := range leg.Path {
				p.tints[cell] = tint{dusk, 0.35}
			}
			if len(leg.Path) > 0 {
				p.notes[leg.Path[len(leg.Path)-1]] = fmt.Sprintf("r%d", leg.Round)
			}
		}
	}
}
