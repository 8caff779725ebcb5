//go:build !purego

package bot

import (
	"golang.org/x/sys/cpu"

	"parlor/internal/games/boop"
)

var hasVectorCounts = cpu.X86.HasAVX512F && cpu.X86.HasAVX512VPOPCNTDQ

// scene is what the kernel knows of a position. Its generator, tools/asm/boop, goes by the order of the fields.
type scene struct {
	mine, theirs, cats boop.Bitboard
	myHand, theirHand  int
	before             sides
	firsts             [factsOfAMove]int
}

func weighMoves(p boop.Position, policy []int16, moves []boop.Move, priors *[boop.MaxMoves]int32) {
	if !hasVectorCounts || len(moves) == 0 {
		priorsPortable(p, policy, moves, priors)
		return
	}
	s := scene{
		mine: p.Mine, theirs: p.Theirs, cats: p.Cats, myHand: int(p.MyCatsInHand), theirHand: int(p.TheirCatsInHand),
		firsts: [...]int{firstPlacement, firstMenace, firstFall, firstInner, firstHand, firstCompany, firstCentre},
	}
	s.before.of(p)
	// The kernel works in eights, and a move left over from another position could lead it out of the policy.
	for padded := moves; len(padded)%8 != 0; {
		padded = append(padded, moves[0])
	}
	priorsAVX512(&s, &policy[0], &moves[0], priors, len(moves))
	for i, m := range moves {
		if m.Wins() || m.Removes() {
			priors[i] = s.before.prior(p, m, policy)
		}
	}
}

//go:noescape
func priorsAVX512(s *scene, policy *int16, moves *boop.Move, priors *[boop.MaxMoves]int32, count int)
