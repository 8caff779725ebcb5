package seamap

import (
	"strings"
)

// MaxPanic is the most news cards for which a beach can stay empty.
const MaxPanic = 9

// DraftRules are a map's own rules as its file has them.
type DraftRules struct {
	Panic      *Count   `json:"panic,omitempty"`
	QuintSteps *Count   `json:"quintSteps,omitempty"`
	Powers     []string `json:"powers,omitempty"`
	Evacuate   bool     `json:"evacuate,omitempty"`
	Binoculars bool     `json:"binoculars,omitempty"`
}

// Rules are a map's own rules.
type Rules struct {
	// Panic is the number of news cards that add nobody to a beach after a kill
	// there has emptied it. With 0 nobody flees.
	Panic int
	// QuintSteps is the most steps in one of Quint's moves.
	QuintSteps int
	Powers     Powers
	// Evacuate lets Brody close a beach that has swimmers, who are saved.
	Evacuate bool
	// Binoculars make his look answer as the fish finder does.
	Binoculars bool
}

// Classic reports whether the map has none of its own rules.
func (c *Map) Classic() bool { return c.Rules == Rules{QuintSteps: 1} }

func (c *checker) checkRules(written *DraftRules) {
	c.Rules = Rules{QuintSteps: 1}
	if written == nil {
		return
	}
	c.Rules.Evacuate, c.Rules.Binoculars = written.Evacuate, written.Binoculars
	number := func(key string, value *Count, rule *int, least, most int) {
		if value == nil {
			return
		}
		if *rule = int(*value); *rule < least || *rule > most {
			c.fault("rules."+key, "the rule %q is %d, and must be %d to %d", key, *rule, least, most)
		}
	}
	number("panic", written.Panic, &c.Rules.Panic, 0, MaxPanic)
	number("quintSteps", written.QuintSteps, &c.Rules.QuintSteps, 1, 2)
	for i, word := range written.Powers {
		switch power, _ := ParsePower(word); {
		case power == NoPower:
			c.fault(item("rules.powers", i), "the shark has no power %.20q: choose from %s", word, choices(AllPowers[:]))
		case c.Rules.Powers.Allows(power):
			c.fault(item("rules.powers", i), "the power %q is listed twice", word)
		default:
			c.Rules.Powers |= power.Set()
		}
	}
}

func choices[T interface{ String() string }](items []T) string {
	var words []string
	for _, item := range items {
		words = append(words, item.String())
	}
	return strings.Join(words, ", ")
}
