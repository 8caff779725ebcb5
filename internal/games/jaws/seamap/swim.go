package seamap

import "slices"

// Power is one of the shark's tricks, each good once a game.
type Power int8

// The powers. An ordinary swim has NoPower.
const (
	NoPower Power = iota
	Dash
	Dive
	Frenzy
	Lurk
)

// AllPowers lists the powers that a map may give.
var AllPowers = [...]Power{Dash, Dive, Frenzy, Lurk}

var powers = [...]struct {
	word, text string
	steps      int
}{
	NoPower: {"swim", "The shark swims exactly three steps.", SwimSteps},
	Dash:    {"dash", "The shark swims five steps, and is never on the same cell twice.", MaxSteps},
	Dive:    {"dive", "The shark swims three steps under barrels, and even under land, and comes up at sea.", SwimSteps},
	Frenzy:  {"frenzy", "The shark swims three steps, and takes two swimmers from each beach that it enters.", SwimSteps},
	Lurk:    {"lurk", "The shark lies still, and takes a swimmer from any beach that it is on or beside.", 0},
}

// String is the word that begins a move with this power: "swim" for none.
func (p Power) String() string { return powers[p].word }

// Text is the power's rule in a sentence.
func (p Power) Text() string { return powers[p].text }

// Steps is the length of a swim with this power.
func (p Power) Steps() int { return powers[p].steps }

// ParsePower reads the word that begins a move of the shark's.
func ParsePower(word string) (Power, bool) {
	for power, known := range powers {
		if known.word == word {
			return Power(power), true
		}
	}
	return NoPower, false
}

// Powers is a set of powers.
type Powers uint8

// PowerSets is the number of different Powers.
const PowerSets = 1 << len(AllPowers)

// Set is the set of this power alone, which for NoPower is empty.
func (p Power) Set() Powers { return 1 << p >> 1 }

// Allows reports whether a shark that has these powers left can swim so.
func (s Powers) Allows(p Power) bool { return p.Set()&^s == 0 }

// List gives the set's powers in order.
func (s Powers) List() []Power {
	return slices.DeleteFunc(slices.Clone(AllPowers[:]), func(p Power) bool { return !s.Allows(p) })
}

// The lengths of an ordinary swim, one in cold water, and the longest.
const (
	SwimSteps = 3
	ColdSteps = 2
	MaxSteps  = 5
)

// Swim is the shark's move in one turn.
type Swim struct {
	Power Power
	steps int8
	// End is where the swim leaves the shark.
	End   Cell
	cells [MaxSteps]Cell
}

// NewSwim is the swim from a cell along a path of at most MaxSteps.
func NewSwim(power Power, from Cell, path []Cell) Swim {
	swim := Swim{Power: power, steps: int8(len(path)), End: from}
	if copy(swim.cells[:], path) > 0 {
		swim.End = path[len(path)-1]
	}
	return swim
}

// Path lists the cells that the shark enters.
func (s *Swim) Path() []Cell { return s.cells[:s.steps] }

// Swims lists every swim from a sea cell with a power, or with none.
func (c *Map) Swims(from Cell, power Power) []Swim {
	return c.swims[power].get(from, func() []Swim { return c.listSwims(from, power, power.Steps()) })
}

// ColdSwims lists every swim from a sea cell in cold water.
func (c *Map) ColdSwims(from Cell) []Swim {
	return c.coldSwims.get(from, func() []Swim { return c.listSwims(from, NoPower, ColdSteps) })
}

func (c *Map) listSwims(from Cell, power Power, steps int) []Swim {
	var swims []Swim
	var extend func(trail []Cell)
	extend = func(trail []Cell) {
		if len(trail) > steps {
			swims = append(swims, NewSwim(power, from, trail[1:]))
			return
		}
		for _, next := range trail[len(trail)-1].Around() {
			if c.Obstacle(power, trail, next) == "" {
				extend(append(trail, next))
			}
		}
	}
	extend([]Cell{from})
	return slices.Clip(swims)
}

// Obstacle says what is wrong with the shark's next step, or is "". The trail is
// the swim so far, from its first cell.
func (c *Map) Obstacle(power Power, trail []Cell, next Cell) string {
	underground := power == Dive && c.Terrain(next) == Land && len(trail) < power.Steps()
	switch {
	case !c.IsSea(next) && !underground:
		return "would take the shark out of the sea"
	case power == Dash && slices.Contains(trail, next):
		return "goes back over the dash's own path"
	}
	return ""
}
