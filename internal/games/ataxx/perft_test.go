package ataxx

import (
	"testing"

	"parlor/internal/game"
)

func TestPerftOfTheOpenBoard(t *testing.T) {
	for depth, want := range []uint64{1, 16, 256, 6460, 155888, 4752668} {
		if got := start(t, "", true).Count(depth); got != want {
			t.Errorf("perft %d = %d, want %d", depth, got, want)
		}
	}
}

func countByPlaying(pos Position, depth int) (total uint64) {
	if depth == 0 {
		return 1
	}
	var room [MaxMoves]Move
	for _, move := range pos.AppendMoves(room[:0]) {
		next := pos
		next.Play(move)
		total += countByPlaying(next, depth-1)
	}
	return total
}

func TestPerftAgreesWithPlayingEveryMove(t *testing.T) {
	rng := game.NewRand(1)
	for range 400 {
		sparse := func() Cells { return AllCells & Cells(rng.Uint64()) & Cells(rng.Uint64()) & Cells(rng.Uint64()) }
		pos := Position{Empty: sparse(), Quiet: uint8(96 + rng.IntN(5))}
		pos.Mine = sparse() &^ pos.Empty
		pos.Theirs = sparse() &^ (pos.Empty | pos.Mine)
		s := state{pos: pos}
		if got, want := s.Count(4), countByPlaying(pos, 4); got != want {
			t.Fatalf("perft 4 of %s = %d, want %d", s.fen(), got, want)
		}
	}
}

func BenchmarkPerft7(b *testing.B) {
	s := start(b, "", true)
	for b.Loop() {
		if got := s.Count(7); got != 5_023_479_496 {
			b.Fatalf("perft 7 = %d", got)
		}
	}
}

func BenchmarkMakeAndGenerateMoves(b *testing.B) {
	pos := start(b, "", true).pos
	b.ReportAllocs()
	for b.Loop() {
		countByPlaying(pos, 3)
	}
}
