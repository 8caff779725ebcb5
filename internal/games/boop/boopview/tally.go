package boopview

import (
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

func (q *quiltView) Stage(s view.Scene) string {
	return fmt.Sprintf("Move %d", boardOf(s.View).MoveNumber)
}

func (q *quiltView) Tally(s view.Scene, seat game.Seat, width int) []canvas.Line {
	hand := boardOf(s.View).Hands[seat]
	if q.choice != nil {
		hand = handAfter(hand, seat, s.Previews[q.choice.chosen().Move])
	}
	line := func(kind boop.Kind, count int, pip string) canvas.Line {
		pointer, style := "  ", canvas.Plain
		if s.Mine && s.Turn == seat && q.held() == kind {
			pointer, style = "▸ ", canvas.Strong
		} else if count == 0 {
			style = canvas.Muted
		}
		line := canvas.Say(pointer, canvas.Accent).And(fmt.Sprintf("%-10s", prose.Count(count, string(kind))), style)
		if width >= line.Width()+2*boop.PiecesEach-1 {
			line = line.And(strings.Repeat(pip+" ", count), canvas.Style{Fg: seatColours[seat]})
		}
		if s.Mine && s.Turn == seat && q.held() != kind {
			line = line.Tapping("tab")
		}
		return line
	}
	return []canvas.Line{line(boop.Kitten, hand.Kittens, "●"), line(boop.Cat, hand.Cats, "▲")}
}

// handAfter is a seat's hand once a piece is down and others have fallen off.
func handAfter(hand boop.Hand, seat game.Seat, events []game.Event) boop.Hand {
	for _, event := range events {
		change := map[string]int{boop.Placed: -1, boop.Fell: 1}[event.Kind]
		switch {
		case event.Seat != seat:
		case event.Piece == string(boop.Cat):
			hand.Cats += change
		default:
			hand.Kittens += change
		}
	}
	return hand
}
