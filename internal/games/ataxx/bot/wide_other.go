//go:build !amd64 || purego

package bot

import (
	"parlor/internal/engine/search"
	"parlor/internal/games/ataxx"
)

func listPatterns(s *sight, list *featureList) int { return listPatternsPortable(s, list) }

type weigher struct{}

func (weigher) append(list []search.Candidate, p *ataxx.Position, reach ataxx.Cells, policy []int16) []search.Candidate {
	return appendPortable(list, p, reach, policy)
}
