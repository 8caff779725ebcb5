package bot

import (
	"cmp"
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/odds"
	"parlor/internal/games/jaws/seamap"
)

// shortlist is how many of the best shots, or pings, a plan chooses among.
const shortlist = 5

// listErrands finds what the member might do within reach. The search decides
// which of them are legal when he gets there.
func (p *planner) listErrands(f *hunt.Facts) {
	p.errands = make([]errand, 0, 32)
	if p.member == hunt.Brody {
		p.listLandErrands(f)
		return
	}
	for _, beach := range f.Map.Beaches {
		p.add(f, hunt.Save, beach.Cell, beach.Cell, 0)
	}
	for _, dock := range f.Map.Docks {
		p.add(f, hunt.Collect, dock.Cell, dock.Cell, 0)
	}
	for cell := range hunt.Tally(f.Afloat) {
		p.add(f, hunt.Pickup, cell, cell, 0)
	}
	hand := f.Hands[p.member]
	if p.member == hunt.Hooper {
		for _, stand := range f.Hands[hunt.Quint].Cell.OnOrBeside() {
			p.add(f, hunt.Give, stand, stand, 0)
		}
	}
	switch {
	case hand.Probes == 0:
	case p.member == hunt.Quint:
		p.listShots(f)
	default:
		p.listPings(f)
	}
}

func (p *planner) listLandErrands(f *hunt.Facts) {
	p.add(f, hunt.Collect, f.Map.Shop, f.Map.Shop, 0)
	for _, dock := range f.Map.Docks {
		for _, stand := range dock.Cell.Around() {
			p.add(f, hunt.Drop, stand, dock.Cell, 0)
		}
	}
	inRange := odds.RangeOf(f)
	for _, beach := range f.Map.Beaches {
		gain := p.probeWorth(f, hunt.Action{Verb: hunt.Look, Cell: beach.Cell}, inRange)
		for _, stand := range beach.Cell.Around() {
			p.add(f, hunt.Close, stand, beach.Cell, 0)
			if gain > 0 {
				p.add(f, hunt.Look, stand, beach.Cell, gain)
			}
		}
	}
}

func (p *planner) listShots(f *hunt.Facts) {
	hand := f.Hands[hunt.Quint]
	targets := slices.DeleteFunc(slices.Clone(p.outlook.belief), func(spot hunt.Spot) bool {
		return !f.InRange(hand.Cell, hand.Actions, spot.Cell)
	})
	if len(targets) == 0 {
		return
	}
	barrel := p.outlook.future * p.barrelWorth(max(hand.Barrels-1, 0))
	tag := 1.0
	if f.Tags == hunt.TagsToWin-1 {
		// The search will charge for the barrel, which the last tag makes up for.
		tag += barrel
	}
	likeliest := odds.BestOf(targets, func(spot hunt.Spot) float64 { return spot.Chance })
	var hunch hunt.Spot
	if p.weights.mix > 0 {
		hunch = p.hunch(f, targets)
	}
	shots := make([]errand, len(targets))
	for i, spot := range targets {
		appeal := (1 - p.weights.mix) * spot.Chance
		if spot == hunch {
			appeal += p.weights.mix * likeliest.Chance
		}
		shots[i] = errand{stand: spot.Cell, gain: tag*appeal - p.outlook.future*p.weights.shotCost}
	}
	for _, shot := range finest(shots) {
		for _, stand := range shot.stand.OnOrBeside() {
			p.add(f, hunt.Fire, stand, shot.stand, shot.gain)
		}
		if !f.Floats(shot.stand) {
			// There is a barrel to get back only if he misses.
			p.add(f, hunt.Pickup, shot.stand, shot.stand, -barrel*p.outlook.belief.Chance(shot.stand))
		}
	}
}

// hunch draws a target at random, the likelier the more often. Each cell keeps its
// draw throughout a round, so that Quint keeps to the target that he set out for.
func (p *planner) hunch(f *hunt.Facts, targets []hunt.Spot) hunt.Spot {
	const bias = 2
	return odds.BestOf(targets, func(spot hunt.Spot) float64 {
		rng := game.NewRand(p.salt + uint64(f.Round*seamap.Cells+int(spot.Cell)))
		return math.Pow(spot.Chance, bias) / rng.ExpFloat64()
	})
}

func (p *planner) listPings(f *hunt.Facts) {
	var nearby [seamap.Cells]bool
	for _, spot := range p.outlook.belief {
		for _, cell := range spot.Cell.OnOrBeside() {
			nearby[cell] = true
		}
	}
	inRange := odds.RangeOf(f)
	var pings []errand
	for _, post := range p.posts {
		if !nearby[post.cell] || !p.reaches(f, post.cell) {
			continue
		}
		if gain := p.probeWorth(f, hunt.Action{Verb: hunt.Ping, Cell: post.cell}, inRange); gain > 0 {
			pings = append(pings, errand{stand: post.cell, gain: gain})
		}
	}
	for _, ping := range finest(pings) {
		p.add(f, hunt.Ping, ping.stand, ping.stand, ping.gain)
	}
}

// probeWorth is what the answer to a ping or a look is expected to bring.
func (p *planner) probeWorth(f *hunt.Facts, probe hunt.Action, inRange odds.ShotRange) float64 {
	var chance, bestShot [hunt.Clear + 1]float64
	for _, spot := range p.outlook.belief {
		answer := f.Answer(probe, spot.Cell)
		chance[answer] += spot.Chance
		if inRange.Has(spot.Cell) {
			bestShot[answer] = max(bestShot[answer], spot.Chance)
		}
	}
	aim, split := -slices.Max(bestShot[:]), 0.0
	for answer, share := range chance {
		aim += bestShot[answer]
		split += share * (1 - share)
	}
	return p.weights.aim*aim + p.weights.insight*split*p.outlook.future
}

func (p *planner) add(f *hunt.Facts, verb hunt.Verb, stand, target seamap.Cell, gain float64) {
	if p.reaches(f, stand) {
		p.errands = append(p.errands, errand{stand, hunt.Action{Member: p.member, Verb: verb, Cell: target}, gain})
	}
}

// reaches reports whether the member can get to a cell with an action to spare.
func (p *planner) reaches(f *hunt.Facts, cell seamap.Cell) bool {
	hand := f.Hands[p.member]
	return f.Steps(hand.Cell)[cell] <= int16(hand.Actions-1)*p.stride
}

func finest(errands []errand) []errand {
	slices.SortStableFunc(errands, func(a, b errand) int { return cmp.Compare(b.gain, a.gain) })
	return errands[:min(len(errands), shortlist)]
}
