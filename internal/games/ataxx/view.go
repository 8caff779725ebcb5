package ataxx

import (
	"fmt"
	"strings"

	"parlor/internal/game"
)

// Content is what a cell holds.
type Content string

// The contents of a cell.
const (
	Empty   Content = "empty"
	X       Content = "x"
	O       Content = "o"
	Blocked Content = "blocked"
)

// Board is the picture of a position in a game.View.
type Board struct {
	// Cells has rank 7 first, and file a first in each rank.
	Cells [Size][Size]Content `json:"cells"`
	// Counts are each seat's pieces.
	Counts [2]int `json:"counts"`
	// Quiet counts the turns since the last clone.
	Quiet      int `json:"quiet"`
	MoveNumber int `json:"move_number"`
	// Options are all the ways in which the side to move can move a piece.
	Options []Option `json:"options"`
	// Fill is set when the other side is walled off. It is a clone, and while
	// the mover keeps cloning the other side never moves again.
	Fill string `json:"fill,omitempty"`

	pos Position
}

// Option is a piece and a cell that it can reach. A clone has one for each
// piece that could be its parent.
type Option struct {
	From string `json:"from"`
	To   string `json:"to"`
	Move string `json:"move"`
	Jump bool   `json:"jump"`
}

// Position is the board in the form that search uses.
func (b Board) Position() Position { return b.pos }

// String draws the board in the letters of a position, with dots for empty cells.
func (b Board) String() string {
	letters := map[Content]string{Empty: " .", X: " x", O: " o", Blocked: " -"}
	var text strings.Builder
	for i, rank := range b.Cells {
		fmt.Fprint(&text, Size-i)
		for _, content := range rank {
			text.WriteString(letters[content])
		}
		text.WriteByte('\n')
	}
	return text.String() + "  a b c d e f g"
}

func (s state) View(viewer game.Seat) game.View {
	pieces := s.pos.sides(s.turn)
	return game.View{
		Position: s.fen(),
		Turn:     s.turn,
		Moves:    game.MovesFor(viewer, s),
		Outcome:  s.Outcome(),
		Board: Board{
			Cells:      s.cells(),
			Counts:     [2]int{pieces[0].Count(), pieces[1].Count()},
			Quiet:      int(s.pos.Quiet),
			MoveNumber: s.number,
			Options:    s.options(),
			Fill:       s.fill(),
			pos:        s.pos,
		},
	}
}

func (s state) cells() (cells [Size][Size]Content) {
	pieces := s.pos.sides(s.turn)
	for rest := AllCells; rest != 0; rest = rest.Rest() {
		cell, content := rest.First(), Blocked
		switch {
		case pieces[game.First].Has(cell):
			content = X
		case pieces[game.Second].Has(cell):
			content = O
		case s.pos.Empty.Has(cell):
			content = Empty
		}
		cells[Size-1-cell.Rank()][cell.File()] = content
	}
	return cells
}

func (s state) options() []Option {
	if s.pos.Over() {
		return []Option{}
	}
	count := 0
	for pieces := s.pos.Mine; pieces != 0; pieces = pieces.Rest() {
		count += s.pos.Reach(pieces.First().Set()).Count()
	}
	options := make([]Option, 0, count)
	for pieces := s.pos.Mine; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		for cells := s.pos.Reach(from.Set()); cells != 0; cells = cells.Rest() {
			to := cells.First()
			move := Clone(to)
			if from.Far().Has(to) {
				move = Jump(from, to)
			}
			options = append(options, Option{From: from.String(), To: to.String(), Move: move.String(), Jump: move.Jumps()})
		}
	}
	return options
}

func (s state) fill() string {
	clones := s.pos.Mine.Grown() & s.pos.Empty
	if s.pos.Over() || clones == 0 || s.pos.Reach(s.pos.Theirs) != 0 {
		return ""
	}
	return Clone(clones.First()).String()
}
