package bot

import (
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/boop"
)

func TestTheChosenPolicyKernelMatchesThePortableOne(t *testing.T) {
	rng, policy := game.NewRand(1), make([]int16, moveFeatures)
	for i := range policy {
		policy[i] = int16(rng.IntN(2000) - 1000)
	}
	var room [boop.MaxMoves]boop.Move
	var got, want [boop.MaxMoves]int32
	var p boop.Position
	for range 20_000 {
		moves := p.AppendMoves(room[:0])
		weighMoves(p, policy, moves, &got)
		priorsPortable(p, policy, moves, &want)
		if !slices.Equal(got[:len(moves)], want[:len(moves)]) {
			t.Fatalf("%+v: got %v, want %v", p, got[:len(moves)], want[:len(moves)])
		}
		if p = p.Play(moves[rng.IntN(len(moves))]); p.Won() {
			p = boop.Position{}
		}
	}
}
