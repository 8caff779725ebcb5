//go:build !amd64 || purego

package bot

import "parlor/internal/games/boop"

func weighMoves(p boop.Position, policy []int16, moves []boop.Move, priors *[boop.MaxMoves]int32) {
	priorsPortable(p, policy, moves, priors)
}
