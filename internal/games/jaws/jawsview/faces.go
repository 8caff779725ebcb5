package jawsview

import (
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

func sharkFace(grade, small string, hide uint32, brow, eyes, jaw string) view.Face {
	return view.Face{
		Grade:    grade,
		Small:    small,
		Portrait: []string{"....hh....", "...hhhh...", brow, eyes, "hhhhhhhhhh", "hwrwrrwrwh", jaw, ".wwwwwwww."},
		Colours:  canvas.Palette{'h': canvas.RGB(hide, canvas.Cyan), 'k': navy, 'w': foam, 'r': blood, 'y': yellow, 'p': sand},
	}
}

func crewFace(grade, small string, hat canvas.Colour, eyes, chin string) view.Face {
	return view.Face{
		Grade:    grade,
		Small:    small,
		Portrait: []string{"..cccccc..", ".cccwwccc.", "cccccccccc", ".ssssssss.", eyes, ".ssssssss.", chin, "..cccccc.."},
		Colours: canvas.Palette{
			'c': hat, 's': canvas.RGB(0xf0bf94, canvas.Yellow), 'k': navy, 'w': foam, 'r': blood, 'b': planks,
		},
	}
}

var faces = map[string]view.Face{
	"nibbles":   sharkFace("Easy", "<owo>", 0x8fc4e8, "..hhhhhh..", ".hwkhhkwh.", "hwwrrrrwwh"),
	"gobbler":   sharkFace("Medium", "<OWO>", 0x6f9bb8, ".hwwhhwwh.", "hhwkhhkwhh", "hrrwrrwrrh"),
	"sir-sly":   sharkFace("Hard", "<-wo>", 0x8a86b8, "..hhhhyyy.", ".hkkhhyky.", "hwwwwwrrwh"),
	"old-scar":  sharkFace("Expert", "<xW->", 0x66778a, "..phhhhk..", ".hkphhkrh.", "hrwrwwrwrh"),
	"nap-club":  crewFace("Asleep", "(-.-)", canvas.RGB(0x7a8ca3, canvas.White), ".skksskks.", ".ssskksss."),
	"day-trip":  crewFace("Easy", "(^o^)", yellow, ".kkkkkkkk.", ".ssrrrrss."),
	"posse":     crewFace("Medium", "(>.<)", amber, ".ssksskss.", ".sbbbbbbs."),
	"institute": crewFace("Hard", "[o-o]", lagoon, ".wkwwwwkw.", ".bbbrrbbb."),
	"old-guard": crewFace("Expert", "(o~o)", seas[1], ".swksskws.", ".wwwkkwww."),
}
