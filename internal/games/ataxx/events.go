package ataxx

import (
	"fmt"

	"parlor/internal/game"
)

// eventKinds are all that can happen. A move is "cloned" or "jumped", and then
// "converted" for each piece taken, clockwise from the top: From is the new
// piece, To the one taken, and Seat its new owner.
func eventKinds() []game.EventKind {
	return []game.EventKind{
		{Kind: "cloned", Always: game.From | game.To},
		{Kind: "jumped", Always: game.From | game.To},
		{Kind: "converted", Always: game.From | game.To},
		{Kind: "passed"},
	}
}

// clockwise are the steps to a cell's neighbours, from the top.
var clockwise = [8]int{8, 9, 1, -7, -8, -9, -1, 7}

// step tells what a legal move does. from is the piece that the player named,
// or the destination if they named none.
func (s state) step(move Move, from Cell) game.Step {
	mover := seatNames[s.turn]
	if move == Pass {
		return game.OpenStep(passText, mover+" has no move and passes.", []game.Event{{Kind: "passed", Seat: s.turn}})
	}
	to := move.To()
	if from == to {
		from = s.parent(to)
	}
	kind, text := "cloned", fmt.Sprintf("%s clones to %s", mover, to)
	if move.Jumps() {
		kind, text = "jumped", fmt.Sprintf("%s jumps from %s to %s", mover, from, to)
	}
	events := []game.Event{{Kind: kind, Seat: s.turn, From: from.String(), To: to.String()}}
	converted := to.Near() & s.pos.Theirs
	for _, way := range clockwise {
		if cell := Cell(int(to) + way); converted.Has(cell) {
			events = append(events, game.Event{Kind: "converted", Seat: s.turn, From: to.String(), To: cell.String()})
		}
	}
	switch count := converted.Count(); count {
	case 0:
	case 1:
		text += " and converts 1 piece"
	default:
		text += fmt.Sprintf(" and converts %d pieces", count)
	}
	return game.OpenStep(move.String(), text+".", events)
}

// parent picks the piece that a clone comes from: a straight neighbour if
// there is one, since it is the nearest.
func (s state) parent(to Cell) Cell {
	parents, cell := to.Near()&s.pos.Mine, to.Set()
	if straight := parents & (cell<<1 | cell>>1 | cell<<8 | cell>>8); straight != 0 {
		return straight.First()
	}
	return parents.First()
}
