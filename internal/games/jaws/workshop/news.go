package workshop

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/internal/games/jaws/seamap"
)

// section is a kind of story, with what it does to the beaches.
type section struct {
	// cards is how many of its headlines a deck takes.
	cards int
	// crowd lists the equally likely numbers who come to a beach.
	crowd []seamap.Count
	// headlines that have a "*" name one beach there, which gets the featured
	// number instead.
	headlines []string
	featured  seamap.Count
}

var everyday = []seamap.Count{0, 1, 1, 1, 1, 2}

var sections = []section{
	{cards: 4, crowd: everyday, headlines: []string{
		"Mayor takes a dip, up to the ankles",
		"Council votes that it was a dolphin",
		"Missing lilo found, mostly",
		"Tourist board unveils slogan: Probably Fine",
		"Expert urges caution, is asked to leave",
		"Lifeguard requests a taller chair",
		"Fin sighting blamed on sandwich, triangular",
		"Angler's tale of the one that got away checks out",
		"Warning signs delayed by row over lettering",
		"Harbour master retires inland, will not say why",
	}},
	{cards: 2, crowd: []seamap.Count{1, 1, 2, 2}, headlines: []string{
		"Hottest day since records melted",
		"Town pool shuts for repairs",
		"Doctor prescribes sea bathing for nerves",
		"Nine coaches arrive, none has read the paper",
		"Ferry fares halved, returns not selling",
		"Bank holiday: even the bank goes swimming",
	}},
	{cards: 4, crowd: everyday, featured: 3, headlines: []string{
		"Film star spotted at *",
		"Free ice cream at * as freezer fails",
		"Gold coin washes up at *",
		"Synchronised swimmers rehearse at *",
		"Wedding party takes the plunge at *",
		"Splashing contest comes to *",
		"Sausage festival spills into the sea at *",
		"Seal costume parade reaches *",
	}},
	{cards: 1, crowd: everyday, featured: 0, headlines: []string{
		"Bagpipe practice clears *",
		"Jellyfish take all the best spots at *",
		"Gulls seize control of *",
		"Mayor to give long speech at *",
	}},
	{cards: 1, crowd: []seamap.Count{0, 0, 1}, headlines: []string{
		"Drizzle enters its third hour",
		"Cup final keeps town indoors",
		"Sea described as bracing",
		"Lone cellist on the pier unsettles bathers",
	}},
}

// completeNews deals a new deck, or fits an old one to the beaches as they are
// now. Its numbers were in the order of the former beaches.
func completeNews(d *seamap.Draft, grid *seamap.Grid, former []seamap.Label, rng *rand.Rand) []seamap.Card {
	deck, beaches := d.News, d.Beaches
	if len(deck) == 0 {
		if deck = dealNews(beaches, rng); d.Rules != nil && len(deck) > 0 {
			// A few plain days are left among the twists.
			const plain = 5
			rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
			deck = append(deck[:plain], dealTwists(grid, beaches, rng)...)
		}
		return deck
	}
	columns := make([]int, len(beaches))
	for beach, label := range beaches {
		columns[beach] = slices.IndexFunc(former, func(old seamap.Label) bool { return old.Cell == label.Cell })
	}
	// Cards past the limit are left for their author to throw out.
	for i, card := range deck[:min(len(deck), seamap.MaxCards)] {
		add := crowds(everyday, len(beaches), rng)
		for beach, was := range columns {
			if was >= 0 && was < len(card.Add) {
				add[beach] = min(max(card.Add[was], 0), seamap.MaxSwimmers)
			}
		}
		deck[i].Add = add
		mendTwist(&deck[i], grid, beaches, rng)
		if card.Headline == "" {
			deck[i].Headline = sections[0].headlines[i%len(sections[0].headlines)]
		}
	}
	return deck
}

func dealNews(beaches []seamap.Label, rng *rand.Rand) []seamap.Card {
	if len(beaches) == 0 {
		return nil
	}
	var deck []seamap.Card
	limelight := rng.Perm(len(beaches))
	for _, section := range sections {
		for _, story := range rng.Perm(len(section.headlines))[:section.cards] {
			card := seamap.Card{Headline: section.headlines[story], Add: crowds(section.crowd, len(beaches), rng)}
			feature(&card, beaches, limelight[len(deck)%len(beaches)], section.featured)
			deck = append(deck, card)
		}
	}
	return deck
}

// feature names a beach in a headline that has a "*", and gives it a crowd.
func feature(card *seamap.Card, beaches []seamap.Label, beach int, crowd seamap.Count) {
	if strings.Contains(card.Headline, "*") {
		card.Headline, card.Add[beach] = strings.Replace(card.Headline, "*", beaches[beach].Name, 1), crowd
	}
}

func crowds(sizes []seamap.Count, beaches int, rng *rand.Rand) []seamap.Count {
	add := make([]seamap.Count, beaches)
	for beach := range add {
		add[beach] = sizes[rng.IntN(len(sizes))]
	}
	return add
}
