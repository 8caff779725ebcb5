package seamap

import (
	_ "embed" // for the maps
	"sync"
)

var (
	//go:embed maps/island.json
	island []byte
	//go:embed maps/cove.json
	cove []byte
	//go:embed maps/archipelago.json
	archipelago []byte
)

// Shipped are the maps that come with the game, Gull Island first. They are
// shared, and not to be changed.
var Shipped = sync.OnceValue(func() []Draft {
	var drafts []Draft
	for _, file := range [][]byte{island, cove, archipelago} {
		draft, err := ParseDraft(file)
		if err != nil {
			panic("a shipped map is broken: " + err.Error())
		}
		drafts = append(drafts, draft)
	}
	return drafts
})
