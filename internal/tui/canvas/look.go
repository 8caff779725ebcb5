package canvas

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
)

// Depth is how many colours a terminal shows.
type Depth int

// The depths. Many is 256 or more: Bubble Tea finds the nearest of the 256.
const (
	Many Depth = iota
	Sixteen
	None
)

// Look is what a terminal can show. The zero Look is a dark, modern one.
type Look struct {
	Depth Depth
	Light bool
	ASCII bool
}

// Solid reports whether pictures can be made of coloured blocks. If not, they
// are line drawings.
func (l Look) Solid() bool { return l.Depth != None && !l.ASCII }

// Basic is one of the sixteen colours, or the terminal's own.
type Basic uint8

// The basic colours, in the order that terminals number them.
const (
	Default Basic = iota
	Black
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	BrightBlack
	BrightRed
	BrightGreen
	BrightYellow
	BrightBlue
	BrightMagenta
	BrightCyan
	BrightWhite
)

// Colour is a colour with a chosen stand-in among the sixteen, where the nearest
// would often make neighbours alike. The zero Colour is the terminal's own.
type Colour struct {
	onDark, onLight uint32
	// basics are the stand-ins on a dark background and on a light one.
	basics [2]Basic
	set    bool
}

// RGB is a colour for pictures that bring their own background.
func RGB(hex uint32, basic Basic) Colour { return Themed(hex, hex, basic) }

// Themed is a colour for the terminal's background, dark or light.
func Themed(onDark, onLight uint32, basic Basic) Colour {
	return Colour{onDark, onLight, [2]Basic{basic, basic}, true}
}

// Mix shades a colour with a share of another, which sixteen colours ignore.
func (c Colour) Mix(other Colour, share float64) Colour {
	blend := func(from, to uint32) (mixed uint32) {
		for shift := 0; shift < 24; shift += 8 {
			a, b := float64(from>>shift&0xff), float64(to>>shift&0xff)
			mixed |= uint32(a+(b-a)*share+0.5) << shift
		}
		return mixed
	}
	c.onDark, c.onLight, c.set = blend(c.onDark, other.onDark), blend(c.onLight, other.onLight), true
	return c
}

// Wash is Mix for a tint that means something: sixteen colours show the other.
func (c Colour) Wash(other Colour, share float64) Colour {
	c.basics = other.basics
	return c.Mix(other, share)
}

func (l Look) resolve(c Colour) color.Color {
	hex, basic := c.onDark, c.basics[0]
	if l.Light {
		hex, basic = c.onLight, c.basics[1]
	}
	switch {
	case !c.set || l.Depth == None || l.Depth == Sixteen && basic == Default:
		return nil
	case l.Depth == Sixteen:
		return ansi.BasicColor(basic - Black)
	}
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Style is how characters are drawn. With no Bg they keep what is behind them.
type Style struct {
	Fg, Bg Colour
	Bold   bool
	// Stark is reverse video where there is no colour, and nothing elsewhere.
	Stark bool
	// Quiet is faint where there are too few colours for a grey.
	Quiet bool
}

// The styles of words on the terminal's own background.
var (
	Plain  = Style{}
	Strong = Style{Bold: true}
	Muted  = Style{Fg: Themed(0x9b94a6, 0x6b6475, Default), Quiet: true}
	Rule   = Style{Fg: Themed(0x524b60, 0xbdb6c6, Default), Quiet: true}
	Accent = Style{Fg: Colour{0xffc857, 0x9a5b00, [2]Basic{Yellow, Blue}, true}, Bold: true}
	Alarm  = Style{Fg: Themed(0xff8a80, 0xb3261e, Red), Bold: true}
	Good   = Style{Fg: Themed(0x8fe0a0, 0x1b6e35, Green), Bold: true}
	Chip   = Style{Fg: RGB(0x2a1c08, Black), Bg: RGB(0xffc857, Yellow), Bold: true, Stark: true}
)
