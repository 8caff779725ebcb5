package ataxxview

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

var (
	cellSizes = []image.Point{{14, 6}, {12, 5}, {10, 4}, {8, 3}, {6, 2}, {4, 1}, {3, 1}}

	floors = [2]canvas.Colour{canvas.RGB(0x14162e, canvas.Black), canvas.RGB(0x1f2347, canvas.Black)}
	skins  = [2]canvas.Colour{canvas.RGB(0xf5504e, canvas.BrightRed), canvas.RGB(0x62ecf5, canvas.BrightCyan)}
	casing = canvas.RGB(0x3a2f78, canvas.Blue)
	steel  = canvas.RGB(0x5d6478, canvas.BrightBlack)
	white  = canvas.RGB(0xffffff, canvas.BrightWhite)
	night  = canvas.RGB(0x0b0c1c, canvas.Black)
	beam   = canvas.RGB(0xffe066, canvas.BrightYellow)
	haze   = canvas.RGB(0x8f7bff, canvas.Blue)
	lime   = canvas.RGB(0x5be37d, canvas.Green)
)

// arrived is the share of a move's time in which the piece travels, if it
// converts any.
const arrived = 0.45

func (a *boardView) Fit(_ view.Scene, room image.Point) image.Point {
	return grid.Framed(grid.Largest(room, cellSizes))
}

func (a *boardView) Lasts(events []game.Event) time.Duration {
	if len(converted(events)) > 0 {
		return 600 * time.Millisecond
	}
	return 270 * time.Millisecond
}

func converted(events []game.Event) (cells []string) {
	for _, event := range events {
		if event.Kind == "converted" {
			cells = append(cells, event.To)
		}
	}
	return cells
}

func (a *boardView) Draw(c canvas.Canvas, s view.Scene) {
	cursor := s.Shown(a.cursor)
	tiles := grid.Frame(c, grid.Largest(image.Pt(c.W, c.H), cellSizes), image.Point{}, cursor,
		canvas.Style{Fg: canvas.RGB(0xb9b0f0, canvas.BrightWhite), Bg: casing}, canvas.Style{Fg: beam, Bg: casing, Bold: true, Stark: true})
	if s.Before != nil && s.Events[0].To != "" {
		drawMove(tiles, s)
	} else {
		a.drawPosition(tiles, s, cursor)
	}
	view.Cursor(tiles.At(cursor), beam)
}

func floorAt(spot image.Point) canvas.Colour { return floors[(spot.X+spot.Y)%2] }

func drawCell(tile canvas.Canvas, content ataxx.Content, floor canvas.Colour) {
	tile.Fill(floor)
	switch content {
	case ataxx.X:
		drawBlob(tile, game.First, skins[game.First], 1)
	case ataxx.O:
		drawBlob(tile, game.Second, skins[game.Second], 1)
	case ataxx.Blocked:
		drawPlate(tile)
	case ataxx.Empty:
		if tile.Depth != canvas.Many {
			sign(tile, "·", canvas.Style{Fg: canvas.RGB(0, canvas.White), Quiet: true})
		}
	}
}

func sign(tile canvas.Canvas, text string, style canvas.Style) {
	tile.Middle((tile.H-1)/2, text, style)
}

func (a *boardView) drawPosition(tiles view.Tiles, s view.Scene, cursor image.Point) {
	board := boardOf(s.View)
	for _, spot := range grid.Spots() {
		floor, name := floorAt(spot), grid.Name(spot)
		switch {
		case slices.Contains(s.Hinted, name):
			floor = floor.Wash(lime, 0.45)
		case name == a.picked || spot == cursor:
			floor = floor.Wash(haze, 0.5)
		case len(s.Events) > 0 && (name == s.Events[0].To || name == s.Events[0].From):
			floor = floor.Mix(skins[s.Events[0].Seat], 0.25)
		}
		drawCell(tiles.At(spot), board.Cells[spot.Y][spot.X], floor)
	}
	for _, cell := range s.Hinted {
		tiles.At(grid.Spot(cell)).Put(0, 0, "?", canvas.Style{Fg: white, Bold: true})
	}
	if !s.Mine {
		return
	}
	skin := skins[s.Turn]
	for _, option := range options(s, cmp.Or(a.picked, grid.Name(cursor)), "") {
		mark := "+"
		if option.Jump {
			mark = "○"
		}
		sign(tiles.At(grid.Spot(option.To)), mark, canvas.Style{Fg: skin, Bold: true})
	}
	if option, ok := a.aimed(s); ok {
		if tile := tiles.At(cursor); tile.Solid() && tile.Depth == canvas.Many {
			tile.Fill(floorAt(cursor).Mix(haze, 0.5))
			drawBlob(tile, s.Turn, skin.Mix(haze, 0.5), 1)
		}
		for _, cell := range converted(s.Previews[option.Move]) {
			view.Corners(tiles.At(grid.Spot(cell)), "××××", canvas.Style{Fg: skin, Bold: true})
		}
	}
}

