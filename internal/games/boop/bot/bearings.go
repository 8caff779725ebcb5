package bot

import (
	"unsafe"

	"parlor/internal/engine/nn"
	"parlor/internal/games/boop"
)

// The policy also has a feature for how each piece on the board bears on each placement.
// A piece's features lie in a row, so that all placements can be weighed at once.
const (
	pieceKinds   = 4
	firstBearing = (countFacts + placements - 1) / placements * placements
	moveFeatures = firstBearing + squares*pieceKinds*placements
)

// bearingRows has the first feature of each piece.
type bearingRows [2 * boop.PiecesEach]nn.Feature

// of fills the rows for a position.
func (rows *bearingRows) of(p boop.Position) []nn.Feature {
	pieces := 0
	for rest := p.Mine | p.Theirs; rest != 0; rest &= rest - 1 {
		at := rest.First() & 63
		kind := nn.Feature(p.Theirs>>at&1 + 2*(p.Cats>>at&1))
		rows[pieces] = firstBearing + (squareBase[at]/states*pieceKinds+kind)*placements
		pieces++
	}
	return rows[:pieces]
}

// bearings are the totals of some rows, four to a word. Each has 1<<15 added, so that no lane borrows from the next.
type bearings [placements / 4]uint64

func (b *bearings) sum(rows []nn.Feature, policy []int16) {
	const signs = 0x8000_8000_8000_8000
	for word := range b {
		b[word] = uint64(1-len(rows)) * signs
	}
	for _, first := range rows {
		row := (*bearings)(unsafe.Pointer((*[placements]int16)(policy[first:])))
		for word := 0; word < len(b); word += 4 {
			sum, weights := (*[4]uint64)(b[word:]), (*[4]uint64)(row[word:])
			sum[0] += weights[0] ^ signs
			sum[1] += weights[1] ^ signs
			sum[2] += weights[2] ^ signs
			sum[3] += weights[3] ^ signs
		}
	}
}

func (b *bearings) on(m boop.Move) int {
	return int((*[placements]uint16)(unsafe.Pointer(b))[m.Placement()]) - 1<<15
}
