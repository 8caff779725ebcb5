package ataxx

import (
	"strings"
	"testing"

	"parlor/internal/game"
)

func TestOtherProgramsPositions(t *testing.T) {
	for fen, want := range map[string]string{
		"b5w/7/7/7/7/7/w5b b 0 1":             OpenBoard,
		"B5W/7/7/7/7/7/W5B W":                 "x5o/7/7/7/7/7/o5x o 0 1",
		"x5o/7/7/7/7/7/o5x w":                 "x5o/7/7/7/7/7/o5x o 0 1",
		"P5p/7/7/7/7/7/p5P w 0 1":             OpenBoard,
		"P5p/7/7/3*3/7/7/p5P[PPpp] b - - 3 9": "x5o/7/7/3-3/7/7/o5x o 3 9",
	} {
		if got := start(t, fen, false).View(game.Spectator).Position; got != want {
			t.Errorf("%s is read as %s, want %s", fen, got, want)
		}
	}
}

func TestFairyStockfishMoves(t *testing.T) {
	const three, stuck = "x1x3o/7/7/7/x6/7/7 x", "xoo4/ooo4/ooo4/7/7/7/7 x"
	for _, c := range []struct{ fen, move, want string }{
		{three, "P@b6", "b6"},
		{three, "Pe6", "c7e6"},
		{three, "Pca5", "c7a5"},
		{three, "P3a5", "a3a5"},
		{three, "Pa7a5", "a7a5"},
		{stuck, "Pa7", "0000"},
		{stuck, "a7a7", "0000"},
		{three, "Paa5", "play a3a5 or a7a5"},
		{three, "Pg1", "no such piece"},
		{three, "P@e6", "play c7e6"},
		{three, "a7a7", "not a move"},
	} {
		_, step, err := start(t, c.fen, false).Play(c.move)
		if step.Move != c.want && (err == nil || len(c.want) <= len("a7a5") || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got %q, %v; want %s", c.move, step.Move, err, c.want)
		}
	}
}
