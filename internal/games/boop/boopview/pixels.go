package boopview

import (
	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/tui/canvas"
)

// In a large window the pieces are pixels: f is fur, s a stripe, b the bib, p
// pink, e an eye and w a whisker. The largest come first.
var pixelSets = []map[boop.Kind][]string{
	{
		boop.Kitten: {
			".f.......f.",
			".fpf...fpf.",
			".fffsfsfff.",
			".ffefffeff.",
			"wffefffeffw",
			".fffbpbfff.",
			"..ffbbbff..",
			"..bbf.fbb..",
		},
		boop.Cat: {
			"..f.........f..",
			"..ff.......ff..",
			"..fpfsfsfsfpf..",
			"..fffffsfffff..",
			".fffefffffefff.",
			"wfffefffffefffw",
			".sfffbbpbbfffs.",
			"w.ffffbbbffff.w",
			"....fffffff..s.",
			"...sffbbbffs..f",
			"...fffbbbfff..s",
			"..sffffbffffs.f",
			"..ffffffffffff.",
			"...bbb...bbb...",
		},
	},
	{
		boop.Kitten: {
			"..f...f..",
			".fffsfff.",
			".fefffef.",
			"wffbpbffw",
			"..fffff..",
			"..bf.fb..",
		},
		boop.Cat: {
			"..f.....f..",
			"..fp...pf..",
			"..ffsfsff..",
			".fffffffff.",
			".ffefffeff.",
			"wfffbpbfffw",
			"..ffbbbff..",
			"..sfffffs.s",
			"..ffbbbff.f",
			"..bbfffbbf.",
		},
	},
}

var eyes = [2]canvas.Colour{faces[game.First], glow}

// paintPiece draws the largest piece in pixels that fits a tile, if any does.
func paintPiece(tile canvas.Canvas, seat game.Seat, kind boop.Kind) bool {
	for _, set := range pixelSets {
		if cat := set[boop.Cat]; tile.Solid() && len(cat) <= 2*tile.H && len(cat[0]) <= tile.W {
			tile.Paint(set[kind], canvas.Palette{
				'f': furs[seat], 's': furs[seat].Mix(ink, 0.35), 'b': bibs[seat], 'p': rose, 'e': eyes[seat], 'w': ink.Mix(bibs[seat], 0.5),
			})
			return true
		}
	}
	return false
}
