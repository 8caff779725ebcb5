package bot

import (
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/games/boop"
)

// The policy compares the position after a move with the one before. Each kind
// of fact is a block of features, indexed by what is named here.
const (
	// A side's menace is none, a row to make, a row of cats with no cat in hand,
	// or a win.
	menaces = 4
	// A change in a count is clipped to two either way.
	changes = 5

	factsOfAMove = 7
	placements   = 128

	winning = 1
	// the piece and its square
	firstPlacement = 2
	// their menace before and after, mine after, cats gained
	firstMenace = firstPlacement + placements
	// the change in each side's kittens and cats on the board
	firstFall = firstMenace + menaces*menaces*menaces*4
	// the change in each side's kittens and cats off the edge
	firstInner = firstFall + changes*changes*changes*changes
	// the piece, cats in hand, cats gained, pieces on the board after
	firstHand = firstInner + changes*changes*changes*changes
	// the piece, my neighbours after, theirs after, my pair ends
	firstCompany = firstHand + 2*counts*4*counts
	// the change in each side's pieces in the centre, and in their pair ends
	firstCentre = firstCompany + 2*counts*counts*4
	countFacts  = firstCentre + changes*changes*changes

	inner  boop.Bitboard = 0x00003c3c3c3c0000
	centre boop.Bitboard = 0x0000001818000000
)

// sideFacts is what the policy measures of one side.
type sideFacts struct {
	kittens, cats, innerKittens, innerCats, central int
	pairEnds, menace, catsOwned                     int
}

func (s *sideFacts) of(pieces, cats, empty boop.Bitboard, catsInHand uint8) {
	kittens := pieces &^ cats
	cats &= pieces
	s.kittens, s.cats, s.central = kittens.Count(), cats.Count(), (pieces & centre).Count()
	s.innerKittens, s.innerCats = (kittens & inner).Count(), (cats & inner).Count()
	s.catsOwned = s.cats + int(catsInHand)
	s.pairEnds = (pairEnds(pieces) & empty).Count()
	s.menace = min(s.pairEnds, 1)
	// A pair that ends on a cat is a row already.
	if s.cats >= 2 && pairEnds(cats)&(empty|cats) != 0 {
		s.menace = 2 + min(int(catsInHand), 1)
	}
}

// sides describes the side to move, then the other.
type sides [2]sideFacts

func (s *sides) of(p boop.Position) {
	empty := boop.Bed &^ (p.Mine | p.Theirs)
	s[0].of(p.Mine, p.Cats, empty, p.MyCatsInHand)
	s[1].of(p.Theirs, p.Cats, empty, p.TheirCatsInHand)
}

func change(before, after int) int { return int(clipped[uint8(after-before)]) }

// clipped is a table because the policy asks it eleven times for each move.
var clipped = func() (table [256]uint8) {
	for difference := range table {
		table[difference] = uint8(min(max(int8(difference), -2), 2) + 2)
	}
	return table
}()

func (s *sides) describe(p boop.Position, m boop.Move, facts *nn.MoveFacts) {
	next := p.Play(m)
	var after sides
	after.of(next)
	me, them, meAfter, themAfter := &s[0], &s[1], &after[1], &after[0]
	piece, gained, near := m.Placement()>>6, meAfter.catsOwned-me.catsOwned, m.Square().Neighbours()
	falls := (change(me.kittens, meAfter.kittens)*changes+change(me.cats, meAfter.cats))*changes + change(them.kittens, themAfter.kittens)
	inward := (change(me.innerKittens, meAfter.innerKittens)*changes+change(me.innerCats, meAfter.innerCats))*changes +
		change(them.innerKittens, themAfter.innerKittens)
	facts[0] = nn.Feature(firstPlacement + m.Placement())
	facts[1] = nn.Feature(firstMenace + ((them.menace*menaces+themAfter.menace)*menaces+meAfter.menace)*4 + gained)
	facts[2] = nn.Feature(firstFall + falls*changes + change(them.cats, themAfter.cats))
	facts[3] = nn.Feature(firstInner + inward*changes + change(them.innerCats, themAfter.innerCats))
	facts[4] = nn.Feature(firstHand + ((piece*counts+int(p.MyCatsInHand))*4+gained)*counts + meAfter.kittens + meAfter.cats)
	facts[5] = nn.Feature(firstCompany + ((piece*counts+(near&next.Theirs).Count())*counts+(near&next.Mine).Count())*4 + min(meAfter.pairEnds, 3))
	facts[6] = nn.Feature(firstCentre + (change(me.central, meAfter.central)*changes+change(them.central, themAfter.central))*changes +
		change(them.pairEnds, themAfter.pairEnds))
}

// appendPortable adds moves with their priors, where there is no faster way.
func appendPortable(list []search.Candidate, p boop.Position, policy []int16, moves []boop.Move) []search.Candidate {
	var before sides
	before.of(p)
	var pieces bearings
	pieces.sum(new(bearingRows).of(p), policy)
	var facts nn.MoveFacts
	for _, m := range moves {
		prior := search.MaxPrior
		if !m.Wins() {
			before.describe(p, m, &facts)
			prior = pieces.on(m)
			for _, fact := range facts[:factsOfAMove] {
				prior += int(policy[fact])
			}
		}
		list = append(list, search.NewCandidate(search.Move(m), prior))
	}
	return list
}

func (pos *position) AppendCandidates(list []search.Candidate) []search.Candidate {
	return appendWeighed(list, pos.now, pos.network.Policy, pos.now.AppendMoves(pos.room[:0]))
}

func (pos *position) Facts(m search.Move) (facts nn.MoveFacts) {
	if boop.Move(m).Wins() {
		return nn.MoveFacts{winning}
	}
	var before sides
	before.of(pos.now)
	before.describe(pos.now, boop.Move(m), &facts)
	for i, row := range new(bearingRows).of(pos.now) {
		facts[factsOfAMove+i] = row + nn.Feature(boop.Move(m).Placement())
	}
	return facts
}
