package bot

import (
	"math/rand/v2"

	"parlor/internal/ataxx"
	"parlor/internal/nn"
)

// Deal starts on the open board two times in three, and otherwise on a layout like
// those that people draw: mostly symmetric, and mostly starting in the corners.
func (l *line) Deal(lots *rand.Rand) {
	const last = ataxx.Size - 1
	mine := ataxx.CellAt(0, last).Set() | ataxx.CellAt(last, 0).Set()
	theirs := turned(mine, 1)
	var blocked ataxx.Cells
	if lots.IntN(3) == 0 {
		if lots.IntN(3) == 0 {
			mine = scatter(lots, 1+lots.IntN(4))
			theirs = turned(mine, 1+lots.IntN(3)) &^ mine
		}
		blocked = drawWalls(lots) &^ (mine | theirs)
	}
	l.start(ataxx.Position{Mine: mine, Theirs: theirs, Empty: ataxx.AllCells &^ (mine | theirs | blocked), Tournament: true})
}

func drawWalls(lots *rand.Rand) ataxx.Cells {
	switch lots.IntN(4) {
	case 0:
		return scatter(lots, 1+lots.IntN(20))
	case 1:
		walls := scatter(lots, 1+lots.IntN(11))
		return walls | turned(walls, 1+lots.IntN(4))
	default:
		walls := scatter(lots, 1+lots.IntN(6))
		walls |= turned(walls, 1)
		return walls | turned(walls, 2)
	}
}

// scatter draws up to so many cells.
func scatter(lots *rand.Rand, count int) (set ataxx.Cells) {
	for range count {
		set |= ataxx.CellAt(lots.IntN(ataxx.Size), lots.IntN(ataxx.Size)).Set()
	}
	return set
}

func turned(set ataxx.Cells, symmetry int) (image ataxx.Cells) {
	for ; set != 0; set = set.Rest() {
		image |= ataxx.CellAt(nn.Turn(set.First().File(), set.First().Rank(), ataxx.Size, symmetry)).Set()
	}
	return image
}
