package view

import "parlor/internal/tui/canvas"

// The size of a portrait, in characters. Each holds two pixels, one above the other.
const (
	FaceWidth  = 10
	FaceHeight = 4
)

// Face is one of the computer's characters.
type Face struct {
	// Portrait is for canvas.Paint. It may be nil.
	Portrait []string
	Colours  canvas.Palette
	// Small is a few characters, for where a portrait has no room or no colour.
	Small string
	// Grade says how hard it is to beat, where its player's title does not: "Easy".
	Grade string
}
