package ataxx

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

func TestConformance(t *testing.T) {
	const walled = "x-3-o/2-1-2/-5-/3-3/-5-/2-1-2/o-3-x"
	gametest.Run(t, Game(),
		game.Setup{},
		game.Setup{Layout: game.Layout{Name: "Walled", Data: walled + " x 0 1"}},
		game.Setup{Position: walled + " o 96 50", Tournament: true},
	)
	gametest.Playthrough(t, Rules{}, game.Setup{Position: "-------/-------/--x1o--/--3--/--o1x--/-------/------- x 94 9"}, "testdata/playthrough.txt")
}
