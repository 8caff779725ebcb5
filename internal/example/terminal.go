package example

import (
	"image"
	"strconv"
	"time"

	"parlor/internal/game"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

var kit = view.Kit{
	Blurb:   "Take one, two or three. The last pebble wins.",
	Manual:  "# The aim\nTake the last pebble.\n# A turn\nTake one, two or three.",
	Typing:  "Type one, two or three.",
	Example: "two",
	Usual:   [2]string{"level:7", "level:7"},
	Faces:   map[string]view.Face{"sage": {Small: "(-_-)"}},
	Lid:     func(c canvas.Canvas) { c.Middle(c.H/2, "o o o", canvas.Accent) },
	Spell:   func(_ game.View, typed string) string { return typed },
	Print:   diagram,
	New:     func() view.View { return row{} },
}

// row draws the pile. A digit is a whole move, so it has no cursor to keep.
type row struct{}

func (row) Fit(view.Scene, image.Point) image.Point { return image.Pt(2*fullPile+1, 1) }
func (row) Draw(c canvas.Canvas, s view.Scene)      { c.Put(0, 0, diagram(s.View)[1:], canvas.Accent) }
func (row) Stage(s view.Scene) string               { return prose.Count(s.Board.(pile).Left, "pebble") }
func (row) Ask(view.Scene) string                   { return "How many will you take?" }
func (row) Example(view.Scene) string               { return "a number in words" }
func (row) Keys(view.Scene) []view.Key              { return []view.Key{{Label: "1 2 3", Does: "take"}} }

func (row) Press(s view.Scene, key string) (view.Action, bool) {
	if count, _ := strconv.Atoi(key); count >= 1 && count <= len(s.Moves) {
		return view.Action{Move: s.Moves[count-1]}, true
	}
	return view.Action{}, false
}

func (row) Openings(view.Scene) []string                 { return takes }
func (row) Enter(_ view.Scene, typed string) view.Action { return view.Action{Move: typed} }

func (row) Tally(view.Scene, game.Seat, int) []canvas.Line { return nil }
func (row) Lasts([]game.Event) time.Duration               { return 0 }
func (row) Sync(view.Scene)                                {}
func (row) Steer(view.Scene, image.Point)                  {}
func (row) Point(view.Scene, string)                       {}
func (row) Follow(view.Scene, string)                      {}
