package ataxx

import "math/bits"

// Size is the number of files, and of ranks.
const Size = 7

// Cell is a place on the board: eight times its rank plus its file, from 0.
// The unused eighth file keeps shifted sets from wrapping round the edge.
type Cell uint8

// CellAt is the cell on a file and a rank, each counted from 0.
func CellAt(file, rank int) Cell { return Cell(rank*8 + file) }

// File counts from 0 for a.
func (c Cell) File() int { return int(c % 8) }

// Rank counts from 0 for rank 1.
func (c Cell) Rank() int { return int(c / 8) }

// Set holds the cell alone.
func (c Cell) Set() Cells { return 1 << (c & 63) }

// Near is the cells one step away: those that a piece here clones to.
func (c Cell) Near() Cells { return near[c&63] }

// Far is the cells two steps away: those that a piece here jumps to.
func (c Cell) Far() Cells { return far[c&63] }

func (c Cell) String() string { return spelling(c, c)[:2] }

// Cells is a set of cells, one to a bit.
type Cells uint64

// AllCells is the whole board.
const AllCells Cells = 0x007f7f7f7f7f7f7f

// Count is the size of the set.
func (s Cells) Count() int { return bits.OnesCount64(uint64(s)) }

// Has reports whether the cell is in the set.
func (s Cells) Has(c Cell) bool { return s&c.Set() != 0 }

// First is the lowest cell of a set that is not empty.
func (s Cells) First() Cell { return Cell(bits.TrailingZeros64(uint64(s))) }

// Rest is the set without its first cell.
func (s Cells) Rest() Cells { return s & (s - 1) }

// Grown is the set with every cell that touches it.
func (s Cells) Grown() Cells {
	s |= s<<1 | s>>1
	return (s | s<<8 | s>>8) & AllCells
}

var near, far = rings()

func rings() (near, far [64]Cells) {
	for rest := AllCells; rest != 0; rest = rest.Rest() {
		cell := rest.First()
		block := cell.Set().Grown()
		near[cell], far[cell] = block&^cell.Set(), block.Grown()&^block
	}
	return near, far
}
