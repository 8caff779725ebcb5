//go:build !purego

package bot

import (
	"golang.org/x/sys/cpu"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/games/ataxx"
)

var hasWideVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ

func listPatterns(s *sight, list *featureList) int {
	if !hasWideVectors {
		return listPatternsPortable(s, list)
	}
	return featuresAVX512(s, &windowBase, &gapBase, list)
}

// wideScene is what the policy's kernel knows. Its generator, tools/asm/ataxx, goes by the order of the fields.
type wideScene struct {
	mine, theirs, empty, landings, theirClones, theirReach ataxx.Cells
	phase, lead, empties                                   int
	firsts                                                 [12]int
}

// weigher is the policy kernel's room, which it overruns by up to a vector.
type weigher struct {
	moves [ataxx.MaxMoves + 16]search.Candidate
	risks [ataxx.MaxMoves + 16]int32
}

func (w *weigher) append(list []search.Candidate, p *ataxx.Position, reach ataxx.Cells, policy []int16) []search.Candidate {
	if !hasWideVectors {
		return appendPortable(list, p, reach, policy)
	}
	s := sceneOf(p)
	wide := wideScene{p.Mine, p.Theirs, p.Empty, reach, s.theirClones, s.theirReach, s.phase, s.lead, s.empties, [...]int{
		firstLanding, firstTiming, firstExchange, firstShelter, firstSpot, firstFinish, firstDistant, firstSqueeze, firstRoom,
		firstHole, firstRisk, firstHoleRoom,
	}}
	return append(list, w.moves[:policyAVX512(&wide, &policy[0], &w.moves[0], &w.risks[0])]...)
}

//go:noescape
func featuresAVX512(s *sight, windowBase, gapBase *[64]nn.Feature, list *featureList) int

//go:noescape
func policyAVX512(s *wideScene, policy *int16, moves *search.Candidate, risks *int32) int
