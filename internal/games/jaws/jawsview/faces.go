package jawsview

import (
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

func sharkFace(small string, hide uint32, brow, eyes, jaw string) view.Face {
	return view.Face{
		Small:    small,
		Portrait: []string{"....hh....", "...hhhh...", brow, eyes, "hhhhhhhhhh", "hwrwrrwrwh", jaw, ".wwwwwwww."},
		Colours:  canvas.Palette{'h': canvas.RGB(hide, canvas.Cyan), 'k': navy, 'w': foam, 'r': blood, 'y': yellow, 'p': sand},
	}
}

func crewFace(small string, hat canvas.Colour, eyes, chin string) view.Face {
	return view.Face{
		Small:    small,
		Portrait: []string{"..cccccc..", ".cccwwccc.", "cccccccccc", ".ssssssss.", eyes, ".ssssssss.", chin, "..cccccc.."},
		Colours: canvas.Palette{
			'c': hat, 's': canvas.RGB(0xf0bf94, canvas.Yellow), 'k': navy, 'w': foam, 'r': blood, 'b': planks,
		},
	}
}

var faces = map[string]view.Face{
	"nibbles":   sharkFace("<owo>", 0x8fc4e8, "..hhhhhh..", ".hwkhhkwh.", "hwwrrrrwwh"),
	"gobbler":   sharkFace("<OWO>", 0x6f9bb8, ".hwwhhwwh.", "hhwkhhkwhh", "hrrwrrwrrh"),
	"sir-sly":   sharkFace("<-wo>", 0x8a86b8, "..hhhhyyy.", ".hkkhhyky.", "hwwwwwrrwh"),
	"old-scar":  sharkFace("<xW->", 0x66778a, "..phhhhk..", ".hkphhkrh.", "hrwrwwrwrh"),
	"nap-club":  crewFace("(-.-)", canvas.RGB(0x7a8ca3, canvas.White), ".skksskks.", ".ssskksss."),
	"day-trip":  crewFace("(^o^)", yellow, ".kkkkkkkk.", ".ssrrrrss."),
	"posse":     crewFace("(>.<)", amber, ".ssksskss.", ".sbbbbbbs."),
	"institute": crewFace("[o-o]", lagoon, ".wkwwwwkw.", ".bbbrrbbb."),
	"old-guard": crewFace("(o~o)", seas[1], ".swksskws.", ".wwwkkwww."),
}
