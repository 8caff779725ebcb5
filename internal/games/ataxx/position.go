package ataxx

import "parlor/internal/game"

// QuietLimit is the number of turns without a clone that ends a game.
const QuietLimit = 100

// Position is the compact form of a game that search uses. Nothing that it
// does allocates, and it trusts its caller to play legal moves.
type Position struct {
	// Mine are the pieces of the side to move.
	Mine, Theirs Cells
	Empty        Cells
	// Quiet counts the turns since the last clone.
	Quiet uint8
	// Tournament makes the quiet limit a draw, whatever the count of pieces.
	Tournament bool
}

// Move is a clone, a jump or a pass. The zero Move is none of them.
type Move uint16

const (
	// Pass is the move of a side that has no other.
	Pass Move = 1 << 15
	// placed tells a clone to a1 from the zero Move.
	placed Move = 1 << 14
)

// MaxMoves is more than any position has.
const MaxMoves = 256

// Clone adds a piece.
func Clone(to Cell) Move { return Jump(to, to) }

// Jump moves a piece.
func Jump(from, to Cell) Move { return placed | Move(from)<<6 | Move(to) }

// To is where the move ends.
func (m Move) To() Cell { return Cell(m & 63) }

// From is the cell that a jump leaves. For a clone it equals To.
func (m Move) From() Cell { return Cell(m >> 6 & 63) }

// Jumps reports whether the move is a jump.
func (m Move) Jumps() bool { return m.From() != m.To() }

// Blocked is the cells that are out of the game.
func (p *Position) Blocked() Cells { return AllCells &^ (p.Mine | p.Theirs | p.Empty) }

// Lead is how many more pieces the side to move has.
func (p *Position) Lead() int { return p.Mine.Count() - p.Theirs.Count() }

// Reach is the empty cells that the pieces can move to.
func (p *Position) Reach(pieces Cells) Cells { return pieces.Grown().Grown() & p.Empty }

// playedOut reports whether a side has no pieces or neither can move.
func (p *Position) playedOut() bool {
	return p.Mine == 0 || p.Theirs == 0 || p.Reach(p.Mine|p.Theirs) == 0
}

// Over reports whether the game has ended.
func (p *Position) Over() bool { return p.Quiet >= QuietLimit || p.playedOut() }

// Margin is positive if the side to move has won a finished game, negative if
// it has lost, and zero for a draw.
func (p *Position) Margin() int {
	if p.Tournament && !p.playedOut() {
		return 0
	}
	return p.Lead()
}

// AppendMoves adds the legal moves to a list: the clones, then the jumps.
func (p *Position) AppendMoves(moves []Move) []Move {
	if p.Over() {
		return moves
	}
	if p.Reach(p.Mine) == 0 {
		return append(moves, Pass)
	}
	for to := p.Mine.Grown() & p.Empty; to != 0; to = to.Rest() {
		moves = append(moves, Clone(to.First()))
	}
	for from := p.Mine; from != 0; from = from.Rest() {
		for to := from.First().Far() & p.Empty; to != 0; to = to.Rest() {
			moves = append(moves, Jump(from.First(), to.First()))
		}
	}
	return moves
}

// Play makes a legal move, after which the sides have changed places.
func (p *Position) Play(m Move) {
	p.Quiet++
	if m == Pass {
		p.Mine, p.Theirs = p.Theirs, p.Mine
		return
	}
	if !m.Jumps() {
		p.Quiet = 0
	}
	converted := m.To().Near() & p.Theirs
	moved := m.From().Set() | m.To().Set()
	p.Mine, p.Theirs = p.Theirs^converted, p.Mine^moved^converted
	p.Empty ^= moved
}

// sides are the pieces of each seat, given whose turn it is.
func (p *Position) sides(turn game.Seat) (pieces [2]Cells) {
	pieces[turn], pieces[turn.Other()] = p.Mine, p.Theirs
	return pieces
}
