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
	var p boop.Position
	for range 20_000 {
		moves := p.AppendMoves(room[:0])
		if got, want := appendWeighed(nil, p, policy, moves), appendPortable(nil, p, policy, moves); !slices.Equal(got, want) {
			t.Fatalf("%+v: got %v, want %v", p, got, want)
		}
		if p = p.Play(moves[rng.IntN(len(moves))]); p.Won() {
			p = boop.Position{}
		}
	}
}
