package bot

import (
	"math/rand/v2"

	"parlor/internal/engine/nn"
	"parlor/internal/games/ataxx"
)

func (pos *position) StartAtRandom(rng *rand.Rand) { pos.start(pos.drawBoard(rng)) }

func openBoard(*rand.Rand) ataxx.Position {
	const last = ataxx.Size - 1
	mine := ataxx.CellAt(0, last).Set() | ataxx.CellAt(last, 0).Set()
	theirs := turned(mine, 1)
	return ataxx.Position{Mine: mine, Theirs: theirs, Empty: ataxx.AllCells &^ (mine | theirs), Tournament: true}
}

// blockedBoard is a layout like those that people draw: mostly symmetric, and mostly starting in the corners.
func blockedBoard(rng *rand.Rand) ataxx.Position {
	p := openBoard(rng)
	if rng.IntN(3) == 0 {
		p.Mine = scatter(rng, 1+rng.IntN(4))
		p.Theirs = turned(p.Mine, 1+rng.IntN(3)) &^ p.Mine
	}
	p.Empty = ataxx.AllCells &^ (p.Mine | p.Theirs | drawWalls(rng))
	return p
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
