package bot

import (
	"math/bits"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/games/ataxx"
)

// The policy sees how a move lands and, for a jump, the hole that it leaves.
// Each kind of fact is a block of features, indexed by the counts named here.
const (
	// neighbours is how many values a count of a cell's neighbours can take.
	neighbours = 9
	// A threat to a cell is none, a jump or a clone.
	threats = 3
	// spots tell cells apart by how far they are from two edges.
	spots = 16
	// leads are a lead of up to ten either way.
	leads = 21

	// A landing's fact is two features: a clone's, and then a jump's.

	// pieces converted, my neighbours, empty neighbours, threat after
	firstLanding = 1
	// pieces converted, phase, whether a clone could go there
	firstTiming = firstLanding + neighbours*neighbours*neighbours*threats
	// pieces converted, most pieces lost in reply beside the landing, and elsewhere
	firstExchange = firstTiming + neighbours*phases*2
	// pieces made safe, pieces left exposed
	firstShelter = firstExchange + neighbours*neighbours*neighbours
	// phase, spot
	firstSpot = firstShelter + neighbours*(neighbours+1)
	// empty cells, the lead after the worst reply
	firstFinish = firstSpot + phases*spots
	// their pieces two steps away, and mine
	firstDistant = firstFinish + neighbours*leads
	// phase, the cells that the opponent can no longer clone to, and reach
	firstSqueeze = firstDistant + neighbours*neighbours
	landingFacts = firstSqueeze + phases*neighbours*neighbours

	// my neighbours, threat, empty neighbours, their neighbours
	firstHole = 2 * landingFacts
	// my neighbours, threat, the worst reply without the hole, pieces converted
	firstRisk = firstHole + neighbours*threats*neighbours*neighbours

	// the room of the landing, which is again two features, and of the hole
	rooms         = 8 * ataxx.Size << 8
	firstRoom     = (firstRisk + neighbours*threats*neighbours*neighbours) / 2
	firstHoleRoom = 2 * (firstRoom + rooms)
	moveFeatures  = firstHoleRoom + rooms
)

var spotOf = func() (table [64]uint8) {
	const last = ataxx.Size - 1
	for rest := ataxx.AllCells; rest != 0; rest = rest.Rest() {
		cell := rest.First()
		across, up := min(cell.File(), last-cell.File()), min(cell.Rank(), last-cell.Rank())
		table[cell] = uint8(4*min(across, up) + max(across, up))
	}
	return table
}()

// scene is what all the landings in a position have in common.
type scene struct {
	*ataxx.Position
	phase, lead, empties int
	// theirClones and theirReach are the empty cells that the opponent can move to.
	theirClones, theirReach ataxx.Cells
}

func sceneOf(p *ataxx.Position) scene {
	return scene{p, phase(p), p.Lead(), min(p.Empty.Count(), neighbours-1), p.Theirs.Grown() & p.Empty, p.Reach(p.Theirs)}
}

// landing is what becomes of the position when a piece arrives on a cell.
type landing struct {
	mine, theirs ataxx.Cells
	// theirClones and theirReach are where the opponent could then move.
	theirClones, theirReach ataxx.Cells
	converted               int
	// worstReply is the most pieces that the opponent could then convert.
	worstReply int
	facts      [9]int
}

func (l *landing) on(s *scene, to ataxx.Cell) {
	near, empty := to.Near(), s.Empty&^to.Set()
	converted := near & s.Theirs
	gained := converted | to.Set()
	l.mine, l.theirs, l.converted = s.Mine|gained, s.Theirs^converted, converted.Count()
	l.theirClones = l.theirs.Grown()
	l.theirReach = l.theirClones.Grown()

	replies, crowds, beside := l.theirReach&empty, crowdsOf(l.mine), gained.Grown()
	here, elsewhere := crowds.most(replies&beside), crowds.most(replies&^beside)
	l.worstReply = max(here, elsewhere)
	exposed, own := replies.Grown(), (near & s.Mine).Count()
	l.facts[0] = firstLanding + ((l.converted*neighbours+own)*neighbours+(near&empty).Count())*threats + l.threat(to)
	l.facts[1] = firstTiming + (l.converted*phases+s.phase)*2 + min(own, 1)
	l.facts[2] = firstExchange + (l.converted*neighbours+here)*neighbours + elsewhere
	l.facts[3] = firstShelter + (near&l.mine&^exposed).Count()*(neighbours+1) + (gained & exposed).Count()
	l.facts[4] = firstSpot + s.phase*spots + int(spotOf[to&63])
	l.facts[5] = firstFinish + s.empties*leads + min(max(s.lead+2*(l.converted-l.worstReply)+leads/2, 0), leads-1)
	l.facts[6] = firstDistant + upToEight(to.Far()&s.Theirs)*neighbours + upToEight(to.Far()&s.Mine)
	l.facts[7] = firstSqueeze + (s.phase*neighbours+upToEight(s.theirClones&^l.theirClones))*neighbours + upToEight(s.theirReach&^l.theirReach)
	l.facts[8] = firstRoom + roomAround(to, s.Empty)
}

