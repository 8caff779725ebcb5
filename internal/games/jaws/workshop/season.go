package workshop

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/seamap"
)

// seasonRules are those of a generated map: all that there are.
func seasonRules() *seamap.DraftRules {
	rules := &seamap.DraftRules{Panic: new(seamap.Count(2)), QuintSteps: new(seamap.Count(2)), Evacuate: true, Binoculars: true}
	for _, power := range seamap.AllPowers {
		rules.Powers = append(rules.Powers, power.String())
	}
	return rules
}

// mendRules brings each number into range, and drops what is no power.
func mendRules(rules *seamap.DraftRules) {
	if rules.Panic != nil {
		*rules.Panic = min(max(*rules.Panic, 0), seamap.MaxPanic)
	}
	if rules.QuintSteps != nil {
		*rules.QuintSteps = min(max(*rules.QuintSteps, 1), 2)
	}
	var seen seamap.Powers
	rules.Powers = slices.DeleteFunc(rules.Powers, func(word string) bool {
		power, _ := seamap.ParsePower(word)
		repeat := seen.Allows(power)
		seen |= power.Set()
		return repeat
	})
}

// twistHeadlines have a "*" where the marked beach is named.
var twistHeadlines = [...][]string{
	seamap.Fog:     {"Fog so thick that the foghorn is lost", "Lighthouse keeper cannot find lighthouse"},
	seamap.Cold:    {"Cold current turns bathers blue", "Sea temperature withheld by council"},
	seamap.Calm:    {"Sea like glass, say old hands", "Kite festival waits for a breeze"},
	seamap.Mayor:   {"Mayor: the beaches will be open", "Mayor declares the shark over"},
	seamap.Regatta: {"Regatta goes ahead, faster than usual", "Yacht club claims the channel"},
	seamap.Bounty:  {"Reward offered, amateurs put to sea", "Bounty hunters lose a barrel overboard"},
	seamap.Plane:   {"Coastguard sends up a plane", "Banner pilot told to look down"},
	seamap.Cameras: {"Television comes to *", "Bathing beauties filmed at *"},
	seamap.Gala:    {"Midnight swim at *", "All-day raft party at *"},
}

// dealTwists gives a card for each kind of twist. There must be a beach.
func dealTwists(grid *seamap.Grid, beaches []seamap.Label, rng *rand.Rand) (deck []seamap.Card) {
	for _, kind := range seamap.TwistKinds {
		headlines, beach := twistHeadlines[kind], rng.IntN(len(beaches))
		card := seamap.Card{
			Headline: headlines[rng.IntN(len(headlines))], Add: crowds(everyday, len(beaches), rng),
			Event: kind.String(), Cells: marks(kind, grid, locate(beaches[beach].Cell), rng),
		}
		feature(&card, beaches, beach, 3)
		deck = append(deck, card)
	}
	return deck
}

// marks picks the cells of a twist that happens at or near a beach.
func marks(kind seamap.TwistKind, grid *seamap.Grid, beach seamap.Cell, rng *rand.Rand) []string {
	nearest := func(to seamap.Cell, cells []seamap.Cell, count int) []seamap.Cell {
		steps := grid.Flood(to)
		slices.SortStableFunc(cells, func(a, b seamap.Cell) int { return cmp.Compare(steps[a], steps[b]) })
		return cells[:min(count, len(cells))]
	}
	water := grid.Where(seamap.Water)
	var cells []seamap.Cell
	switch {
	case !kind.Marks():
		return nil
	case kind == seamap.Plane:
		cells = nearest(beach, grid.Sea(), min(max(len(water)/4, 1), 24))
	case len(water) == 0 || !kind.CanMark(grid, water[0]):
		cells = []seamap.Cell{beach}
	case kind == seamap.Bounty:
		cells = []seamap.Cell{anyOf(nearest(beach, water, 8), rng)}
	default:
		cells = nearest(anyOf(nearest(beach, water, 3), rng), water, min(4, 1+len(water)/10))
	}
	slices.Sort(cells)
	return seamap.Names(cells)
}

func anyOf[T any](items []T, rng *rand.Rand) T { return items[rng.IntN(len(items))] }

// mendTwist keeps the marks that still fit the drawing, and finds new ones if none do.
func mendTwist(card *seamap.Card, grid *seamap.Grid, beaches []seamap.Label, rng *rand.Rand) {
	kind := seamap.ParseTwistKind(card.Event)
	var kept []string
	for _, name := range card.Cells {
		if kind.CanMark(grid, locate(name)) && !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	if len(kept) == 0 && kind.Marks() && len(beaches) > 0 {
		kept = marks(kind, grid, locate(anyOf(beaches, rng).Cell), rng)
	}
	card.Event, card.Cells = kind.String(), kept
}
