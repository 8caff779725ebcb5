//go:build !amd64 || purego

package bot

import (
	"parlor/internal/engine/search"
	"parlor/internal/games/boop"
)

func appendWeighed(list []search.Candidate, p boop.Position, policy []int16, moves []boop.Move) []search.Candidate {
	return appendPortable(list, p, policy, moves)
}
