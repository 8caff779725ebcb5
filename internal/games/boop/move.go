package boop

// Move is a whole turn: a piece, its square, and what follows the boop. Equal
// moves have equal spellings, and no legal move is 0. A move is good only for
// a position that generated it.
type Move uint16

// MaxMoves is more than any position's number of moves.
const MaxMoves = 512

// From its lowest bit, a Move holds the square (6 bits), whether the piece is
// a cat (1), the sequel (3), and the square chosen, or the middle of the row (6).
const (
	squareMask Move = 1<<6 - 1
	catMove    Move = 1 << 6

	sequelShift = 7
	chosenShift = 10
)

// sequel is what follows the boop.
type sequel uint8

const (
	nothing sequel = iota
	victory
	onlyRow
	chosenPiece
	// chosenRow is the first of four, one for each of RowSteps.
	chosenRow
)

// Square is where the piece is placed.
func (m Move) Square() Square { return Square(m & squareMask) }

// IsCat reports whether the piece placed is a cat.
func (m Move) IsCat() bool { return m&catMove != 0 }

// Placement is the piece and its square alone, as a number below 128.
func (m Move) Placement() int { return int(m & (squareMask | catMove)) }

// Wins reports whether the move wins the game.
func (m Move) Wins() bool { return m.sequel() == victory }

// Removes reports whether the move takes a row or a single piece to the hand.
func (m Move) Removes() bool { return m.sequel() >= onlyRow }

func (m Move) sequel() sequel { return sequel(m >> sequelShift & 7) }

func (m Move) followedBy(s sequel, chosen Square) Move {
	return m | Move(s)<<sequelShift | Move(chosen)<<chosenShift
}

// chosen are the squares that the move names after its colon, if any.
func (m Move) chosen() Bitboard {
	centre := Square(m >> chosenShift).Bit()
	switch s := m.sequel(); {
	case s < chosenPiece:
		return 0
	case s == chosenPiece:
		return centre
	default:
		return rowAround(centre, RowSteps[(s-chosenRow)&3])
	}
}

// taken are the squares that the move empties, given the mover's pieces after
// the boop.
func (m Move) taken(mine Bitboard) Bitboard {
	if m.sequel() == onlyRow {
		return mine.inRows()
	}
	return m.chosen()
}
