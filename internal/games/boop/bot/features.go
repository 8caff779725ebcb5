package bot

import (
	"parlor/internal/engine/nn"
	"parlor/internal/games/boop"
)

// The network sees the state of each square and each side's stock.
//
// A square's state has four bits. An empty one has two for each side: none if
// it ends no pair of theirs, 1 if it ends a pair, 2 if it ends a pair of cats.
// For a piece the lowest two are both set, and the others tell owner and kind.
const (
	squares = boop.Size * boop.Size
	states  = 16
	counts  = boop.PiecesEach + 1
	// A stock is a side's cats in hand, cats on the board and kittens on the board.
	stocks = counts * counts * counts

	firstSquare = 1
	firstStock  = firstSquare + squares*states
	features    = firstStock + 2*stocks

	phases = 6
)

var shape = nn.Shape{
	Game: "boop", Features: features, Banks: 3, Phases: phases, Stages: 3,
	Mirror: mirror, Traits: traits, MoveFeatures: moveFeatures,
	FirstStages: 1, FirstMoveFeatures: countFacts,
}

func phase(p boop.Position) int {
	return (p.Cats.Count() + int(p.MyCatsInHand+p.TheirCatsInHand)) / 3
}

// pairEnds are the squares that would make a row of two touching pieces. A
// piece placed there cannot boop them apart, since each blocks the other.
func pairEnds(b boop.Bitboard) boop.Bitboard {
	const up = boop.Stride
	across, left, along, right := b&(b<<1), b&(b<<(up-1)), b&(b<<up), b&(b<<(up+1))
	return across<<1 | across>>2 | left<<(up-1) | left>>(2*up-2) | along<<up | along>>(2*up) | right<<(up+1) | right>>(2*up+2)
}

// featureList has room for a position's features.
type featureList [squares + 2]nn.Feature

// of fills the list for a position.
func (list *featureList) of(p boop.Position) []nn.Feature {
	pieces := p.Mine | p.Theirs
	empty := boop.Bed &^ pieces
	myCats, theirCats := pairEnds(p.Mine&p.Cats)&empty, pairEnds(p.Theirs&p.Cats)&empty
	// Each plane holds one bit of every square's state.
	ones, twos := pieces|pairEnds(p.Mine)&empty&^myCats, pieces|myCats
	fours, eights := p.Theirs|pairEnds(p.Theirs)&empty&^theirCats, p.Cats|theirCats
	list[0], list[1] = firstStock+stock(p), firstStock+stocks+stock(p.Pass())
	listed := 2
	for rest := ones | twos | fours | eights; rest != 0; rest &= rest - 1 {
		at := rest.First() & 63
		list[listed] = squareBase[at] + nn.Feature(ones>>at&1+2*(twos>>at&1)+4*(fours>>at&1)+8*(eights>>at&1))
		listed++
	}
	return list[:listed]
}

func stock(p boop.Position) nn.Feature {
	return nn.Feature((int(p.MyCatsInHand)*counts+(p.Mine&p.Cats).Count())*counts + (p.Mine &^ p.Cats).Count())
}

// squareBase is the first feature of each square.
var squareBase = func() (base [64]nn.Feature) {
	for i := range squares {
		base[boop.SquareAt(i%boop.Size, i/boop.Size)] = nn.Feature(firstSquare + i*states)
	}
	return base
}()

func mirror(f nn.Feature, symmetry int) nn.Feature {
	if f >= firstStock {
		return f
	}
	square, state := int(f-firstSquare)/states, (f-firstSquare)%states
	return squareBase[boop.SquareAt(nn.Turn(square%boop.Size, square/boop.Size, boop.Size, symmetry))] + state
}

// traits are a square's state wherever it is, and a stock's cats owned, cats in
// hand and pieces on the board.
func traits(f nn.Feature) []int {
	if f < firstStock {
		return []int{int(f-firstSquare) % states}
	}
	const sums = 2 * counts
	side, stock := int(f-firstStock)/stocks, int(f-firstStock)%stocks
	inHand, cats, kittens := stock/counts/counts, stock/counts%counts, stock%counts
	first := states + side*3*sums
	return []int{first + inHand + cats, first + sums + inHand, first + 2*sums + cats + kittens}
}
