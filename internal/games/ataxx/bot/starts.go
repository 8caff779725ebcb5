package bot

import (
	"math/rand/v2"

	"parlor/internal/engine/nn"
	"parlor/internal/games/ataxx"
)

// StartAtRandom starts on the open board every other time, and otherwise on a layout like
// those that people draw: mostly symmetric, and mostly starting in the corners.
func (pos *position) StartAtRandom(rng *rand.Rand) {
	const last = ataxx.Size - 1
	mine := ataxx.CellAt(0, last).Set() | ataxx.CellAt(last, 0).Set()
	theirs := turned(mine, 1)
	var blocked ataxx.Cells
	if rng.IntN(2) == 0 {
		if rng.IntN(3) == 0 {
			mine = scatter(rng, 1+rng.IntN(4))
			theirs = turned(mine, 1+rng.IntN(3)) &^ mine
		}
		blocked = drawWalls(rng) &^ (mine | theirs)
	}
	pos.start(ataxx.Position{Mine: mine, Theirs: theirs, Empty: ataxx.AllCells &^ (mine | theirs | blocked), Tournament: true})
}

func drawWalls(rng *rand.Rand) ataxx.Cells {
	switch rng.IntN(4) {
	case 0:
		return scatter(rng, 1+rng.IntN(20))
	case 1:
		walls := scatter(rng, 1+rng.IntN(11))
		return walls | turned(walls, 1+rng.IntN(4))
	default:
		walls := scatter(rng, 1+rng.IntN(6))
		walls |= turned(walls, 1)
		return walls | turned(walls, 2)
	}
}

// scatter draws up to so many cells.
func scatter(rng *rand.Rand, count int) (set ataxx.Cells) {
	for range count {
		set |= ataxx.CellAt(rng.IntN(ataxx.Size), rng.IntN(ataxx.Size)).Set()
	}
	return set
}

func turned(set ataxx.Cells, symmetry int) (image ataxx.Cells) {
	for ; set != 0; set = set.Rest() {
		image |= ataxx.CellAt(nn.Turn(set.First().File(), set.First().Rank(), ataxx.Size, symmetry)).Set()
	}
	return image
}
