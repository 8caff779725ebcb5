// Package ataxxview is Ataxx in a terminal: glossy blobs on a dark grid, and the
// ways to clone and jump them.
package ataxxview

import (
	"fmt"
	"image"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// Kit is Ataxx's.
var Kit = view.Kit{
	Blurb:   "Clone, jump and convert. Take over the grid.",
	Manual:  rules,
	Typing:  "A cell, b6, clones a piece into it. Two cells, a7c5 or a7 c5, move from the first to the second.",
	Example: example,
	Usual:   [2]string{"level:3", "level:3"},
	Faces:   faces,
	Colours: seatColours,
	Lid:     lid,
	Spell:   func(_ game.View, typed string) string { return spell(typed) },
	Print:   printBoard,
	New:     func() view.View { return &boardView{cursor: view.Nowhere} },
}

var seatColours = [2]canvas.Colour{
	canvas.Themed(0xff7a70, 0xc22f2a, canvas.Red),
	canvas.Themed(0x6fe8f5, 0x00707f, canvas.Cyan),
}

const example = "b6 or a7c5"

const rules = `# The aim
Have more pieces than your opponent when the game ends.
# A turn
Clone: add a new piece on an empty cell next to one of yours, in any of the eight directions.
Or jump: move a piece to an empty cell exactly two away, over anything. It leaves its old cell empty.
Either way, every enemy piece that touches the cell where you land becomes yours. Nothing can land on a blocked cell.
With no move you pass, which is done for you.
# The end
The game ends when a side has no pieces, when neither side can move, or after 100 turns in a row without a clone. More pieces win, and equal counts draw.`

func boardOf(now game.View) ataxx.Board { return now.Board.(ataxx.Board) }

var punctuation = strings.NewReplacer("to", "", " ", "", "-", "", ">", "", ",", "")

func spell(typed string) string {
	bare := punctuation.Replace(strings.ToLower(typed))
	if len(bare) == 2 || len(bare) == 4 {
		return bare
	}
	return typed
}

func printBoard(now game.View) string {
	board, seats := boardOf(now), ataxx.Rules{}.Info().Seats
	// A screen reader passes over a dash as if nothing were there.
	return fmt.Sprintf("%s\n%s (x) has %s and %s (o) has %d", strings.ReplaceAll(board.String(), "-", "#"),
		seats[game.First], prose.Count(board.Counts[game.First], "piece"), seats[game.Second], board.Counts[game.Second])
}

var grid = view.Grid{Size: image.Pt(ataxx.Size, ataxx.Size)}
