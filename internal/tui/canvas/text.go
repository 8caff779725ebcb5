package canvas

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Width is how many columns text takes.
func Width(text string) (width int) {
	for _, glyph := range text {
		width += glyphWidth(glyph)
	}
	return width
}

// Clip shortens text to a width.
func Clip(text string, width int) string { return ansi.Truncate(text, max(width, 0), "…") }

// Wrap breaks text into lines of a width.
func Wrap(text string, width int) []string {
	return strings.Split(ansi.Wrap(text, max(width, 1), ""), "\n")
}

// Span is words in one style. Tap, if set, is what a click on them means.
type Span struct {
	Text  string
	Style Style
	Tap   string
}

// Line is spans side by side.
type Line []Span

// Say starts a line.
func Say(text string, style Style) Line { return Line{{Text: text, Style: style}} }

// And carries a line on.
func (l Line) And(text string, style Style) Line { return append(l, Span{Text: text, Style: style}) }

// Tapping makes a click anywhere on the line mean something.
func (l Line) Tapping(meaning string) Line {
	for i := range l {
		l[i].Tap = meaning
	}
	return l
}

// Width is how many columns the line takes.
func (l Line) Width() (width int) {
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// Write draws a line and returns the column after it.
func (c Canvas) Write(x, y int, line Line) int {
	for _, span := range line {
		end := c.Put(x, y, span.Text, span.Style)
		if span.Tap != "" {
			c.Part(x, y, end-x, 1).Tap(span.Tap)
		}
		x = end
	}
	return x
}

// Paragraph wraps text from a line down, and returns the line after it. If it
// runs out of room, it ends in an ellipsis.
func (c Canvas) Paragraph(y int, text string, style Style) int {
	lines := Wrap(text, c.W)
	for i, line := range lines {
		if y+i == c.H-1 && i < len(lines)-1 {
			line = Clip(line+" "+lines[i+1], c.W)
		}
		c.Put(0, y+i, line, style)
	}
	return y + len(lines)
}

// Flow sets items side by side, on as many lines of a width as they need.
func Flow(items []Line, width int) (lines []Line) {
	const gap = "  "
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+len(gap)+item.Width() <= width {
			lines[last] = append(lines[last].And(gap, Plain), item...)
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
