package odds

import (
	"slices"

	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// ShotRange is the cells that Quint could hit with a fresh turn's actions.
type ShotRange struct {
	twist *seamap.Twist
	steps []int16
	most  int16
}

// RangeOf allows for fetching a barrel first, if the boats have none.
func RangeOf(f *hunt.Facts) ShotRange {
	from, actions := f.Hands[hunt.Quint].Cell, int16(hunt.QuintActions)
	if f.Hands[hunt.Quint].Barrels == 0 && f.Hands[hunt.Hooper].Barrels == 0 {
		var steps int16
		from, steps = Nearest(f.Steps(from), from, LooseBarrels(f))
		stride := f.Stride(hunt.Quint)
		// Taking it up is an action.
		actions = max(actions-(steps+stride-1)/stride-1, 0)
	}
	return ShotRange{f.Twist, f.Steps(from), f.Range(int8(actions))}
}

// Has reports whether a cell is in range.
func (r ShotRange) Has(cell seamap.Cell) bool {
	return r.steps[cell] <= r.most && !r.twist.At(seamap.Regatta, cell)
}

// LooseBarrels lists where a boat can take up a barrel.
func LooseBarrels(f *hunt.Facts) []seamap.Cell {
	cells := append(make([]seamap.Cell, 0, len(f.Afloat)+seamap.MaxDocks+1), f.Afloat...)
	for i, dock := range f.Map.Docks {
		if f.DockBarrels[i] > 0 {
			cells = append(cells, dock.Cell)
		}
	}
	return cells
}

// Nearest is the closest of some cells, by the distances from another. With
// none, it is that other, and Far.
func Nearest(distances []int16, from seamap.Cell, cells []seamap.Cell) (seamap.Cell, int16) {
	best, steps := from, int16(seamap.Far)
	for _, cell := range cells {
		if distances[cell] < steps {
			best, steps = cell, distances[cell]
		}
	}
	return best, steps
}

// probesOf lists the pings or looks that a member could get to in a fresh turn.
func probesOf(f *hunt.Facts, member hunt.Member) (probes []hunt.Action) {
	if f.Twist.Kind == seamap.Fog {
		return nil
	}
	here := f.Hands[member].Cell
	steps, most := f.Steps(here), int16(f.Allowance(member)-1)*f.Stride(member)
	if member == hunt.Hooper {
		for cell, away := range steps {
			if away <= most {
				probes = append(probes, hunt.Action{Member: member, Verb: hunt.Ping, Cell: seamap.Cell(cell)})
			}
		}
		return probes
	}
	for _, beach := range f.Map.Beaches {
		around := beach.Cell.Around()
		if _, away := Nearest(steps, here, around[:]); away <= most {
			probes = append(probes, hunt.Action{Member: member, Verb: hunt.Look, Cell: beach.Cell})
		}
	}
	return probes
}

// Danger is the chance that a way ends in a tag.
func (s *Situation) Danger(way Way) float64 {
	if !s.shots.Has(way.End) {
		return 0
	}
	return s.dangersOf(way.Sign)[way.cover.Index(way.End)]
}

func (s *Situation) dangersOf(sign *Sign) []float64 {
	if sign.dangers == nil {
		sign.dangers = s.dangers(sign, false)
	}
	return sign.dangers
}

// group numbers the cells that the crew's probes cannot tell apart.
type group uint8

// groups allows for three answers to each of two probes.
const groups = 9

// shrewdness is how much oftener than by a blind guess a crew hits.
const shrewdness = 1.15

// dangers takes the crew to make their most telling probes, and then to shoot at
// any cell that is left: mostly the likeliest, if the cover's chances are to be trusted.
func (s *Situation) dangers(sign *Sign, trusted bool) []float64 {
	// Nobody spends a barrel on a much smaller chance than this.
	const worthAShot = 0.125
	size := s.Cover(sign)
	targets := slices.DeleteFunc(slices.Clone(sign.cover), func(spot hunt.Spot) bool { return !s.shots.Has(spot.Cell) })
	split := make([]group, len(targets))
	if s.probes == nil {
		for member := hunt.Hooper; int(member) < s.Crew.Size; member++ {
			s.probes = append(s.probes, probesOf(s.Facts, member))
		}
	}
	for _, probes := range s.probes {
		if len(probes) > 0 && len(targets) > 1 {
			s.divide(targets, split, probes)
		}
	}
	liking := func(spot hunt.Spot) float64 {
		if !trusted {
			return 1
		}
		return spot.Chance * spot.Chance * spot.Chance
	}
	var likings, squares, chances [groups]float64
	for i, spot := range targets {
		likings[split[i]] += liking(spot)
		squares[split[i]] += spot.Chance * spot.Chance
		chances[split[i]] += spot.Chance
	}
	dangers := make([]float64, size)
	for i, spot := range targets {
		g := split[i]
		danger := liking(spot) / likings[g] * min(1, squares[g]/(chances[g]*chances[g])/worthAShot)
		if !trusted {
			danger = min(1, shrewdness*danger)
		}
		if s.Twist.Kind == seamap.Calm {
			danger = min(1, 2*danger)
		}
		dangers[sign.cover.Index(spot.Cell)] = danger
	}
	return dangers
}

// divide splits each group of targets by the probe that tells most.
func (s *Situation) divide(targets hunt.Belief, split []group, probes []hunt.Action) {
	answer := func(probe hunt.Action, i int) group {
		return 3*split[i] + answerGroups[s.Answer(probe, targets[i].Cell)]
	}
	best := BestOf(probes, func(probe hunt.Action) (worth float64) {
		var likeliest [groups]float64
		for i, spot := range targets {
			if g := answer(probe, i); spot.Chance > likeliest[g] {
				worth, likeliest[g] = worth+spot.Chance-likeliest[g], spot.Chance
			}
		}
		return worth
	})
	for i := range targets {
		split[i] = answer(best, i)
	}
}

var answerGroups = [hunt.Clear + 1]group{hunt.Near: 1, hunt.Here: 2, hunt.Seen: 2}
