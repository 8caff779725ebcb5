package tutor

import (
	"parlor/internal/coach/opening"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

// Openings are those of Ataxx.
var Openings = opening.Spec{
	Rules: ataxx.Rules{},
	Board: func(view game.View) opening.Board { return plain{position(view)} },
	File:  bookFile,
}

func (p plain) After(move string) opening.Board {
	_, after := play(p.Position, move)
	return plain{after}
}
