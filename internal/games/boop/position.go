package boop

import (
	"math/bits"

	"parlor/internal/game"
)

// PiecesEach is how many pieces a player owns, on the board and in hand.
const PiecesEach = 8

// Position is the board, the hands and the turn, seen from the side to move.
// It is small enough to live in registers, and is compared with ==. Its zero
// value is the start. It knows nothing of draws, which depend on a history.
type Position struct {
	// Mine are the pieces of the side to move, kittens and cats alike.
	Mine, Theirs Bitboard
	// Cats are the cats of both sides.
	Cats Bitboard
	offBoard
}

// offBoard is a struct of its own because the compiler keeps no more than four
// fields in registers.
type offBoard struct {
	MyCatsInHand, TheirCatsInHand uint8
	SecondToMove                  bool
}

// Turn is the seat to move.
func (p Position) Turn() game.Seat {
	if p.SecondToMove {
		return game.Second
	}
	return game.First
}

// Pieces are a seat's kittens and cats on the board.
func (p Position) Pieces(seat game.Seat) Bitboard {
	if seat == p.Turn() {
		return p.Mine
	}
	return p.Theirs
}

// Hand is what a seat has off the board.
func (p Position) Hand(seat game.Seat) Hand {
	cats := int(p.TheirCatsInHand)
	if seat == p.Turn() {
		cats = int(p.MyCatsInHand)
	}
	return Hand{Kittens: PiecesEach - p.Pieces(seat).Count() - cats, Cats: cats}
}

// Won reports whether the player who has just moved has won.
func (p Position) Won() bool { return wins(p.Theirs & p.Cats) }

func wins(cats Bitboard) bool { return cats.HasRow() || cats.Count() == PiecesEach }

