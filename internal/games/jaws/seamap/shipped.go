package seamap

import (
	"embed"
	"sync"
)

//go:embed maps
var files embed.FS

// shippedFiles has the classic maps first, since a record that names no map is
// tried on each in turn.
var shippedFiles = []string{"island", "cove", "archipelago", "high-season", "causeway", "widows-bay", "lagoon"}

// Shipped are the maps that come with the game, Gull Island first. They are
// shared, and not to be changed.
var Shipped = sync.OnceValue(func() []Draft {
	var drafts []Draft
	for _, name := range shippedFiles {
		draft, err := ParseDraft(shippedFile(name))
		if err != nil {
			panic("a shipped map is broken: " + err.Error())
		}
		drafts = append(drafts, draft)
	}
	return drafts
})

// shippedFile is empty, and so no map, if there is none of that name.
func shippedFile(name string) []byte {
	file, _ := files.ReadFile("maps/" + name + ".json")
	return file
}
