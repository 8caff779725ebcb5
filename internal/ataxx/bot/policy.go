package bot

import (
	"parlor/internal/ataxx"
	"parlor/internal/nn"
	"parlor/internal/search"
)

// The policy sees how a move lands and, for a jump, the hole that it leaves.
// Each kind of fact is a block of features, indexed by the counts named here.
const (
	// neighbours is how many values a count of a cell's neighbours can take.
	neighbours = 9
	// A threat to a cell is none, a jump or a clone.
	threats = 3

	// jump, pieces converted, my neighbours, empty neighbours, threat after
	firstLanding = 1
	// jump, pieces converted, phase, whether a clone could go there
	firstTiming = firstLanding + 2*neighbours*neighbours*neighbours*threats
	// jump, pieces converted, most pieces lost in reply beside the landing, and elsewhere
	firstExchange = firstTiming + 2*neighbours*phases*2
	// jump, pieces made safe, pieces left exposed
	firstShelter = firstExchange + 2*neighbours*neighbours*neighbours
	// my neighbours, threat, empty neighbours, their neighbours
	firstHole = firstShelter + 2*neighbours*(neighbours+1)
	// my neighbours, threat, the worst reply without the hole, pieces converted
	firstRisk    = firstHole + neighbours*threats*neighbours*neighbours
	moveFeatures = firstRisk + neighbours*threats*neighbours*neighbours
)

// landing is what becomes of the position when a piece arrives on a cell.
type landing struct {
	mine, theirs ataxx.Cells
	// theirClones and theirReach are where the opponent could then move.
	theirClones, theirReach ataxx.Cells
	converted               int
	// worstReply is the most pieces that the opponent could then convert.
	worstReply int
	// facts are those of a clone. A jump's are jumpOffsets further on.
	facts [4]int
}

var jumpOffsets = [4]int{
	(firstTiming - firstLanding) / 2, (firstExchange - firstTiming) / 2,
	(firstShelter - firstExchange) / 2, (firstHole - firstShelter) / 2,
}

func (l *landing) on(p *ataxx.Position, to ataxx.Cell, phase int) {
	near, empty := to.Near(), p.Empty&^to.Set()
	converted := near & p.Theirs
	l.mine, l.theirs, l.converted = p.Mine|converted|to.Set(), p.Theirs^converted, converted.Count()
	l.theirClones = l.theirs.Grown()
	l.theirReach = l.theirClones.Grown()

	replies, crowds := l.theirReach&empty, crowdsOf(l.mine)
	beside := (converted | to.Set()).Grown()
	here, elsewhere := crowds.most(replies&beside), crowds.most(replies&^beside)
	l.worstReply = max(here, elsewhere)
	exposed, own := replies.Grown(), (near & p.Mine).Count()
	l.facts = [4]int{
		firstLanding + ((l.converted*neighbours+own)*neighbours+(near&empty).Count())*threats + l.threat(to),
		firstTiming + (l.converted*phases+phase)*2 + min(own, 1),
		firstExchange + (l.converted*neighbours+here)*neighbours + elsewhere,
		firstShelter + (near&l.mine&^exposed).Count()*(neighbours+1) + ((converted | to.Set()) & exposed).Count(),
	}
}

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

func (l *line) AppendCandidates(list []search.Candidate) []search.Candidate {
	p, policy := &l.now, l.network.Policy
	reach := p.Reach(p.Mine)
	if reach == 0 {
		return append(list, search.NewCandidate(search.Move(ataxx.Pass), 0))
	}
	var land landing
	for phase := phase(p); reach != 0; reach = reach.Rest() {
		to := reach.First()
		land.on(p, to, phase)
		clone, jump := 0, 0
		for i, fact := range &land.facts {
			clone, jump = clone+int(policy[fact]), jump+int(policy[fact+jumpOffsets[i]])
		}
		if land.theirs == 0 {
			clone, jump = search.MaxPromise/2, search.MaxPromise/2
		}
		if to.Near()&p.Mine != 0 {
			list = append(list, search.NewCandidate(search.Move(ataxx.Clone(to)), clone))
		}
		for jumpers := to.Far() & p.Mine; jumpers != 0; jumpers = jumpers.Rest() {
			from := jumpers.First()
			hole, risk := land.holeFacts(p, from)
			list = append(list, search.NewCandidate(search.Move(ataxx.Jump(from, to)), jump+int(policy[hole])+int(policy[risk])))
		}
	}
	return list
}

func (l *line) Facts(move search.Move) (facts nn.MoveFacts) {
	m := ataxx.Move(move)
	if m == ataxx.Pass {
		return facts
	}
	var land landing
	land.on(&l.now, m.To(), phase(&l.now))
	for i, fact := range land.facts {
		if m.Jumps() {
			fact += jumpOffsets[i]
		}
		facts[i] = nn.Feature(fact)
	}
	if m.Jumps() {
		hole, risk := land.holeFacts(&l.now, m.From())
		facts[4], facts[5] = nn.Feature(hole), nn.Feature(risk)
	}
	return facts
}
