package bot

import (
	"math"
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// plan is the best use of one member's remaining actions.
type plan struct {
	worth  float64
	member hunt.Member
	// errands are his next, last first, and post is where he then goes.
	errands [seamap.MaxActions]*errand
	count   int
	post    seamap.Cell
	// helps is set if the plan brings Quint an answer or a barrel.
	helps bool
}

// actions spells the plan out, as far as its first probe.
func (p plan) actions(f hunt.Facts) (actions []hunt.Action) {
	walk := func(goal seamap.Cell) {
		for hand := &f.Hands[p.member]; hand.Cell != goal; hand.Cell = actions[len(actions)-1].Cell {
			actions = append(actions, f.Towards(p.member, goal))
		}
	}
	for _, errand := range slices.Backward(p.errands[:p.count]) {
		walk(errand.stand)
		if actions = append(actions, errand.action); errand.action.Verb.Probes() {
			return actions
		}
	}
	walk(p.post)
	return actions
}

// errand is an action worth going somewhere for.
type errand struct {
	stand  seamap.Cell
	action hunt.Action
	// gain is what a probe is expected to bring.
	gain float64
}

// post is a cell on which to finish the turn.
type post struct {
	cell seamap.Cell
	// worth is with empty hands and with a barrel.
	worth [2]float64
}

// planner searches every order of one member's errands that fits his actions.
// Walking is not searched: he goes straight from each errand to the next, and
// from the last to the best post in reach.
type planner struct {
	*planningCrew
	budget *Budget
	member hunt.Member
	// stride is the steps that he takes in one action.
	stride  int16
	errands []errand
	posts   []post
}

func (c *planningCrew) plan(budget *Budget, f *hunt.Facts, member hunt.Member) plan {
	p := planner{planningCrew: c, budget: budget, member: member, stride: f.Stride(member)}
	p.listPosts(f)
	p.listErrands(f)
	// The search counts every shot a miss, and needs no deductions.
	root := *f
	root.Possible = nil
	return p.search(&root)
}

// search returns the best plan from here.
func (p *planner) search(f *hunt.Facts) plan {
	// A trifle is charged for effort, so that nobody moves for nothing.
	const effort = 1e-5
	hand := f.Hands[p.member]
	distances := f.Steps(hand.Cell)
	best := plan{worth: math.Inf(-1), member: p.member}
	p.budget.nodes += int64(1 + len(p.errands))
	for _, post := range p.posts {
		if steps := distances[post.cell]; steps <= int16(hand.Actions)*p.stride {
			if worth := post.worth[min(hand.Barrels, 1)] - effort*float64(steps); worth > best.worth {
				best.worth, best.post = worth, post.cell
			}
		}
	}
	for i := range p.errands {
		errand := &p.errands[i]
		moves := (distances[errand.stand] + p.stride - 1) / p.stride
		if moves >= int16(hand.Actions) || hand.Probes == 0 && errand.action.Verb.Probes() {
			continue
		}
		next := *f
		next.Hands[p.member].Cell = errand.stand
		next.Hands[p.member].Actions -= int8(moves)
		if next.Refusal(errand.action) != "" {
			continue
		}
		reward := errand.gain + p.outlook.future*p.reward(&next, errand.action) - effort*float64(moves+1)
		next.Do(errand.action, hunt.Miss)
		if errand.action.Verb.Probes() {
			// A second shot is planned when the first has missed.
			next.Hands[p.member].Probes = 0
		}
		if rest := p.search(&next); reward+rest.worth > best.worth {
			best, best.worth = rest, reward+rest.worth
			best.errands[best.count] = errand
			best.count++
			best.helps = best.helps || errand.gain > 0 || errand.action.Verb == hunt.Give || errand.action.Verb == hunt.Drop
		}
	}
	return best
}

// reward is what an action will be worth in later rounds.
func (p *planner) reward(f *hunt.Facts, a hunt.Action) float64 {
	held := f.Hands[hunt.Quint].Barrels
	barrel := p.barrelWorth(held)
	switch a.Verb {
	case hunt.Save:
		// Next round's news refills a beach, so only the last swimmers count much.
		return p.weights.save[a.Member] * p.threatAt(f, a.Cell) / float64(f.SwimmersAt(a.Cell))
	case hunt.Close:
		// The swimmers whom he calls out do not come back when it opens again.
		return p.weights.closure * (p.threatAt(f, a.Cell)*(1+0.5*float64(f.SwimmersAt(a.Cell))) - p.threatAt(f, f.Closed))
	case hunt.Fire:
		return p.weights.afloat - p.barrelWorth(held-1)
	case hunt.Give:
		return barrel
	case hunt.Drop:
		return p.weights.spareBarrel
	case hunt.Collect, hunt.Pickup:
		if a.Member != hunt.Quint {
			barrel *= p.weights.carried
		}
		if a.Verb == hunt.Pickup {
			barrel -= p.weights.afloat
		}
		return barrel
	default:
		return 0
	}
}

// barrelWorth is that of one more barrel to a Quint who holds some number.
func (p *planner) barrelWorth(held int16) float64 {
	if held == 0 {
		return p.weights.firstBarrel
	}
	return p.weights.spareBarrel / float64(held)
}

func (p *planner) threatAt(f *hunt.Facts, cell seamap.Cell) float64 {
	if beach := f.Map.BeachAt(cell); beach >= 0 {
		return p.outlook.threat[beach]
	}
	return 0
}
