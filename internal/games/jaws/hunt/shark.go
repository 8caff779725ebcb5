package hunt

import (
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// Shark is what the crew do not know. Facts never hold one.
type Shark struct {
	Cell  seamap.Cell
	Spent seamap.Powers
}

// After is the shark when it has swum.
func (s Shark) After(swim seamap.Swim) Shark { return Shark{swim.End, s.Spent | swim.Power.Set()} }

// AllStrokes are the ordinary swim and then the powers.
var AllStrokes = append([]seamap.Power{seamap.NoPower}, seamap.AllPowers[:]...)

// Strokes are those of AllStrokes that could bring a report.
func Strokes(report Report) []seamap.Power {
	if report.Power {
		return AllStrokes[1:]
	}
	return AllStrokes[:1]
}

// PowersLeft are those that a shark has yet to use.
func (f *Facts) PowersLeft(shark Shark) seamap.Powers { return f.Map.Rules.Powers &^ shark.Spent }

// Swims lists this round's swims from a cell with one power, or with none.
func (f *Facts) Swims(from seamap.Cell, power seamap.Power) []seamap.Swim {
	switch cold := f.Twist.Kind == seamap.Cold; {
	case cold && power == seamap.NoPower:
		return f.Map.ColdSwims(from)
	case cold || !f.Map.Rules.Powers.Allows(power):
		return nil
	}
	return f.Map.Swims(from, power)
}

// SwimsOf lists all that a shark may do this round, its ordinary swims first.
func (f *Facts) SwimsOf(shark Shark) []seamap.Swim {
	swims := f.Swims(shark.Cell, seamap.NoPower)
	for _, power := range f.PowersLeft(shark).List() {
		swims = append(swims, f.Swims(shark.Cell, power)...)
	}
	return swims
}

// Pasts has a bit for each set of powers that a shark can have spent. Knowing
// them cell by cell is what keeps the possible cells exact.
type Pasts uint16

// Past is that of a shark that has spent exactly these powers.
func Past(spent seamap.Powers) Pasts { return 1 << spent }

// lacking has, by power, the bits of the sets that lack it.
var lacking = [...]Pasts{seamap.NoPower: 0xffff, seamap.Dash: 0x5555, seamap.Dive: 0x3333, seamap.Frenzy: 0x0f0f, seamap.Lurk: 0x00ff}

// After is what becomes of those pasts in which a power is still to be used.
func (p Pasts) After(power seamap.Power) Pasts { return p & lacking[power] << power.Set() }

// List gives each set of powers that the shark can have spent.
func (p Pasts) List() (sets []seamap.Powers) {
	for spent := range seamap.Powers(seamap.PowerSets) {
		if p&Past(spent) != 0 {
			sets = append(sets, spent)
		}
	}
	return sets
}

// Spent gives the powers that the shark has surely used, and those that it may have.
func (b Belief) Spent() (surely, perhaps seamap.Powers) {
	var pasts Pasts
	for _, spot := range b {
		pasts |= spot.Pasts
	}
	for _, power := range seamap.AllPowers {
		if pasts&lacking[power] == 0 {
			surely |= power.Set()
		}
		if pasts&^lacking[power] != 0 {
			perhaps |= power.Set()
		}
	}
	return surely, perhaps
}

// Powers are those that could have brought the report.
func (e *Evidence) Powers() (powers seamap.Powers) {
	fits := func(swim seamap.Swim) bool { return e.Before.ReportOf(swim) == e.Report }
	for _, power := range Strokes(e.Report) {
		for _, spot := range e.Before.Possible {
			if !powers.Allows(power) && spot.Pasts.After(power) != 0 && slices.ContainsFunc(e.Before.Swims(spot.Cell, power), fits) {
				powers |= power.Set()
			}
		}
	}
	return powers
}
