package boopview

import (
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

func cat(small string, fur, eyes, trim canvas.Colour, portrait ...string) view.Face {
	return view.Face{Small: small, Portrait: portrait, Colours: canvas.Palette{
		'f': fur, 'd': fur.Mix(ink, 0.4), 'e': eyes, 't': trim, 'p': rose, 'w': paleCloths[0],
	}}
}

var portraits = map[string]view.Face{
	"dozy": cat("=-.-=", canvas.RGB(0xf3d9a4, canvas.Yellow), ink, canvas.RGB(0x6fa8e8, canvas.Blue),
		"...ttttt.w",
		".fttttttt.",
		".pwwwwwwp.",
		"ffffffffff",
		"feeffffeef",
		"ffffppffff",
		".ffwwwwff.",
		"..ffffff..",
	),
	"purl": cat("=^.^=", canvas.RGB(0xf0e6dc, canvas.White), canvas.RGB(0x2f8f5b, canvas.Green), canvas.RGB(0xe0527a, canvas.Magenta),
		".d......f.",
		".dp....pf.",
		".dddfffff.",
		"ddedfffeff",
		"fdeffffeff",
		"ffffppffff",
		".ffwwwwff.",
		".tttttttt.",
	),
	"bolster": cat("=o-o=", canvas.RGB(0xb07a4a, canvas.Red), ink, glow,
		".f......f.",
		".fpfddfpf.",
		"ffffffffff",
		"ftttfftttf",
		"ftettttetf",
		"dfffppfffd",
		"ffwwwwwwff",
		".ffwwwwff.",
	),
	"vesper": cat("=>.<=", canvas.RGB(0x55507a, canvas.Blue), glow, canvas.RGB(0xb48cf0, canvas.Magenta),
		"f........f",
		"fp......pf",
		"fffftfffff",
		"fddffffddf",
		"ffeeffeeff",
		".fffppfff.",
		"..ffffff..",
		"..ttwwtt..",
	),
}
