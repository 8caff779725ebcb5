package workshop

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/games/jaws/seamap"
)

var (
	firstWords = []string{
		"Anchor", "Barnacle", "Bellbuoy", "Bosun's", "Candle", "Capstan", "Cockle", "Cormorant", "Curlew", "Driftwood",
		"Fiddler's", "Foghorn", "Gannet", "Gorse", "Halfpenny", "Heron", "Honeymoon", "Kipper", "Lantern", "Limpet",
		"Lobster", "Mackerel", "Mermaid", "Moonrise", "Otter", "Oyster", "Parasol", "Parson's", "Pebble", "Pelican",
		"Periwinkle", "Pilchard", "Plover", "Puffin", "Saltmarsh", "Samphire", "Sandpiper", "Starfish", "Teacup", "Thrift",
		"Urchin", "Whelk", "Widow's", "Windmill", "Wreckers'",
	}
	beachWords  = []string{"Sands", "Beach", "Strand", "Bay", "Cove", "Shore", "Point", "Shallows"}
	dockWords   = []string{"Pier", "Wharf", "Jetty", "Quay", "Landing", "Slipway"}
	islandWords = []string{"Island", "Isle", "Rock", "Key", "Haven"}
	watersWords = []string{"Sound", "Skerries", "Straits", "Isles", "Reach", "Narrows"}
)

// namer hands out names that differ from one another and from those in use.
type namer struct {
	rng   *rand.Rand
	order []int
	given int
	taken map[string]bool
}

func newNamer(rng *rand.Rand) *namer {
	return &namer{rng: rng, order: rng.Perm(len(firstWords)), taken: map[string]bool{"": true}}
}

func (n *namer) next(lastWords []string) string {
	name := firstWords[n.order[n.given%len(n.order)]] + " " + lastWords[n.rng.IntN(len(lastWords))]
	n.given++
	return name
}

func (n *namer) mapName(islands int) string {
	if islands > 2 {
		return n.next(watersWords)
	}
	return n.next(islandWords)
}

// keep labels each of some cells: first those that had a label, in their old
// order and with their names unless these clash, and then the rest, unnamed.
func (n *namer) keep(labels []seamap.Label, cells []seamap.Cell) []seamap.Label {
	var kept []seamap.Label
	for _, label := range labels {
		i := slices.Index(cells, locate(label.Cell))
		if i < 0 {
			continue
		}
		cells = slices.Delete(cells, i, i+1)
		if n.taken[label.Name] {
			label.Name = ""
		}
		n.taken[label.Name] = true
		kept = append(kept, label)
	}
	for _, cell := range cells {
		kept = append(kept, seamap.Label{Cell: cell.String()})
	}
	return kept
}

// fill names the labels that have no name.
func (n *namer) fill(labels []seamap.Label, lastWords []string) {
	// Only a map with far too many places can use up the names.
	for i, tries := 0, 0; i < len(labels) && tries < 1000; tries++ {
		if labels[i].Name != "" {
			i++
		} else if name := n.next(lastWords); !n.taken[name] {
			labels[i].Name, n.taken[name] = name, true
		}
	}
}