// roomAround is a cell's number, above a bit for each of its neighbours that is empty.
func roomAround(cell ataxx.Cell, empty ataxx.Cells) int {
	const lowerLeft = 9
	block := int(bits.RotateLeft64(uint64(empty), lowerLeft-int(cell)) & 0x070507)
	return int(cell)<<8 | (block|block>>11)&0xe7 | block>>5&8 | block>>6&16
}

func upToEight(s ataxx.Cells) int { return min(s.Count(), neighbours-1) }

func (l *landing) threat(cell ataxx.Cell) int {
	return int(l.theirClones>>(cell&63)&1 + l.theirReach>>(cell&63)&1)
}

// holeFacts describe the cell that a jump to the landing leaves.
func (l *landing) holeFacts(p *ataxx.Position, from ataxx.Cell) (hole, risk int) {
	near := from.Near()
	danger := ((near&l.mine).Count()*threats + l.threat(from)) * neighbours * neighbours
	return firstHole + danger + (near&p.Empty).Count()*neighbours + (near & l.theirs).Count(),
		firstRisk + danger + l.worstReply*neighbours + l.converted
}

func (pos *position) AppendCandidates(list []search.Candidate) []search.Candidate {
	reach := pos.now.Reach(pos.now.Mine)
	if reach == 0 {
		return append(list, search.NewCandidate(search.Move(ataxx.Pass), 0))
	}
	return pos.weigher.append(list, &pos.now, reach, pos.network.Policy)
}

// appendPortable adds the moves to the cells in reach, where there is no faster way.
func appendPortable(list []search.Candidate, p *ataxx.Position, reach ataxx.Cells, policy []int16) []search.Candidate {
	var holeRooms [64]int
	for rest := p.Mine & reach.Grown().Grown(); rest != 0; rest = rest.Rest() {
		holeRooms[rest.First()&63] = int(policy[firstHoleRoom+roomAround(rest.First(), p.Empty)])
	}
	var land landing
	s := sceneOf(p)
	for ; reach != 0; reach = reach.Rest() {
		to := reach.First()
		land.on(&s, to)
		clone, jump := 0, 0
		for _, fact := range &land.facts {
			clone, jump = clone+int(policy[2*fact]), jump+int(policy[2*fact+1])
		}
		if land.theirs == 0 {
			clone, jump = search.MaxPrior/2, search.MaxPrior/2
		}
		if to.Near()&p.Mine != 0 {
			list = append(list, search.NewCandidate(search.Move(ataxx.Clone(to)), clone))
		}
		for jumpers := to.Far() & p.Mine; jumpers != 0; jumpers = jumpers.Rest() {
			from := jumpers.First()
			hole, risk := land.holeFacts(p, from)
			list = append(list, search.NewCandidate(search.Move(ataxx.Jump(from, to)), jump+int(policy[hole])+int(policy[risk])+holeRooms[from&63]))
		}
	}
	return list
}

func (pos *position) Facts(move search.Move) (facts nn.MoveFacts) {
	m := ataxx.Move(move)
	if m == ataxx.Pass {
		return facts
	}
	var land landing
	land.on(new(sceneOf(&pos.now)), m.To())
	for i, fact := range land.facts {
		if facts[i] = nn.Feature(2 * fact); m.Jumps() {
			facts[i]++
		}
	}
	if m.Jumps() {
		hole, risk := land.holeFacts(&pos.now, m.From())
		for i, fact := range [...]int{hole, risk, firstHoleRoom + roomAround(m.From(), pos.now.Empty)} {
			facts[len(land.facts)+i] = nn.Feature(fact)
		}
	}
	return facts
}
