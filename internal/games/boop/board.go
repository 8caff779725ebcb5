package boop

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
)

// Kind is a kitten or a cat.
type Kind string

// The kinds of piece, as events and boards name them.
const (
	Kitten Kind = "kitten"
	Cat    Kind = "cat"
)

// Space is what is on one square. Owner and Kind mean nothing if it is empty.
type Space struct {
	Empty bool      `json:"empty"`
	Owner game.Seat `json:"owner"`
	Kind  Kind      `json:"kind,omitempty" jsonschema:"enum=kitten,enum=cat"`
}

// letter is the space in a position's notation, or a dot if it is empty.
func (s Space) letter() byte {
	switch {
	case s.Empty:
		return '.'
	case s.Kind == Cat:
		return "XO"[s.Owner]
	default:
		return "xo"[s.Owner]
	}
}

// Hand is a seat's pieces off the board.
type Hand struct {
	Kittens int `json:"kittens"`
	Cats    int `json:"cats"`
}

// Row is three of one seat's pieces standing in a line. It counts on that
// seat's turn, if it is still there after the boop.
type Row struct {
	Seat    game.Seat `json:"seat"`
	Cells   []string  `json:"cells"`
	AllCats bool      `json:"all_cats"`
}

// String says what the row will do.
func (r Row) String() string {
	does := "counts"
	if r.AllCats {
		does = "wins"
	}
	return fmt.Sprintf("%s's row %s %s on %[1]s's turn, if it still stands", seatNames[r.Seat], strings.Join(r.Cells, " "), does)
}

// Option is a legal move, taken apart. Options with the same piece and cell
// are a choice of what to take.
type Option struct {
	Move  string `json:"move"`
	Piece Kind   `json:"piece" jsonschema:"enum=kitten,enum=cat"`
	Cell  string `json:"cell"`
	// Take are the cells, after the boop, whose pieces return to hand as cats.
	Take []string `json:"take"`
	// Leaves are the other seat's rows that would stand after it, and so count
	// on that seat's turn.
	Leaves []Row `json:"leaves,omitempty"`
}

// Board is the Board of a game.View. It is the same for every viewer.
type Board struct {
	// Spaces has rank 6 first, each rank from file a.
	Spaces [Size][Size]Space `json:"spaces"`
	// Hands are indexed by seat.
	Hands [2]Hand `json:"hands"`
	// MoveNumber starts at 1 and rises after the second seat moves.
	MoveNumber int `json:"move_number"`
	// Turns have been played so far, of MaxTurns.
	Turns int   `json:"turns"`
	Rows  []Row `json:"rows"`
	// Options are the moves of the seat whose turn it is.
	Options []Option `json:"options"`

	state *state
}

// Position is the board as a search wants it.
func (b Board) Position() Position { return b.state.position }

// EarlierKeys are the keys of the positions before this one, oldest first.
func (b Board) EarlierKeys() []uint64 {
	keys := make([]uint64, b.state.turns)
	for s := b.state.previous; s != nil; s = s.previous {
		keys[s.turns] = s.position.Key()
	}
	return keys
}

// String draws the board, a line a rank, and then the hands.
func (b Board) String() string {
	var text strings.Builder
	for i, rank := range b.Spaces {
		fmt.Fprint(&text, Size-i)
		for _, space := range rank {
			fmt.Fprintf(&text, " %c", space.letter())
		}
		text.WriteByte('\n')
	}
	text.WriteString("  a b c d e f")
	for _, seat := range game.BothSeats() {
		hand := b.Hands[seat]
		fmt.Fprintf(&text, "\n%s holds %s (%c) and %s (%c)", seatNames[seat],
			number(hand.Kittens, Kitten), Space{Owner: seat, Kind: Kitten}.letter(),
			number(hand.Cats, Cat), Space{Owner: seat, Kind: Cat}.letter())
	}
	return text.String()
}

func (s *state) board() Board {
	p := s.position
	board := Board{MoveNumber: s.turns/2 + 1, Turns: s.turns, Rows: []Row{}, state: s}
	if s.turns%2 == 1 && p.Turn() == game.First {
		board.MoveNumber++ // the second seat began
	}
	for rank := range Size {
		for file := range Size {
			board.Spaces[Size-1-rank][file] = p.space(SquareAt(file, rank))
		}
	}
	for _, seat := range game.BothSeats() {
		board.Hands[seat] = p.Hand(seat)
		board.Rows = append(board.Rows, p.rowsOf(seat)...)
	}
	moves := s.legalMoves()
	board.Options = slices.Grow([]Option{}, len(moves))
	for _, m := range moves {
		after := p.place(m)
		option := Option{Move: m.String(), Piece: m.kind(), Cell: m.Square().String(), Take: m.taken(after.Mine).cells()}
		if !m.Wins() && after.Theirs.HasRow() {
			option.Leaves = after.rowsOf(p.Turn().Other())
		}
		board.Options = append(board.Options, option)
	}
	return board
}

func (p Position) rowsOf(seat game.Seat) (rows []Row) {
	for _, row := range p.Pieces(seat).rows() {
		rows = append(rows, Row{Seat: seat, Cells: row.cells(), AllCats: row&^p.Cats == 0})
	}
	return rows
}

func (p Position) space(at Square) Space {
	space := Space{Owner: p.Turn(), Kind: Kitten}
	switch {
	case p.Theirs.Has(at):
		space.Owner = space.Owner.Other()
	case !p.Mine.Has(at):
		return Space{Empty: true}
	}
	if p.Cats.Has(at) {
		space.Kind = Cat
	}
	return space
}

func (m Move) kind() Kind {
	if m.IsCat() {
		return Cat
	}
	return Kitten
}
