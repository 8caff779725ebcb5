package ataxxview

import (
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

func alien(small string, skin, trim canvas.Colour, portrait ...string) view.Face {
	return view.Face{Small: small, Portrait: portrait, Colours: canvas.Palette{
		's': skin, 'd': skin.Mix(night, 0.35), 't': trim, 'w': white, 'k': night,
	}}
}

var faces = map[string]view.Face{
	"mibbit": alien("(OvO)", canvas.RGB(0x7ddc5a, canvas.Green), beam,
		"..t....t..",
		"...d..d...",
		"..ssssss..",
		".swwsswws.",
		".swksskws.",
		".ssssssss.",
		".sskkkkss.",
		"..dssssd..",
	),
	"oolu": alien("(-.o)", canvas.RGB(0xc58cf5, canvas.Magenta), canvas.RGB(0xff9ad5, canvas.BrightMagenta),
		"...ssss...",
		".ssssssss.",
		"sssssswwss",
		"sskksswkss",
		"ssssssssss",
		".dsskkssd.",
		".t.t..t.t.",
		"t..t..t..t",
	),
	"zenk": alien("[o-o]", canvas.RGB(0x5fb6e8, canvas.Blue), canvas.RGB(0xff9ad5, canvas.BrightMagenta),
		"..tttttt..",
		".tttttttt.",
		".ssssssss.",
		"dwwwddwwwd",
		".wkwsswkw.",
		"..ssssss..",
		"..sskkss..",
		"...dssd...",
	),
	"karvox": alien(`}>w<{`, canvas.RGB(0xd8433f, canvas.Red), beam,
		"w........w",
		"wd.ssss.dw",
		".ssssssss.",
		".kksssskk.",
		".sttsstts.",
		"ssssssssss",
		"skwkwwkwks",
		".dkkkkkkd.",
	),
}
