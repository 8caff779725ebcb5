package table

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/game"
	"parlor/internal/problem"
)

// maxGestures is how many a watcher that has fallen behind is still told of.
const maxGestures = 16

// Gesture is something said or shown in passing. It is never stored, changes no
// revision, and reaches only those who are watching at the time.
type Gesture struct {
	Kind GestureKind `json:"kind" jsonschema:"enum=say,enum=point"`
	Seat game.Seat   `json:"seat"`
	// Phrase is what was said.
	Phrase string `json:"phrase,omitempty"`
	// Cell is what was pointed at. By is the maker's role, on a side of several players.
	Cell string `json:"cell,omitempty"`
	By   string `json:"by,omitempty"`
	// SideOnly is set if the other side and spectators are not told.
	SideOnly bool `json:"side_only,omitempty"`
}

// GestureKind says what a gesture is.
type GestureKind string

// The kinds of gesture.
const (
	Saying   GestureKind = "say"
	Pointing GestureKind = "point"
)

// pace allows a burst of gestures at once, and then one every so often.
type pace struct {
	burst int
	every time.Duration
}

var paces = map[GestureKind]pace{Saying: {3, 5 * time.Second}, Pointing: {10, time.Second / 2}}

// gestures holds each maker to the pace of each kind.
type gestures map[Gesture]*rate.Limiter

// gesture tells the watchers, or only those of the gesture's own side.
func (t *Table) gesture(g Gesture, sideOnly bool) error {
	if allowed := paces[g.Kind]; !t.paceOf(g).AllowN(t.now(), 1) {
		return problem.New(problem.TooMany, "too_chatty", "the limit is %d at once, and then one every %v: wait a moment", allowed.burst, allowed.every).
			With(problem.Facts{Limit: float64(allowed.burst)})
	}
	g.SideOnly = sideOnly
	t.deliver(g)
	t.relay(g)
	return nil
}

func (t *Table) paceOf(g Gesture) *rate.Limiter {
	maker := Gesture{Kind: g.Kind, Seat: g.Seat, By: g.By}
	if t.gestures == nil {
		t.gestures = gestures{}
	}
	if t.gestures[maker] == nil {
		t.gestures[maker] = rate.NewLimiter(rate.Every(paces[g.Kind].every), paces[g.Kind].burst)
	}
	return t.gestures[maker]
}

// deliver is the one way by which a gesture reaches watchers.
func (t *Table) deliver(g Gesture) {
	for _, w := range t.watchers {
		if len(w.gestures) < maxGestures && (!g.SideOnly || slices.Contains(w.watch.Seats, g.Seat)) {
			w.gestures = append(w.gestures, g)
			w.signal()
		}
	}
}
