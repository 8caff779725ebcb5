package boop

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// The kinds of event. Seat is always the owner of the pieces, and Piece is
// their Kind. A move is Placed, then one event for each neighbour, all at
// once, and then Graduated or Won if either follows.
const (
	// Placed is a piece put down on To.
	Placed = "placed"
	// Booped is a piece pushed From one square To the next.
	Booped = "booped"
	// Fell is a piece pushed off the bed From a square. Cells[0] is the booper's.
	Fell = "fell"
	// Stood is a cat on From that will not budge for the kitten on Cells[0].
	Stood = "stood"
	// Blocked is a piece on From with another behind it. Cells[0] is the booper's.
	Blocked = "blocked"
	// Graduated is the pieces on Cells going to hand as cats. Count of them were
	// kittens, and Piece is a kitten unless Count is 0.
	Graduated = "graduated"
	// Won is the cats on Cells winning the game.
	Won = "won"
)

func eventKinds() []game.EventKind {
	pieces := []string{string(Kitten), string(Cat)}
	return []game.EventKind{
		{Kind: Placed, Always: game.To, Pieces: pieces},
		{Kind: Booped, Always: game.From | game.To, Pieces: pieces},
		{Kind: Fell, Always: game.From | game.Cells, Pieces: pieces},
		{Kind: Stood, Always: game.From | game.Cells, Pieces: pieces},
		{Kind: Blocked, Always: game.From | game.Cells, Pieces: pieces},
		{Kind: Graduated, Always: game.Cells, Sometimes: game.Count, Pieces: pieces},
		{Kind: Won, Always: game.Cells, Pieces: pieces},
	}
}

// events says what a legal move does.
func (p Position) events(m Move) []game.Event {
	at, mover, occupied := m.Square(), p.Turn(), p.Mine|p.Theirs
	events := []game.Event{{Kind: Placed, Seat: mover, Piece: string(m.kind()), To: at.String()}}
	for touched := at.Neighbours() & occupied; touched != 0; touched &= touched - 1 {
		near := touched.First()
		space, far := p.space(near), at.beyond(near)
		event := game.Event{Seat: space.Owner, Piece: string(space.Kind), From: near.String(), Cells: []string{at.String()}}
		switch {
		case space.Kind == Cat && !m.IsCat():
			event.Kind = Stood
		case occupied.Has(far):
			event.Kind = Blocked
		case !Bed.Has(far):
			event.Kind = Fell
		default:
			event.Kind, event.To, event.Cells = Booped, far.String(), nil
		}
		events = append(events, event)
	}
	switch after := p.place(m); {
	case m.Wins():
		cats := after.Mine & after.Cats
		if cats.HasRow() {
			cats = cats.inRows()
		}
		events = append(events, game.Event{Kind: Won, Seat: mover, Piece: string(Cat), Cells: cats.cells()})
	case m.Removes():
		taken := m.taken(after.Mine)
		kittens, kind := (taken &^ after.Cats).Count(), Kitten
		if kittens == 0 {
			kind = Cat
		}
		events = append(events, game.Event{Kind: Graduated, Seat: mover, Piece: string(kind), Cells: taken.cells(), Count: kittens})
	}
	return events
}

// narrate puts a move's events, and any end of the game, into words.
func narrate(events []game.Event, outcome *game.Outcome) string {
	placed := events[0]
	text := fmt.Sprintf("%s places a %s on %s", seatNames[placed.Seat], placed.Piece, placed.To)
	var boops []string
	var sequel string
	for _, e := range events[1:] {
		piece := fmt.Sprintf("%s's %s", seatNames[e.Seat], e.Piece)
		switch e.Kind {
		case Booped:
			boops = append(boops, fmt.Sprintf("%s from %s to %s", piece, e.From, e.To))
		case Fell:
			boops = append(boops, fmt.Sprintf("%s on %s off the bed", piece, e.From))
		case Graduated:
			sequel = " " + narrateGraduation(e)
		}
	}
	if len(boops) > 0 {
		text += ", booping " + prose.List(boops, "and")
	}
	text += "." + sequel
	switch {
	case outcome == nil:
		return text
	case outcome.Winner == nil:
		return fmt.Sprintf("%s The game is drawn: %s.", text, outcome.Reason)
	default:
		return fmt.Sprintf("%s %s wins with %s.", text, seatNames[*outcome.Winner], outcome.Reason)
	}
}

func narrateGraduation(e game.Event) string {
	cells := prose.List(e.Cells, "and")
	switch {
	case e.Count == 0:
		return fmt.Sprintf("The cat on %s returns to hand.", cells)
	case len(e.Cells) == 1:
		return fmt.Sprintf("The kitten on %s returns to hand as a cat.", cells)
	default:
		return fmt.Sprintf("The row on %s returns to hand, raising %s.", cells, number(e.Count, Cat))
	}
}

func number(n int, kind Kind) string { return prose.Count(n, string(kind)) }
