package jaws

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"parlor/internal/game"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/textfile"
)

// maxMaps is the most that one file may hold.
const maxMaps = 1000

// Layouts reads, checks and writes maps. A layout's Data is the map's JSON, and
// its Name, if it has one, overrides the name in there.
type Layouts struct{}

// Noun is "map".
func (Layouts) Noun() string { return "map" }

// Shipped are the classic maps, from Gull Island, and then those with rules of their own.
func (Layouts) Shipped() []game.Layout {
	var layouts []game.Layout
	for _, shipped := range shippedMaps() {
		layouts = append(layouts, shipped.layout)
	}
	return layouts
}

// shippedMap lets every game on a shipped map share one Map.
type shippedMap struct {
	layout game.Layout
	built  func() (*seamap.Map, error)
}

var shippedMaps = sync.OnceValue(func() []shippedMap {
	var maps []shippedMap
	for _, draft := range seamap.Shipped() {
		maps = append(maps, shippedMap{LayoutOf(draft), sync.OnceValues(draft.Map)})
	}
	return maps
})

// LayoutOf writes a draft as a layout.
func LayoutOf(draft seamap.Draft) game.Layout {
	return game.Layout{Name: draft.Name, Data: draft.JSON()}
}

// DraftOf reads a layout without checking it.
func DraftOf(layout game.Layout) (seamap.Draft, error) {
	draft, err := seamap.ParseDraft([]byte(layout.Data))
	draft.Rename(layout.Name)
	return draft, err
}

func mapOf(layout game.Layout) (*seamap.Map, error) {
	if layout.Name == "" && layout.Data == "" {
		return shippedMaps()[0].built()
	}
	for _, shipped := range shippedMaps() {
		if layout.Name == shipped.layout.Name && layout.Data == shipped.layout.Data {
			return shipped.built()
		}
	}
	var c *seamap.Map
	draft, err := DraftOf(layout)
	if err == nil {
		c, err = draft.Map()
	}
	if err != nil {
		return nil, fmt.Errorf("map %s: %w", textfile.Quote(draft.Name), err)
	}
	return c, nil
}

// Read takes one map, several, a list of them, or {"maps": […]}.
func (Layouts) Read(file []byte) ([]game.Layout, []error) {
	values, notices, err := textfile.JSONValues(file)
	if err == nil {
		values, err = findMaps(values)
	}
	if err != nil {
		return nil, []error{err}
	}
	var layouts []game.Layout
	var faults []error
	var names textfile.Names
	for i, value := range values {
		draft, err := seamap.ReadDraft(value)
		if draft.Name == "" {
			draft.Name = fmt.Sprintf("Map %d", i+1)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("map %s, %w", textfile.Quote(draft.Name), err))
			continue
		}
		draft.Name = names.Claim(draft.Name)
		layouts = append(layouts, LayoutOf(draft))
	}
	return layouts, append(faults, notices...)
}

func findMaps(values []textfile.Value) ([]textfile.Value, error) {
	var maps []textfile.Value
	for item := range textfile.Items(values, "maps") {
		if maps = append(maps, item); len(maps) > maxMaps {
			break
		}
	}
	switch {
	case len(maps) == 0:
		return nil, errors.New("the file holds no maps")
	case len(maps) > maxMaps:
		return nil, fmt.Errorf("the file is over the limit of %d maps", maxMaps)
	}
	return maps, nil
}

// Write gives a lone map as one object, and any other number as a list.
func (Layouts) Write(layouts []game.Layout) ([]byte, error) {
	var maps []string
	for _, layout := range layouts {
		draft, err := DraftOf(layout)
		if err != nil {
			return nil, fmt.Errorf("map %s: %w", textfile.Quote(draft.Name), err)
		}
		maps = append(maps, draft.JSON())
	}
	text := strings.Join(maps, ",\n")
	if len(maps) != 1 {
		text = "[" + strings.ReplaceAll("\n"+text, "\n", "\n  ") + "\n]"
	}
	return []byte(text + "\n"), nil
}

// Problems lists every fault of a drawn map, each naming its cell if it has one.
func (Layouts) Problems(layout game.Layout) []string {
	draft, err := DraftOf(layout)
	if err != nil {
		return []string{err.Error()}
	}
	problems := draft.Problems()
	if draft.Name == "" {
		problems = append(problems, "the map needs a name")
	}
	return problems
}
