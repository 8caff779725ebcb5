package jawsview

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/jaws"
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
	dusk   = canvas.RGB(0x9a3fb8, canvas.Magenta)
	lagoon = canvas.RGB(0x35d0c0, canvas.Cyan)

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

func (c *chart) Fit(s view.Scene, room image.Point) image.Point {
	cell, shown, paper := measure(boardOf(s.View), room)
	return view.Grid{Size: shown}.Framed(cell).Add(image.Pt(0, paper))
}

// scroll brings a spot into view, as little as it can.
func (c *chart) scroll(spot, shown, size image.Point) {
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

func (c *chart) Draw(sheet canvas.Canvas, s view.Scene) {
	board := boardOf(s.View)
	grid, cursor := gridOf(board), s.Shown(c.cursor)
	cell, shown, paper := measure(board, image.Pt(sheet.W, sheet.H))
	focus, flashes := c.cursor, flashesOf(s)
	if len(flashes) > 0 {
		focus = grid.Spot(flashes[0].cell)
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
	for _, target := range c.targets(s) {
		if tile := p.tile(target.Target); board.Phase != "start" {
			view.Corners(tile, map[bool]string{false: "╭╮╯╰", true: "[]]["}[tile.H == 1], canvas.Style{Fg: p.inkAt(target.Target), Bold: true})
		}
	}
	p.drawVessels(s)
	for _, f := range flashes {
		tile := p.tile(f.cell)
		tile.Part(-3, 0, tile.W+6, tile.H).Middle(tile.H-1, f.word, canvas.Style{Fg: navy, Bg: foam, Bold: true, Stark: true})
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

func percent(chance jaws.Chance) int { return max(1, int(math.Round(100*chance.Chance))) }

// annotate tints and labels cells with the aid, a hint and the shark's path.
func (c *chart) annotate(p picture, s view.Scene) {
	const telling = 5
	for _, chance := range p.board.Chances {
		if c.aided(s) {
			p.tints[chance.Cell], p.notes[chance.Cell] = tint{dusk, 0.3 + 0.6*math.Sqrt(chance.Chance)}, "?"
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
			p.notes[leg.Path[len(leg.Path)-1]] = fmt.Sprintf("r%d", leg.Round)
		}
	}
}

func (p picture) terrain(spot image.Point) byte {
	if !spot.In(image.Rectangle{Max: p.grid.Size}) {
		return 0
	}
	return p.board.Map.Rows[spot.Y][spot.X]
}

func (p picture) inkAt(cell string) canvas.Colour {
	if p.terrain(p.grid.Spot(cell)) == 'B' {
		return navy
	}
	return foam
}

func (p picture) drawCell(spot image.Point) {
	tile, name, shade := p.At(spot), p.grid.Name(spot), (spot.X+spot.Y)%2
	ground, texture := seas[shade], "~"
	switch p.terrain(spot) {
	case '#':
		ground, texture = fields[shade], "▲"
	case 'B':
		ground, texture = sand, "░"
	case 'D':
		ground, texture = planks, "═"
	}
	if t, ok := p.tints[name]; ok && p.terrain(spot) == '~' {
		ground = ground.Wash(t.colour, t.share)
	} else if ok {
		ground = ground.Mix(t.colour, t.share/2)
	}
	tile.Fill(ground)
	p.drawTexture(tile, spot, ground, texture)

	holds, note := p.holdings(name), canvas.Say(p.notes[name], canvas.Style{Fg: p.inkAt(name), Bold: p.notes[name] != "?"})
	if p.notes[name] == "?" {
		note[0].Style.Fg = note[0].Style.Fg.Mix(ground, 0.45)
	}
	if holds == nil || tile.H > 1 {
		centre(tile, (tile.H-1)/2, note)
	}
	centre(tile, min(tile.H-1, (tile.H+1)/2), holds)
}

func (p picture) drawTexture(tile canvas.Canvas, spot image.Point, ground canvas.Colour, texture string) {
	style := canvas.Style{Fg: ground.Mix(navy, 0.3), Quiet: true}
	switch terrain := p.terrain(spot); {
	case tile.Depth == canvas.None && terrain != '~' || terrain == 'D':
		if tile.Depth == canvas.Sixteen {
			style.Fg = canvas.RGB(0, canvas.Yellow)
		}
		if terrain == '#' {
			texture = "▓"
		}
		for y := range tile.H {
			tile.Put(0, y, strings.Repeat(texture, tile.W), style)
		}
	case terrain == '~' && tile.Depth != canvas.Many:
		tile.Middle(tile.H-1, texture, canvas.Style{Fg: lagoon, Quiet: true})
	case terrain == '~' && (spot.X*7+spot.Y*3)%4 == 0:
		tile.Put(1, tile.H-1, strings.Repeat(texture, max(1, tile.W/3)), canvas.Style{Fg: ground.Mix(foam, 0.3)})
	case terrain == '#' && tile.Depth == canvas.Many:
		tile.Put(1+(spot.X+spot.Y)%(tile.W-2), (tile.H-1+spot.X%2)/2, texture, style)
		p.drawShore(tile, spot)
	}
}

// drawShore edges a cell of land with sand where it meets the sea.
func (p picture) drawShore(tile canvas.Canvas, spot image.Point) {
	if !tile.Solid() || tile.H == 1 {
		return
	}
	wet := func(dx, dy int) bool { return strings.ContainsRune("~BD", rune(p.terrain(spot.Add(image.Pt(dx, dy))))) }
	for y := range 2 * tile.H {
		for x := range tile.W {
			if x == 0 && wet(-1, 0) || x == tile.W-1 && wet(1, 0) || y == 0 && wet(0, -1) || y == 2*tile.H-1 && wet(0, 1) {
				tile.Pixel(x, y, sand.Mix(fields[0], 0.4))
			}
		}
	}
}

func centre(tile canvas.Canvas, y int, line canvas.Line) {
	tile.Write((tile.W-line.Width())/2, y, line)
}

func stores(board jaws.Board) []jaws.Store {
	if board.Shop == nil {
		return board.Docks
	}
	return append(slices.Clip(board.Docks), *board.Shop)
}

// pips shows a count as that many signs, or as a figure if they would not fit.
func pips(sign string, count, room int) string {
	if count > max(room, 1) {
		return strconv.Itoa(count) + sign
	}
	return strings.Repeat(sign, count)
}

// holdings are the swimmers and barrels on a cell.
func (p picture) holdings(cell string) (line canvas.Line) {
	room, barrel := p.Cell.X-2, canvas.Style{Fg: yellow, Bold: true}
	for _, beach := range p.board.Beaches {
		if beach.Cell != cell {
			continue
		}
		barrel.Fg = amber
		swimmers := pips("o", beach.Swimmers, room)
		if wide := 3 * beach.Swimmers; wide <= room {
			swimmers = strings.Repeat(`\o/`, beach.Swimmers)
		}
		if beach.Closed {
			swimmers = map[bool]string{false: "×", true: "shut"}[room >= 3]
		}
		line = line.And(swimmers, canvas.Style{Fg: blood, Bold: true})
	}
	if p.board.Shop != nil && p.board.Shop.Cell == cell {
		line = line.And("$", canvas.Style{Fg: foam, Bold: true})
	}
	for _, store := range stores(p.board) {
		if store.Cell == cell {
			line = line.And(pips("▮", store.Barrels, room-line.Width()), barrel)
		}
	}
	for _, float := range p.board.Floating {
		if float.Cell == cell {
			line = line.And(pips("▮", float.Barrels, room-line.Width()), barrel)
			if float.Triggered {
				line = line.And("!", barrel)
			}
		}
	}
	if line.Width() == 0 {
		return nil
	}
	return line
}

// drawVessels draws the crew and any shark, side by side where they share a cell.
func (p picture) drawVessels(s view.Scene) {
	cells := map[string][]string{}
	place := func(who, cell string) {
		moved := slices.IndexFunc(s.Events, func(e game.Event) bool {
			return e.Kind == "moved" && e.Piece == who || e.Kind == "swam" && who == "shark"
		})
		if s.Before == nil || moved < 0 {
			cells[cell] = append(cells[cell], who)
			return
		}
		path := append([]string{s.Events[moved].From}, s.Events[moved].Cells...)
		leg, share := math.Modf(min(s.Phase(0, 0.8), 0.999) * float64(len(path)-1))
		drawVessel(p.Between(p.grid.Spot(path[int(leg)]), p.grid.Spot(path[int(leg)+1]), share), who)
	}
	for _, member := range p.board.Members {
		place(member.ID, member.Cell)
	}
	if shark := p.board.Shark; shark != nil && shark.Cell != "" {
		place("shark", shark.Cell)
	}
	for cell, here := range cells {
		drawVessel(p.tile(cell), here...)
	}
}

func drawVessel(tile canvas.Canvas, here ...string) {
	var line canvas.Line
	for _, who := range here {
		line = append(line, tokens[who])
	}
	y, hull := (tile.H-1)/2, canvas.Style{Fg: line[0].Style.Bg, Bold: true}
	if len(here) == 1 && tile.W >= 7 {
		line[0].Text = " " + line[0].Text + " "
	}
	switch {
	case len(here) > 1 || tile.H == 1:
	case !tile.Solid() || here[0] == "brody":
		line[0].Text = " " + line[0].Text + " "
	case here[0] == "shark":
		line = append(canvas.Say("▗▟", hull), line...).And("▙", hull)
		if y > 0 {
			tile.Middle(y-1, "  ▗▟ ", hull)
		}
	default:
		line = append(canvas.Say("▜", hull), line...).And("▛", hull)
		if y > 0 {
			tile.Middle(y-1, "▗▙▖", canvas.Style{Fg: foam})
		}
	}
	if tile.H == 1 {
		tile.Write(max(0, 2-len(here)), 0, line)
	} else {
		centre(tile, y, line)
	}
}
