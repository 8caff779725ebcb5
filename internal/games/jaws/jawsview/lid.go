package jawsview

import "parlor/internal/tui/canvas"

// fin is the picture on the lid, in pixels.
var fin = []string{
	"..................yyy...",
	"..........g......yyyyy..",
	".........gg.......yyy...",
	".......gggh.............",
	"......ggggh.............",
	".....gggggh.............",
	"....gggggggh.......b....",
	"~~wwggggggggww~~~wbbbw~~",
	"~~~~wwwwwwww~~~~~~www~~~",
	"==~~~~~~~~~~~~==~~~~~~==",
	"=====~~~~~~=======~~====",
	"========================",
}

func lid(c canvas.Canvas) {
	if !c.Solid() {
		for y, row := range []string{"", `       /|        \o/`, `     /  |`, `~~~/____|~~~~~~~~~~~~~~~`, " ~~   ~~~    ~~   ~~~ ~", "~   ~~    ~~~   ~~    ~"} {
			c.Put(0, y, row, canvas.Plain)
		}
		return
	}
	colours := map[rune]canvas.Colour{
		'.': canvas.RGB(0xffb98a, canvas.BrightCyan), 'y': canvas.RGB(0xfff3c4, canvas.BrightYellow), 'w': foam, 'b': yellow,
		'g': canvas.RGB(0x4c5b6e, canvas.BrightBlack), 'h': navy, '~': seas[1].Mix(lagoon, 0.25), '=': seas[0],
	}
	for y, row := range fin {
		for x, pixel := range row {
			colour := colours[pixel]
			if pixel == '.' {
				colour = colour.Mix(dusk, 0.4-0.06*float64(y))
			}
			c.Pixel(x, y, colour)
		}
	}
}
