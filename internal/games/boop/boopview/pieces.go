package boopview

import (
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/tui/canvas"
)

var (
	furs  = [2]canvas.Colour{canvas.RGB(0xee8420, canvas.Red), canvas.RGB(0x4b5368, canvas.Black)}
	faces = [2]canvas.Colour{canvas.RGB(0x3b1c05, canvas.BrightWhite), canvas.RGB(0xf4f6ff, canvas.BrightWhite)}
	bibs  = [2]canvas.Colour{canvas.RGB(0xffe2b8, canvas.Red), canvas.RGB(0xb8c0d6, canvas.Black)}
	ink   = canvas.RGB(0x4a3850, canvas.Black)
)

// sprites are a kitten and a cat at one size, drawn for Ginger. The inks are f
// for fur against the quilt, F for a feature on fur, b for the bib and w for
// whiskers.
type sprites struct{ kitten, cat canvas.Sprite }

func sprite(rows ...string) (s canvas.Sprite) {
	for i := 0; i < len(rows); i += 2 {
		s.Glyphs, s.Inks = append(s.Glyphs, rows[i]), append(s.Inks, rows[i+1])
	}
	return s
}

var (
	tallBlocks = sprites{
		kitten: sprite(
			" ▙▄▄▄▟ ", " fffff ",
			"=▜^ω^▛=", "wfFFFfw"),
		cat: sprite(
			" ▐▙▄▄▄▟▌ ", " fffffff ",
			"=▐ ^ω^ ▌=", "wfFFFFFfw",
			"  ▟█▀█▙ ▗", "  ffbff f",
			" ▐██▄██▄▞", " fffbffff"),
	}
	blocks = sprites{
		kitten: sprite("=▜^ω^▛=", "wfFFFfw"),
		cat: sprite(
			" ▙▄▄▄▟ ", " fffff ",
			"= ^ω^ =", "wFFFFFw",
			" ▗█▀█▄▞", " ffbfff"),
	}
	shortBlocks = sprites{
		kitten: sprite(" ^ω^ ", " FFF "),
		cat: sprite(
			"▙▄▄▄▟", "fffff",
			" ^ω^ ", "FFFFF"),
	}
	tallLines = sprites{
		kitten: sprite(
			` |\_/| `, " fffff ",
			"=(^w^)=", "wFFFFFw"),
		cat: sprite(
			` |\___/| `, " fffffff ",
			"=( ^w^ )=", "wFFFFFFFw",
			`  /   \ )`, "  fFFFf f",
			" (m___m)/", " FFFFFFFf"),
	}
	lines = sprites{
		kitten: sprite(" (^w^) ", " FFFFF "),
		cat: sprite(
			` |\_/| `, " fffff ",
			"=(^w^)=", "wFFFFFw",
			" (m_m)~", " FFFFFf"),
	}
	shortLines = sprites{
		kitten: sprite(" ^w^ ", " FFF "),
		cat: sprite(
			`|\_/|`, "fffff",
			"(^w^)", "FFFFF"),
	}
	letters = sprites{kitten: sprite(" x ", " F "), cat: sprite("(X)", "FFF")}
)

// greyMarks redraw Ginger as Grey, so that the two differ with no colour at all.
var (
	greyBlockMarks = strings.NewReplacer("^", "•", "(", "[", ")", "]", "x", "o", "X", "O")
	greyLineMarks  = strings.NewReplacer("^", "o", "(", "[", ")", "]", "x", "o", "X", "O")
)

func spritesFor(tile canvas.Canvas, solid bool) sprites {
	switch {
	case tile.H == 1:
		return letters
	case tile.H == 2 && solid:
		return shortBlocks
	case tile.H == 2:
		return shortLines
	case !solid && tile.H >= 5:
		return tallLines
	case !solid:
		return lines
	case tile.H >= 4:
		return tallBlocks
	}
	return blocks
}

// picture is a piece to suit a tile, in blocks if solid and otherwise in lines.
func picture(tile canvas.Canvas, solid bool, seat game.Seat, kind boop.Kind) canvas.Sprite {
	drawn, marks := spritesFor(tile, solid).kitten, greyLineMarks
	if kind == boop.Cat {
		drawn = spritesFor(tile, solid).cat
	}
	if solid {
		marks = greyBlockMarks
	}
	if seat == game.Second {
		drawn.Glyphs = strings.Split(marks.Replace(strings.Join(drawn.Glyphs, "\n")), "\n")
	}
	return drawn
}

func drawPiece(tile canvas.Canvas, seat game.Seat, kind boop.Kind) {
	if paintPiece(tile, seat, kind) {
		return
	}
	tile.Stamp(picture(tile, tile.Solid(), seat, kind), map[byte]canvas.Style{
		'f': {Fg: furs[seat]},
		'F': {Fg: faces[seat], Bg: furs[seat], Bold: true, Stark: seat == game.Second},
		'b': {Fg: furs[seat], Bg: bibs[seat]},
		'w': {Fg: ink},
	})
}

// sketchPiece draws a piece with no fur, so that nobody takes it for one on the bed.
func sketchPiece(tile canvas.Canvas, seat game.Seat, kind boop.Kind) {
	pencil := canvas.Style{Fg: furs[seat].Mix(ink, 0.45), Quiet: true}
	tile.Stamp(picture(tile, false, seat, kind), map[byte]canvas.Style{'f': pencil, 'F': pencil, 'w': pencil})
}
