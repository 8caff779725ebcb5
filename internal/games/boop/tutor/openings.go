package tutor

import (
	"parlor/internal/coach/opening"
	"parlor/internal/game"
	"parlor/internal/games/boop"
)

// Openings are those of Boop.
var Openings = opening.Spec{
	Rules: boop.Rules{},
	Board: func(view game.View) opening.Board { return plain{position(view)} },
	File:  bookFile,
}

func (p plain) After(move string) opening.Board {
	_, after := play(p.Position, move)
	return plain{after}
}
