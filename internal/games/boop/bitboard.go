package boop

import "math/bits"

// Size is the number of files, and of ranks.
const Size = 6

// Stride is the distance between two ranks of a Bitboard. The board sits in
// the middle of an 8 x 8 grid, so a piece booped off any edge lands in a
// gutter, and no shift wraps round.
const Stride = Size + 2

// Bitboard is a set of squares.
type Bitboard uint64

// Bed is every square of the board.
const Bed Bitboard = 0x007e7e7e7e7e7e00

// Square is the number of a Bitboard's bit: a1 is 9, b1 is 10 and f6 is 54.
type Square uint8

// SquareAt is the square on a file and a rank, each counted from 0.
func SquareAt(file, rank int) Square { return Square((rank+1)*Stride + file + 1) }

// File counts from 0 for file a.
func (s Square) File() int { return int(s)%Stride - 1 }

// Rank counts from 0 for rank 1.
func (s Square) Rank() int { return int(s)/Stride - 1 }

// Bit is the set of this square alone.
func (s Square) Bit() Bitboard { return 1 << (s & 63) }

func (s Square) String() string { return string([]byte{byte('a' + s.File()), byte('1' + s.Rank())}) }

// Neighbours are the up to eight squares that touch this one.
func (s Square) Neighbours() Bitboard { return neighbours[s&63] }

var neighbours = func() (table [64]Bitboard) {
	for b := Bed; b != 0; b &= b - 1 {
		centre := b.First().Bit()
		table[b.First()] = centre.grown() & Bed &^ centre
	}
	return table
}()

// beyond is where a piece on near goes when it is booped from s.
func (s Square) beyond(near Square) Square { return 2*near - s }

// Count is the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First is the lowest square of a set that is not empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// RowSteps are the distances between a row's squares: along a rank, one
// diagonal, a file and the other diagonal.
var RowSteps = [4]uint8{1, Stride - 1, Stride, Stride + 1}

// rowCentres are the middle squares of the set's rows in one direction.
func (b Bitboard) rowCentres(step uint8) Bitboard { return b & (b << (step & 63)) & (b >> (step & 63)) }

// HasRow reports whether the set holds three squares in a row.
func (b Bitboard) HasRow() bool {
	return b&(b<<1&(b>>1)|b<<7&(b>>7)|b<<8&(b>>8)|b<<9&(b>>9)) != 0
}

// thirds are the squares that would make a row with two of the set, in one direction.
func (b Bitboard) thirds(step uint8) Bitboard {
	up, down := b<<step, b>>step
	return up&(down|up<<step) | down&(down>>step)
}

// grown is the set with every square that touches it, the gutter's too.
func (b Bitboard) grown() Bitboard {
	b |= b<<1 | b>>1
	return b | b<<Stride | b>>Stride
}

// rowAround is the row with the given middle squares.
func rowAround(centres Bitboard, step uint8) Bitboard {
	return centres | centres<<(step&63) | centres>>(step&63)
}

// inRows are the set's squares that belong to any row.
func (b Bitboard) inRows() Bitboard {
	var all Bitboard
	for _, step := range RowSteps {
		all |= rowAround(b.rowCentres(step), step)
	}
	return all
}

// rows lists the set's rows.
func (b Bitboard) rows() []Bitboard {
	var rows []Bitboard
	for _, step := range RowSteps {
		for centres := b.rowCentres(step); centres != 0; centres &= centres - 1 {
			rows = append(rows, rowAround(centres.First().Bit(), step))
		}
	}
	return rows
}

// cells names the set's squares, by file and then by rank.
func (b Bitboard) cells() []string {
	names := make([]string, 0, b.Count())
	for file := 0; file < Size && len(names) < cap(names); file++ {
		for rank := range Size {
			if s := SquareAt(file, rank); b.Has(s) {
				names = append(names, s.String())
			}
		}
	}
	return names
}
