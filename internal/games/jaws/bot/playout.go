package bot

import (
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// playout is a few rounds of a game that might follow. No tag is counted in it:
// each shot's chance is weighed instead, which leaves far less to luck.
type playout struct {
	hunt.Facts
	shark  hunt.Shark
	news   *rand.Rand
	budget *Budget
}

func newPlayout(budget *Budget, f *hunt.Facts, shark hunt.Shark, seed uint64) *playout {
	return &playout{Facts: *f, shark: shark, news: game.NewRand(seed), budget: budget}
}

// swim plays a way, the crew's reply and some more rounds.
func (p *playout) swim(s *odds.Situation, way odds.Way, rounds int) odds.Values {
	if rounds == 0 || s.Wins(way) {
		return s.Estimate(p.shark, way)
	}
	risk := s.Danger(way)
	p.Possible = nil
	p.Hear(way.Report)
	p.shark = p.shark.After(way.Swim)
	p.suspect(s.Suspected(way.Sign))
	p.finishTurn(&planningCrew{weights: &bestWeights, outlook: track(&p.Facts)})
	return p.onward(rounds).Risking(risk)
}

// suspect lets the crew forget the unlikely cells, as a person would. That also
// saves most of the work.
func (p *playout) suspect(belief hunt.Belief) {
	const faint = 0.15
	least := faint * odds.BestOf(belief, func(spot hunt.Spot) float64 { return spot.Chance }).Chance
	p.Possible = belief.Keep(func(cell seamap.Cell) bool { return cell == p.shark.Cell || belief.Chance(cell) >= least })
}

// onward plays some rounds from the end of the crew's turn. The last stops at the swim.
func (p *playout) onward(rounds int) odds.Values {
	if p.Round == p.Crew.Rounds {
		return odds.Drawn
	}
	deck := p.Deck()
	p.Draw(deck[p.news.IntN(len(deck))])
	before := p.Facts
	s := odds.Assess(&before)
	ways := s.Choices(p.shark)
	way := odds.BestOf(ways, func(way odds.Way) float64 { return s.Estimate(p.shark, way)[p.Tags].Shark })
	p.budget.nodes += int64(len(ways) * len(p.Possible))
	return p.swim(s, way, rounds-1)
}

// finishTurn lets each member use up his actions, and gives the chance, as the
// crew saw it, that they tagged the shark.
func (p *playout) finishTurn(crew *planningCrew) (risk float64) {
	for member := hunt.Member(p.Crew.Size - 1); member >= hunt.Quint; member-- {
		for more := true; more && p.Hands[member].Actions > 0; {
			actions := crew.plan(p.budget, &p.Facts, member).actions(p.Facts)
			risk += (1 - risk) * p.do(crew, actions)
			more = len(actions) > 0 && actions[len(actions)-1].Verb.Probes()
		}
	}
	return risk
}

// do carries out actions of which only the last can be a probe, and gives its
// chance of a tag.
func (p *playout) do(crew *planningCrew, actions []hunt.Action) (risk float64) {
	for _, action := range actions {
		if action.Verb == hunt.Fire {
			risk = crew.outlook.belief.Chance(action.Cell)
		}
		tags, answer := p.Tags, p.Answer(action, p.shark.Cell)
		p.Do(action, answer)
		p.Tags, p.Phase = tags, hunt.Hunting
		if action.Verb.Probes() {
			crew.outlook = crew.outlook.within(&p.Facts)
		}
	}
	return risk
}
