package boopview

import (
	"image"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

var (
	cellSizes = []image.Point{{15, 7}, {13, 5}, {11, 5}, {9, 4}, {7, 3}, {5, 2}, {3, 1}}

	// Patches alternate between pale and deeper cloths.
	paleCloths = []canvas.Colour{canvas.RGB(0xfff6e6, canvas.BrightWhite), canvas.RGB(0xfdeef2, canvas.BrightWhite)}
	deepCloths = []canvas.Colour{
		canvas.RGB(0xc9e2f7, canvas.White), canvas.RGB(0xf8cfdc, canvas.White),
		canvas.RGB(0xcdebd3, canvas.White), canvas.RGB(0xdfd3f5, canvas.White),
	}
	binding = canvas.RGB(0x7a5a96, canvas.BrightBlack)
	glow    = canvas.RGB(0xffe36e, canvas.BrightYellow)
	mint    = canvas.RGB(0x7fe3a4, canvas.BrightGreen)
	sky     = canvas.RGB(0x74d6f0, canvas.BrightCyan)
	rose    = canvas.RGB(0xff9aa8, canvas.White)
	danger  = canvas.RGB(0xd0203a, canvas.Red)
)

// The moments of a move, as shares of the time before any row leaves.
const landed, slid = 0.3, 1.0

const (
	placeTime = 200 * time.Millisecond
	boopTime  = 500 * time.Millisecond
	rowTime   = 600 * time.Millisecond
)

func (q *quiltView) Fit(_ view.Scene, room image.Point) image.Point {
	return grid.Framed(grid.Largest(room, cellSizes))
}

func (q *quiltView) Lasts(events []game.Event) time.Duration {
	switch {
	case leaving(events) != nil:
		return boopTime + rowTime
	case len(events) > 1:
		return boopTime
	}
	return placeTime
}

// leaving are the cells that a move graduates, or wins with.
func leaving(events []game.Event) []string {
	if n := len(events); n > 0 && (events[n-1].Kind == boop.Graduated || events[n-1].Kind == boop.Won) {
		return events[n-1].Cells
	}
	return nil
}

// bed is one drawing of the quilt.
type bed struct {
	view.Tiles
	lit map[image.Point]canvas.Colour
}

func (b bed) light(colour canvas.Colour, cells ...string) {
	for _, cell := range cells {
		b.lit[grid.Spot(cell)] = colour
	}
}

func (b bed) cloth(spot image.Point) canvas.Colour {
	cloth := paleCloths[spot.Y%len(paleCloths)]
	if (spot.X+spot.Y)%2 == 1 {
		cloth = deepCloths[(spot.X/2+spot.Y+spot.Y/2)%len(deepCloths)]
	}
	if colour, ok := b.lit[spot]; ok {
		return cloth.Wash(colour, 0.85)
	}
	return cloth
}

func (q *quiltView) Draw(c canvas.Canvas, s view.Scene) {
	cursor := s.Shown(q.cursor)
	if q.choice != nil {
		cursor = view.Nowhere
	}
	b := bed{lit: map[image.Point]canvas.Colour{}, Tiles: grid.Frame(c, grid.Largest(image.Pt(c.W, c.H), cellSizes), image.Point{}, cursor,
		canvas.Style{Fg: canvas.RGB(0xe9dcf5, canvas.BrightWhite), Bg: binding}, canvas.Style{Fg: glow, Bg: binding, Bold: true, Stark: true})}
	switch {
	case s.Before != nil:
		b.drawMove(s, q.Lasts(s.Events))
	case q.choice != nil:
		b.drawChoice(s, q.choice.options, q.choice.chosen())
	default:
		b.drawPosition(s, cursor, q.held())
	}
}

func (b bed) drawPatches() {
	for _, spot := range grid.Spots() {
		tile, cloth := b.At(spot), b.cloth(spot)
		tile.Fill(cloth)
		thread := canvas.Style{Fg: cloth.Mix(binding, 0.3), Quiet: true}
		switch {
		case b.Depth != canvas.Many || b.ASCII:
			tile.Middle(tile.H/2, "·", canvas.Style{Fg: ink, Quiet: true})
		case tile.H >= 5:
			seam := tile.Box(thread)
			tile.Put(1, 0, strings.Repeat("╌", seam.W), thread)
			tile.Put(1, tile.H-1, strings.Repeat("╌", seam.W), thread)
			for y := range seam.H {
				tile.Put(0, y+1, "╎", thread)
				tile.Put(tile.W-1, y+1, "╎", thread)
			}
			fallthrough
		default:
			tile.Middle(tile.H/2, "×", thread)
		}
	}
}

// drawPieces draws a board's pieces, except those that events are about.
func (b bed) drawPieces(board boop.Board, except []game.Event) {
	for _, spot := range grid.Spots() {
		space, name := board.Spaces[spot.Y][spot.X], grid.Name(spot)
		if !space.Empty && !slices.ContainsFunc(except, func(e game.Event) bool { return e.From == name }) {
			drawPiece(b.At(spot), space.Owner, space.Kind)
		}
	}
}

func (b bed) drawPosition(s view.Scene, cursor image.Point, held boop.Kind) {
	board := boardOf(s.View)
	var preview []game.Event
	var won, gains, threats []string
	rows := board.Rows
	for _, option := range options(s, held, grid.Name(cursor)) {
		preview, rows = s.Previews[option.Move], option.Leaves
		if cells := leaving(preview); len(cells) > 1 {
			gains = append(gains, cells...)
		}
	}
	if s.Outcome != nil {
		rows = nil
	}
	if n := len(s.Events); n > 0 && s.Events[n-1].Kind == boop.Won {
		won = s.Events[n-1].Cells
	}
	for _, row := range rows {
		if s.Mine && row.Seat == s.Turn {
			gains = append(gains, row.Cells...)
		} else {
			threats = append(threats, row.Cells...)
		}
	}
	b.light(sky, s.Hinted...)
	b.light(rose, threats...)
	b.light(mint, gains...)
	b.light(glow, won...)
	b.lit[cursor] = glow
	b.drawPatches()
	b.drawPieces(board, nil)
	if len(s.Events) > 0 && b.Cell.Y > 1 {
		if spot := grid.Spot(s.Events[0].To); !board.Spaces[spot.Y][spot.X].Empty {
			view.Corners(b.At(spot), "╭╮╯╰", canvas.Style{Fg: binding, Bold: true})
		}
	}
	b.mark("!", danger, threats...)
	for _, cell := range s.Hinted {
		b.At(grid.Spot(cell)).Put(0, 0, "?", canvas.Style{Fg: ink, Bold: true})
	}
	b.mark("✦", ink, slices.Concat(won, gains)...)
	b.drawPreview(preview)
	view.Cursor(b.At(cursor), ink)
}

// mark puts a sign in a corner of cells, where it hides no face and no tail.
func (b bed) mark(sign string, colour canvas.Colour, cells ...string) {
	for _, cell := range cells {
		tile := b.At(grid.Spot(cell))
		tile.Put(tile.W-1, 0, sign, canvas.Style{Fg: colour, Bold: true})
	}
}

var arrows = [3][3]string{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}

// drawPreview shows a placement as a sketch, with an arrow on all that it pushes.
func (b bed) drawPreview(events []game.Event) {
	if len(events) == 0 {
		return
	}
	at := grid.Spot(events[0].To)
	sketchPiece(b.At(at), events[0].Seat, boop.Kind(events[0].Piece))
	for _, event := range events[1:] {
		if event.Kind != boop.Booped && event.Kind != boop.Fell {
			continue
		}
		from := grid.Spot(event.From)
		way, tile := from.Sub(at), b.At(from)
		arrow := arrows[way.Y+1][way.X+1]
		style := canvas.Style{Fg: canvas.RGB(0xffffff, canvas.BrightWhite), Bg: binding, Bold: true, Stark: true}
		if event.Kind == boop.Fell {
			style.Bg = danger
		} else {
			b.At(grid.Spot(event.To)).Middle(tile.H/2, "○", canvas.Style{Fg: binding, Bold: true})
		}
		if tile.H >= 3 && way.Y != 0 {
			arrow = " " + arrow + " "
		}
		if tile.H < 3 && way.X == 0 {
			way.X = 1 // In the middle it would hide the face.
		}
		tile.Put((way.X+1)*(tile.W-canvas.Width(arrow))/2, (way.Y+1)*(tile.H-1)/2, arrow, style)
	}
}

// drawBoop draws a placement on a board, with its neighbours part of the way.
func (b bed) drawBoop(before boop.Board, events []game.Event, progress float64) {
	at := grid.Spot(events[0].To)
	b.drawPatches()
	b.drawPieces(before, events)
	drawPiece(b.At(at), events[0].Seat, boop.Kind(events[0].Piece))
	for _, event := range events[1:] {
		from, ok := grid.Find(event.From)
		if !ok {
			continue
		}
		tile := b.At(from)
		if event.Kind == boop.Booped || event.Kind == boop.Fell {
			tile = b.Between(from, from.Add(from.Sub(at)), progress)
		}
		drawPiece(tile, event.Seat, boop.Kind(event.Piece))
	}
}

func (b bed) drawMove(s view.Scene, lasts time.Duration) {
	at, row := s.Events[0].To, leaving(s.Events)
	if row != nil {
		s.Progress *= float64(lasts) / float64(boopTime)
	}
	twinkle := int(s.Progress*5) % 2
	if s.Progress > slid {
		b.light([]canvas.Colour{glow, mint}[twinkle], row...)
	} else if s.Progress < 2*landed {
		b.light(glow, at)
	}
	b.drawBoop(boardOf(*s.Before), s.Events, s.Phase(landed, slid))
	if s.Progress > slid {
		b.mark([]string{"✦", "+"}[twinkle], ink, row...)
	} else if tile := b.At(grid.Spot(at)); len(s.Events) > 1 && s.Events[0].Piece == string(boop.Kitten) && tile.H >= 3 {
		tile.Middle(tile.H/2-1, "boop!", canvas.Style{Fg: binding, Bold: true})
	}
}

func (b bed) drawChoice(s view.Scene, choices []boop.Option, chosen boop.Option) {
	for _, choice := range choices {
		b.light(mint, choice.Take...)
	}
	b.light(glow, chosen.Take...)
	b.drawBoop(boardOf(s.View), s.Previews[chosen.Move], 1)
	for _, choice := range choices {
		b.mark("✦", ink, choice.Take...)
	}
	for _, cell := range chosen.Take {
		view.Cursor(b.At(grid.Spot(cell)), ink)
	}
}

func lid(c canvas.Canvas) {
	b := bed{Tiles: view.Tiles{Canvas: c, Cell: image.Pt(max(c.W/3, 1), 3)}}
	b.drawPatches()
	drawPiece(b.At(image.Pt(0, 0)), game.First, boop.Cat)
	drawPiece(b.At(image.Pt(2, 0)), game.Second, boop.Kitten)
	drawPiece(b.At(image.Pt(1, 1)), game.First, boop.Kitten)
	drawPiece(b.At(image.Pt(2, 1)), game.Second, boop.Cat)
}
