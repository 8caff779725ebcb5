package seamap

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// MaxNumber is the most kills or rounds that a map may ask for.
	MaxNumber = 99
	// MaxActions is the most that it may give one of the crew in a round.
	MaxActions = 6
)

// CrewNames are the crews of one, two and three.
var CrewNames = []string{"solo", "duo", "trio"}

// Crew is the numbers by which one crew plays on a map.
type Crew struct {
	// Size is 1, 2 or 3.
	Size          int `json:"size"`
	Kills         int `json:"kills"`
	Rounds        int `json:"rounds"`
	Swimmers      int `json:"swimmers"`
	Barrels       int `json:"barrels"`
	Restock       int `json:"restock"`
	HooperActions int `json:"hooper_actions"`
	BrodyActions  int `json:"brody_actions"`
	ShopBarrels   int `json:"shop_barrels"`
}

// Name is "solo", "duo" or "trio".
func (c Crew) Name() string { return CrewNames[c.Size-1] }

// number is one of a crew's numbers, as a map's file has it.
type number struct {
	key         string
	value       *int
	least, most int
}

// missing stands for a number that a file left out.
const missing = -1 << 31

// numbers lists those that a crew of this size has.
func (c *Crew) numbers() []number {
	numbers := []number{
		{"kills", &c.Kills, 1, MaxNumber},
		{"rounds", &c.Rounds, 1, MaxNumber},
		{"swimmers", &c.Swimmers, 0, MaxSwimmers},
		{"barrels", &c.Barrels, 0, 9},
		{"restock", &c.Restock, 1, MaxNumber},
	}
	if c.Size >= 2 {
		numbers = append(numbers, number{"hooperActions", &c.HooperActions, 1, MaxActions})
	}
	if c.Size == 3 {
		numbers = append(numbers, number{"brodyActions", &c.BrodyActions, 1, MaxActions}, number{"shopBarrels", &c.ShopBarrels, 0, 9})
	}
	return numbers
}

// problems says which of the crew's numbers are missing or out of range.
func (c Crew) problems() []Problem {
	var problems []Problem
	fields := "crews." + c.Name() + "."
	for _, n := range c.numbers() {
		switch {
		case *n.value == missing:
			problems = append(problems, problemIn(fields+n.key, "the %s crew needs %q, from %d to %d", c.Name(), n.key, n.least, n.most))
		case *n.value < n.least || *n.value > n.most:
			problems = append(problems, problemIn(fields+n.key, "the %s crew's %q is %d, and must be %d to %d", c.Name(), n.key, *n.value, n.least, n.most))
		}
	}
	if most := SwimSteps * c.Rounds; c.Rounds > 0 && c.Kills > most {
		problems = append(problems, problemIn(fields+"kills", "the %s crew's \"kills\" is %d, but the shark can eat only %d in %d rounds", c.Name(), c.Kills, most, c.Rounds))
	}
	return problems
}

// Mend replaces each number that is missing or out of range with the model's.
func (c *Crew) Mend(model Crew) {
	model.Size = c.Size
	spares := model.numbers()
	for i, n := range c.numbers() {
		if *n.value < n.least || *n.value > n.most {
			*n.value = *spares[i].value
		}
	}
}

// Crews are the crews of a Draft, the smallest first. A file keys them by name.
type Crews []Crew

// MarshalJSON writes only the numbers that each crew has.
func (c Crews) MarshalJSON() ([]byte, error) {
	var crews []string
	for _, crew := range c {
		var fields []string
		for _, n := range crew.numbers() {
			if *n.value != missing {
				fields = append(fields, fmt.Sprintf("%q:%d", n.key, *n.value))
			}
		}
		crews = append(crews, fmt.Sprintf("%q:{%s}", crew.Name(), strings.Join(fields, ",")))
	}
	return []byte("{" + strings.Join(crews, ",") + "}"), nil
}

// UnmarshalJSON takes keys in any case, and refuses those that it does not know.
func (c *Crews) UnmarshalJSON(data []byte) error {
	var written map[string]map[string]Count
	if err := json.Unmarshal(data, &written); err != nil {
		return fmt.Errorf(`in "crews", %w`, plainly(err))
	}
	*c = nil
	for _, name := range slices.Sorted(maps.Keys(written)) {
		crew := Crew{Size: slices.Index(CrewNames, strings.ToLower(name)) + 1}
		if crew.Size == 0 {
			return fmt.Errorf("there is no crew %.20q: choose from %s", name, strings.Join(CrewNames, ", "))
		}
		if slices.ContainsFunc(*c, func(other Crew) bool { return other.Size == crew.Size }) {
			return fmt.Errorf("the %s crew is listed twice", crew.Name())
		}
		if err := crew.fill(written[name]); err != nil {
			return err
		}
		*c = append(*c, crew)
	}
	slices.SortFunc(*c, func(a, b Crew) int { return a.Size - b.Size })
	return nil
}

func (c *Crew) fill(written map[string]Count) error {
	numbers := c.numbers()
	for _, n := range numbers {
		*n.value = missing
	}
	for _, key := range slices.Sorted(maps.Keys(written)) {
		i := slices.IndexFunc(numbers, func(n number) bool { return strings.EqualFold(n.key, key) })
		if i < 0 {
			return fmt.Errorf("the %s crew has an unknown field %.30q", c.Name(), key)
		}
		*numbers[i].value = int(written[key])
	}
	return nil
}