// Key is a hash of the whole position, with all 64 bits well mixed.
func (p Position) Key() uint64 {
	rest := uint64(p.MyCatsInHand) | uint64(p.TheirCatsInHand)<<4
	if p.SecondToMove {
		rest |= 1 << 8
	}
	pieces := fold(uint64(p.Mine)^0xa0761d6478bd642f, uint64(p.Theirs)^0xe7037ed1a0b428db)
	// The rest fits in the gutter below rank 1.
	return fold(pieces^0x8ebc6af09c88c6e3, fold(uint64(p.Cats)^rest^0x589965cc75374cc3, 0x9e3779b97f4a7c15))
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// Play returns the position after one of the moves from AppendMoves.
func (p Position) Play(m Move) Position {
	p = p.place(m)
	if m.Removes() {
		taken := m.taken(p.Mine)
		p.Mine &^= taken
		p.Cats &^= taken
		p.MyCatsInHand += uint8(taken.Count())
	}
	return p.Pass()
}

// Pass hands over the turn. The rules have no pass: it is for a search that
// wants to see the opponent's threats.
func (p Position) Pass() Position {
	return Position{p.Theirs, p.Mine, p.Cats, offBoard{p.TheirCatsInHand, p.MyCatsInHand, !p.SecondToMove}}
}

// place puts the move's piece down and boops its neighbours. The turn stays.
func (p Position) place(m Move) Position {
	at, occupied := m.Square(), p.Mine|p.Theirs
	pushed := at.Neighbours() & occupied
	if m.IsCat() {
		p.Cats |= at.Bit()
		p.MyCatsInHand--
	} else {
		pushed &^= p.Cats
	}
	p.Mine |= at.Bit()
	for ; pushed != 0; pushed &= pushed - 1 {
		near := pushed.First()
		far := at.beyond(near)
		path := (near.Bit() | far.Bit()) & ^occupied.all(far)
		p.Mine ^= path & p.Mine.all(near)
		p.Theirs ^= path & p.Theirs.all(near)
		p.Cats ^= path & p.Cats.all(near)
	}
	if fallen := p.Cats &^ Bed; fallen != 0 {
		p.MyCatsInHand += uint8((fallen & p.Mine).Count())
		p.TheirCatsInHand += uint8((fallen & p.Theirs).Count())
	}
	p.Mine, p.Theirs, p.Cats = p.Mine&Bed, p.Theirs&Bed, p.Cats&Bed
	return p
}

// all is every bit if the set has the square and none if not: a test with no
// branch to mispredict.
func (b Bitboard) all(s Square) Bitboard { return -(b >> (s & 63) & 1) }

// AppendMoves adds the legal moves to a buffer, in a fixed order: kittens, then
// cats, each from a1 up. With room for MaxMoves it allocates nothing.
func (p Position) AppendMoves(moves []Move) []Move {
	if p.Won() {
		return moves
	}
	if p.Mine.Count()+int(p.MyCatsInHand) < PiecesEach {
		moves = p.appendPlacements(moves, 0, p.Mine&^p.Cats)
	}
	if p.MyCatsInHand > 0 {
		moves = p.appendPlacements(moves, catMove, p.Mine)
	}
	return moves
}

// appendPlacements adds the moves of one kind of piece, which can push the
// mover's pieces in movable. Only those matter: the opponent's are not examined.
func (p Position) appendPlacements(moves []Move, kind Move, movable Bitboard) []Move {
	occupied := p.Mine | p.Theirs
	eventful := p.mayComplete(movable)
	for empty := Bed &^ occupied; empty != 0; empty &= empty - 1 {
		at := empty.First()
		if m := kind | Move(at); eventful.Has(at) && p.completes(at, movable) {
			moves = p.appendSequels(moves, m)
		} else {
			moves = append(moves, m)
		}
	}
	return moves
}

// completes reports whether a placement leaves the mover with a row, or with every piece on the board.
func (p Position) completes(at Square, movable Bitboard) bool {
	occupied, mine := p.Mine|p.Theirs, p.Mine|at.Bit()
	for pushed := at.Neighbours() & movable; pushed != 0; pushed &= pushed - 1 {
		near := pushed.First()
		far := at.beyond(near)
		mine ^= (near.Bit() | far.Bit()&Bed) & ^occupied.all(far)
	}
	return mine.HasRow() || mine.Count() == PiecesEach
}

// mayComplete is every square of which completes is true, and a few more.
func (p Position) mayComplete(movable Bitboard) Bitboard {
	if p.Mine.Count() == PiecesEach-1 || p.Mine.HasRow() {
		return Bed
	}
	empty := Bed &^ (p.Mine | p.Theirs)
	// A new row has one newcomer, placed or pushed, or else a pushed piece at each end.
	thirds := p.Mine.thirds(1) | p.Mine.thirds(Stride-1) | p.Mine.thirds(Stride) | p.Mine.thirds(Stride+1)
	thirds &= empty
	besideMine := empty & p.Mine.grown()
	squares, once := thirds, Bitboard(0)
	for _, step := range &RowSteps {
		step &= 63
		up, down := (movable&(besideMine>>step))>>step, (movable&(besideMine<<step))<<step
		squares |= up&(thirds>>step>>step) | down&(thirds<<step<<step) | once&(up|down)
		once |= up | down
	}
	return squares
}

// appendSequels adds the ways to finish a placement that leaves the mover with
// a row, or with every piece on the board.
func (p Position) appendSequels(moves []Move, m Move) []Move {
	after := p.place(m)
	mine := after.Mine
	if wins(mine & after.Cats) {
		return append(moves, m.followedBy(victory, 0))
	}
	first := len(moves)
	for direction, step := range RowSteps {
		for centres := mine.rowCentres(step); centres != 0; centres &= centres - 1 {
			moves = append(moves, m.followedBy(chosenRow+sequel(direction), centres.First()))
		}
	}
	if mine.Count() == PiecesEach {
		for ; mine != 0; mine &= mine - 1 {
			moves = append(moves, m.followedBy(chosenPiece, mine.First()))
		}
	}
	if len(moves) == first+1 {
		moves[first] = m.followedBy(onlyRow, 0)
	}
	return moves
}

// Count is the number of sequences of exactly depth legal moves (perft).
func (p Position) Count(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.AppendMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var total uint64
	for _, m := range moves {
		total += p.Play(m).Count(depth - 1)
	}
	return total
}
