// Package canvas is a sheet of character cells to draw on, which suits itself
// to the terminal's colours and character set and remembers what a click means.
package canvas

import (
	"image"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// Canvas is a window on a sheet. What is drawn outside it is lost.
type Canvas struct {
	Look
	W, H int

	sheet  *sheet
	origin image.Point
	clip   image.Rectangle
}

type sheet struct {
	size  image.Point
	cells []cell
}

type cell struct {
	glyph rune
	style Style
	tap   string
}

// New makes a blank sheet.
func New(look Look, w, h int) Canvas {
	s := &sheet{size: image.Pt(w, h), cells: make([]cell, w*h)}
	return Canvas{Look: look, W: w, H: h, sheet: s, clip: image.Rect(0, 0, w, h)}
}

// Part is a window within this one, with its own coordinates.
func (c Canvas) Part(x, y, w, h int) Canvas {
	c.origin, c.W, c.H = c.origin.Add(image.Pt(x, y)), max(w, 0), max(h, 0)
	c.clip = c.clip.Intersect(image.Rect(0, 0, c.W, c.H).Add(c.origin))
	return c
}

// Centre is a window of at most that size in the middle of this one.
func (c Canvas) Centre(w, h int) Canvas {
	w, h = min(w, c.W), min(h, c.H)
	return c.Part((c.W-w)/2, (c.H-h)/2, w, h)
}

func (c Canvas) at(x, y int) *cell {
	p := c.origin.Add(image.Pt(x, y))
	if !p.In(c.clip) {
		return &cell{}
	}
	return &c.sheet.cells[p.Y*c.sheet.size.X+p.X]
}

func (c Canvas) each(visit func(*cell)) {
	for y := range c.H {
		for x := range c.W {
			visit(c.at(x, y))
		}
	}
}

// Fill blanks the window in a colour.
func (c Canvas) Fill(colour Colour) {
	c.each(func(at *cell) { at.glyph, at.style = ' ', Style{Bg: colour} })
}

// Tap says what a click in the window means.
func (c Canvas) Tap(meaning string) { c.each(func(at *cell) { at.tap = meaning }) }

// Tapped is what a click at a place means, or "".
func (c Canvas) Tapped(x, y int) string { return c.at(x, y).tap }

// Put writes text on one line and returns the column after it. Control
// characters take no room, so nobody's text can steer the terminal.
func (c Canvas) Put(x, y int, text string, style Style) int {
	for _, glyph := range text {
		width := glyphWidth(glyph)
		for i := range width {
			at, drawn := c.at(x+i, y), style
			if !style.Bg.set {
				drawn.Bg = at.style.Bg
			}
			at.glyph, at.style = glyph, drawn
			glyph = ' '
		}
		x += width
	}
	return x
}

// Middle writes text in the middle of a line.
func (c Canvas) Middle(y int, text string, style Style) {
	text = Clip(text, c.W)
	c.Put((c.W-Width(text))/2, y, text, style)
}

// Pixel colours half a cell: y counts half lines.
func (c Canvas) Pixel(x, y int, colour Colour) {
	at := c.at(x, y>>1)
	top, bottom := at.style.Bg, at.style.Bg
	switch at.glyph {
	case '▀':
		top = at.style.Fg
	case '▄':
		bottom = at.style.Fg
	}
	if y&1 == 0 {
		at.glyph, at.style = '▀', Style{Fg: colour, Bg: bottom}
	} else {
		at.glyph, at.style = '▄', Style{Fg: colour, Bg: top}
	}
}

// Palette gives the colour of each character in a picture.
type Palette map[rune]Colour

// Paint draws rows of pixels in the middle of the window. A character that the
// palette lacks draws nothing.
func (c Canvas) Paint(rows []string, palette Palette) {
	for y, row := range rows {
		for x, pixel := range row {
			if colour, ok := palette[pixel]; ok {
				c.Pixel((c.W-len(row))/2+x, c.H-len(rows)/2+y, colour)
			}
		}
	}
}

// Box draws a rounded border round the window and returns its inside.
func (c Canvas) Box(style Style) Canvas {
	border, across := lipgloss.RoundedBorder(), max(c.W-2, 0)
	c.Put(0, 0, border.TopLeft+strings.Repeat(border.Top, across)+border.TopRight, style)
	c.Put(0, c.H-1, border.BottomLeft+strings.Repeat(border.Bottom, across)+border.BottomRight, style)
	for y := 1; y < c.H-1; y++ {
		c.Put(0, y, border.Left, style)
		c.Put(c.W-1, y, border.Right, style)
	}
	return c.Part(1, 1, c.W-2, c.H-2)
}

// Sprite is a small picture. Each character of Inks picks the style of the
// character of Glyphs in the same place, and a space draws nothing.
type Sprite struct{ Glyphs, Inks []string }

// Stamp draws a sprite in the middle of the window.
func (c Canvas) Stamp(sprite Sprite, inks map[byte]Style) {
	left, top := (c.W-len(sprite.Inks[0]))/2, (c.H-len(sprite.Inks)+1)/2
	for y, row := range sprite.Glyphs {
		for x, glyph := range []rune(row) {
			if ink := sprite.Inks[y][x]; ink != ' ' {
				c.Put(left+x, top+y, string(glyph), inks[ink])
			}
		}
	}
}

// Render is the whole sheet, with its escape codes.
func (c Canvas) Render() string {
	size := c.sheet.size
	screen := lipgloss.NewCanvas(size.X, size.Y)
	for y := range size.Y {
		for x := 0; x < size.X; {
			at := c.sheet.cells[y*size.X+x]
			glyph := max(at.glyph, ' ')
			if c.ASCII {
				glyph = plainGlyph(glyph)
			}
			width := glyphWidth(glyph)
			screen.SetCell(x, y, &uv.Cell{Content: string(glyph), Width: width, Style: c.dress(at.style)})
			x += width
		}
	}
	return screen.Render()
}

func (l Look) dress(style Style) uv.Style {
	dressed := uv.Style{Fg: l.resolve(style.Fg), Bg: l.resolve(style.Bg)}
	if style.Bold {
		dressed.Attrs |= uv.AttrBold
	}
	if style.Stark && l.Depth == None {
		dressed.Attrs |= uv.AttrReverse
	}
	if style.Quiet && dressed.Fg == nil {
		dressed.Attrs |= uv.AttrFaint
	}
	return dressed
}

func glyphWidth(glyph rune) int {
	switch {
	case unicode.IsControl(glyph):
		return 0
	case glyph < unicode.MaxASCII:
		return 1
	}
	return ansi.StringWidth(string(glyph))
}

// standIns are the ASCII for the other characters that pictures and labels use.
var standIns = func() map[rune]rune {
	all := map[rune]rune{}
	for plain, fancy := range map[rune]string{
		'-': "─━╌═–—", '|': "│┃╎", '+': "╭╮╰╯┏┓┗┛", '.': "·…", '*': "•●★✦", 'o': "○", '0': "▮", '#': "█▓▒■", ':': "░",
		'<': "←‹◀", '>': "→›▶▸", '^': "↑▲", 'v': "↓▼", '\\': "↖↘◥", '/': "↗↙◤", 'x': "×", '~': "≈", 'w': "ω", '\'': "‘’", '"': "“”",
	} {
		for _, glyph := range fancy {
			all[glyph] = plain
		}
	}
	return all
}()

func plainGlyph(glyph rune) rune {
	if glyph < unicode.MaxASCII {
		return glyph
	}
	if plain, ok := standIns[glyph]; ok {
		return plain
	}
	if unaccented := norm.NFD.String(string(glyph))[0]; unaccented < unicode.MaxASCII {
		return rune(unaccented)
	}
	return '?'
}
