//go:build !purego

package bot

import (
	"golang.org/x/sys/cpu"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/games/ataxx"
)

// The kernels' generator, tools/asm/ataxx, goes by the order of the fields of sight and wideScene.

var hasWideVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ

// sight is the sets of cells that windows and gaps are made of.
type sight struct {
	low, high, corners, mine, theirs, empty, myReach, theirReach, gaps ataxx.Cells
}

// update works out every feature afresh, which with wide vectors is quicker than finding those that changed.
func (e *encoder) update(p *ataxx.Position) {
	if !hasWideVectors {
		e.updatePortable(p)
		return
	}
	mine, theirs := p.Mine.Grown(), p.Theirs.Grown()
	s := sight{
		^(p.Theirs | p.Empty), ^(p.Mine | p.Empty), windowCorners,
		p.Mine, p.Theirs, p.Empty, mine.Grown(), theirs.Grown(), (mine | theirs) & p.Empty,
	}
	var slots [nn.MaxSlots]nn.Feature
	featuresAVX512(&s, &windowBase, &gapBase, &slots)
	var m measurement
	m.take(p)
	for i, reading := range &m {
		slot, f := measured(i, reading)
		slots[slot] = f
	}
	e.SetAll(&slots)
}

type wideScene struct {
	mine, theirs, empty, landings, theirClones, theirReach ataxx.Cells
	phase, lead, empties                                   int
	firsts                                                 [10]int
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
		firstLanding, firstTiming, firstExchange, firstShelter, firstSpot, firstFinish, firstDistant, firstSqueeze, firstHole, firstRisk,
	}}
	return append(list, w.moves[:policyAVX512(&wide, &policy[0], &w.moves[0], &w.risks[0])]...)
}

//go:noescape
func featuresAVX512(s *sight, windowBase, gapBase *[64]nn.Feature, slots *[nn.MaxSlots]nn.Feature)

//go:noescape
func policyAVX512(s *wideScene, policy *int16, moves *search.Candidate, risks *int32) int
