//go:build !purego

package bot

import (
	"slices"

	"golang.org/x/sys/cpu"

	"parlor/internal/engine/search"
	"parlor/internal/games/boop"
)

var hasVectorCounts = cpu.X86.HasAVX512VL && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VPOPCNTDQ

// scene is what the kernel knows of a position. Its generator, tools/asm/boop, goes by the order of the fields.
type scene struct {
	mine, theirs, cats boop.Bitboard
	myHand, theirHand  int
	before             sides
	firsts             [factsOfAMove]int
	pieces             int
	rows               bearingRows
}

func appendWeighed(list []search.Candidate, p boop.Position, policy []int16, moves []boop.Move) []search.Candidate {
	if !hasVectorCounts || len(moves) == 0 {
		return appendPortable(list, p, policy, moves)
	}
	s := scene{
		mine: p.Mine, theirs: p.Theirs, cats: p.Cats, myHand: int(p.MyCatsInHand), theirHand: int(p.TheirCatsInHand),
		firsts: [...]int{firstPlacement, firstMenace, firstFall, firstInner, firstHand, firstCompany, firstCentre},
	}
	s.before.of(p)
	s.pieces = len(s.rows.of(p))
	// The kernel works in eights, and a move left over from another position could lead it out of the policy.
	padded := moves
	for len(padded)%8 != 0 {
		padded = append(padded, moves[0])
	}
	list = slices.Grow(list, len(padded))
	added := list[len(list) : len(list)+len(padded)]
	priorsAVX512(&s, &policy[0], &padded[0], &added[0], len(padded))
	return list[:len(list)+len(moves)]
}

//go:noescape
func priorsAVX512(s *scene, policy *int16, moves *boop.Move, candidates *search.Candidate, count int)
