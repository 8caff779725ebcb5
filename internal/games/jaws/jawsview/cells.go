package jawsview

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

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
	case terrain == 'B' && tile.H >= 4 && tile.Solid():
		tile.Part(0, 0, 5, 2).Stamp(parasol, map[byte]canvas.Style{'r': {Fg: blood}, 'w': {Fg: foam}, 'p': {Fg: planks}})
	case terrain == '#' && tile.H >= 4 && tile.Solid() && tile.Depth == canvas.Many:
		if (spot.X+spot.Y)%2 == 1 {
			tile.Part(spot.X%3-1, 0, tile.W, tile.H).Stamp(pine, map[byte]canvas.Style{'g': style, 'p': {Fg: planks}})
		}
		p.drawShore(tile, spot)
	case terrain == '~' && tile.H >= 3:
		tile.Put(1+(spot.X*3+spot.Y*5)%(tile.W-3), (spot.X+2*spot.Y)%2*(tile.H-1), "≈≈", canvas.Style{Fg: ground.Mix(foam, 0.25)})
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

// drawEvent flags the cells that this round's news marks.
func (p picture) drawEvent() {
	if p.board.Event == nil {
		return
	}
	for _, cell := range p.board.Event.Cells {
		tile := p.tile(cell)
		tile.Put(tile.W-1-min(tile.H-1, 1), 0, "*", canvas.Style{Fg: navy, Bg: yellow, Bold: true, Stark: true})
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
		return sign + strconv.Itoa(count)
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
		swimmers := pips("o", beach.Swimmers, room+min(1, p.Cell.Y-1))
		if wide := 3 * beach.Swimmers; wide <= room {
			swimmers = strings.Repeat(`\o/`, beach.Swimmers)
		}
		if beach.Closed {
			swimmers = map[bool]string{false: "×", true: "shut"}[room >= 3]
		}
		if beach.Panic > 0 && !beach.Closed {
			swimmers = map[bool]string{false: "!", true: "panic "}[room >= 7] + strconv.Itoa(beach.Panic)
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
		p.drawNoteAside(cell, here)
	}
}

// drawNoteAside repeats the note that vessels cover: under them, or else beside them.
func (p picture) drawNoteAside(cell string, here []string) {
	tile, note := p.tile(cell), canvas.Say(p.notes[cell], canvas.Style{Fg: p.inkAt(cell), Bold: true})
	switch holds := p.holdings(cell); {
	case note.Width() == 0:
	case tile.H == 1:
		tile.Write(tile.W-1, 0, note)
	case tile.H >= 4:
		centre(tile, tile.H-1, note)
	case note.Width()+holds.Width() <= tile.W:
		centre(tile, tile.H-1, slices.Concat(note, holds))
	default:
		tile.Put(0, (tile.H-1)/2, strings.Repeat(" ", tile.W), canvas.Plain)
		centre(tile, (tile.H-1)/2, append(tokensOf(here), note...))
	}
}

func tokensOf(here []string) (line canvas.Line) {
	for _, who := range here {
		line = append(line, tokens[who])
	}
	return line
}

func drawVessel(tile canvas.Canvas, here ...string) {
	line := tokensOf(here)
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