func drawMove(tiles view.Tiles, s view.Scene) {
	before, move, taken := boardOf(*s.Before), s.Events[0], converted(s.Events)
	from, to, travel := grid.Spot(move.From), grid.Spot(move.To), s.Phase(0, 1)
	if len(taken) > 0 {
		travel = s.Phase(0, arrived)
	}
	size := 0.5 + travel/2
	if move.Kind == "jumped" {
		before.Cells[from.Y][from.X], size = ataxx.Empty, 1
	}
	for _, spot := range grid.Spots() {
		drawCell(tiles.At(spot), before.Cells[spot.Y][spot.X], floorAt(spot))
	}
	for i, cell := range taken {
		// Each neighbour flashes a little after the one before it.
		begins := arrived + 0.3*float64(i)/float64(len(taken))
		if turned := s.Phase(begins, begins+0.25); turned > 0 {
			spot := grid.Spot(cell)
			tiles.At(spot).Fill(floorAt(spot))
			drawBlob(tiles.At(spot), move.Seat, skins[move.Seat].Mix(white, 1-turned), 1)
		}
	}
	drawBlob(tiles.Between(from, to, travel), move.Seat, skins[move.Seat], size)
}

var smallBlob = canvas.Sprite{Glyphs: []string{"▗▟██▙▖", "▝▜██▛▘"}, Inks: []string{"llmmmm", "mmmddd"}}

// drawBlob draws a piece, at a share of its full size. Coral's eyes are round
// and Cyan's are narrow.
func drawBlob(tile canvas.Canvas, seat game.Seat, skin canvas.Colour, size float64) {
	if !tile.Solid() || tile.H == 1 {
		drawLetterBlob(tile, seat, skin)
		return
	}
	if tile.H == 2 {
		// Quarter blocks make a rounder blob than so few pixels could.
		tile.Stamp(smallBlob, map[byte]canvas.Style{'l': {Fg: skin.Mix(white, 0.3)}, 'm': {Fg: skin}, 'd': {Fg: skin.Mix(casing, 0.3)}})
		drawEyes(tile, seat, skin)
		return
	}
	radius := float64(tile.H) * size
	if tile.H > 4 {
		radius -= 0.75 // A large cell has room for a margin.
	}
	for y := range 2 * tile.H {
		for x := range tile.W {
			dx, dy := (float64(x)+0.5-float64(tile.W)/2)/radius, (float64(y)+0.5-float64(tile.H))/radius
			if math.Hypot(dx, dy) > 1 {
				continue
			}
			// The light falls from the top left.
			if away := math.Hypot(dx+0.4, dy+0.5); away < 0.5 {
				tile.Pixel(x, y, skin.Mix(white, 0.75*(1-away/0.5)))
			} else {
				tile.Pixel(x, y, skin.Mix(casing, 0.55*(away-0.5)))
			}
		}
	}
	if size > 0.9 {
		drawEyes(tile, seat, skin)
	}
}

func drawEyes(tile canvas.Canvas, seat game.Seat, skin canvas.Colour) {
	if tile.H < 4 {
		tile.Middle((tile.H-1)/2, [2]string{"••", "^^"}[seat], canvas.Style{Fg: night, Bg: skin, Bold: true})
		return
	}
	left, right, y := tile.W/2-2, tile.W/2+1, tile.H-1
	eyes := [2][]image.Point{
		{{left, y}, {left, y + 1}, {right, y}, {right, y + 1}},
		{{left - 1, y}, {left, y}, {right, y}, {right + 1, y}},
	}
	for _, pixel := range eyes[seat] {
		tile.Pixel(pixel.X, pixel.Y, night)
	}
}

func drawLetterBlob(tile canvas.Canvas, seat game.Seat, skin canvas.Colour) {
	style := canvas.Style{Fg: night, Bg: skin, Bold: true, Stark: seat == game.Second}
	rows := [2][]string{{"/xx\\", "\\xx/"}, {"[oo]", "[oo]"}}[seat]
	if tile.H == 1 {
		rows = []string{[2]string{"xx", "oo"}[seat][:tile.W-2]}
	}
	for y, row := range rows {
		tile.Middle((tile.H-len(rows))/2+y, row, style)
	}
}

func drawPlate(tile canvas.Canvas) {
	if !tile.Solid() {
		for y := range tile.H {
			tile.Put(0, y, strings.Repeat("▒", tile.W), canvas.Style{Fg: steel, Quiet: true})
		}
		return
	}
	tile.Fill(steel)
	if tile.H > 3 {
		for x := range tile.W {
			tile.Pixel(x, 0, steel.Mix(white, 0.25))
			tile.Pixel(x, 2*tile.H-1, steel.Mix(night, 0.45))
		}
	}
	inset := min(1, tile.H/4)
	view.Corners(tile.Part(1, inset, tile.W-2, tile.H-2*inset), "••••", canvas.Style{Fg: night.Mix(steel, 0.4), Bg: steel})
}

func (a *boardView) Stage(s view.Scene) string {
	return fmt.Sprintf("Move %d", boardOf(s.View).MoveNumber)
}

func (a *boardView) Tally(s view.Scene, seat game.Seat, width int) []canvas.Line {
	counts := boardOf(s.View).Counts
	filled := (counts[seat]*width + len(grid.Spots()) - 1) / len(grid.Spots())
	return []canvas.Line{
		canvas.Say(prose.Count(counts[seat], "piece"), canvas.Strong).And(" ("+[2]string{"x", "o"}[seat]+")", canvas.Muted),
		canvas.Say(strings.Repeat("■", filled), canvas.Style{Fg: seatColours[seat]}).And(strings.Repeat("·", width-filled), canvas.Rule),
	}
}

func lid(c canvas.Canvas) {
	tiles := view.Tiles{Canvas: c, Cell: image.Pt(8, 3)}
	for y, row := range [][]ataxx.Content{{ataxx.X, ataxx.Empty, ataxx.O}, {ataxx.X, ataxx.O, ataxx.Blocked}} {
		for x, content := range row {
			drawCell(tiles.At(image.Pt(x, y)), content, floorAt(image.Pt(x, y)))
		}
	}
}
