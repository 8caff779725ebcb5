// Package quest is the contract for what a game offers a player to aim at: a
// trail of stops with stars to earn, medals, and perhaps a game of the day.
// Package questtest proves that every star can be earned.
package quest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"parlor/internal/game"
)

// Book is one game's quest and medals. Any field may be nil.
type Book struct {
	Trail  func() Trail
	Medals []Medal
	// Dailies take turns, a day each. A game without them has a daily puzzle, if
	// it has puzzles. To add or move one would change which date each falls on.
	Dailies func() []Stop
	// Result says how one of them went, and spoils nothing: "caught in 7 rounds".
	Result func(Played) string
}

// Trail is a quest. No stop is ever locked.
type Trail struct {
	Title    string    `json:"title"`
	Chapters []Chapter `json:"chapters"`
}

// Chapter is a stretch of the trail, with a look of its own.
type Chapter struct {
	// ID names its art.
	ID    string `json:"id"`
	Title string `json:"title"`
	Text  string `json:"text"`
	Stops []Stop `json:"stops"`
}

// Twist says how a stop differs from an ordinary game.
type Twist string

// The twists.
const (
	Handicap  Twist = "handicap"
	HeadStart Twist = "head_start"
	Clock     Twist = "clock"
	Rescue    Twist = "rescue"
	OtherSide Twist = "other_side"
)

// Stars is the number of feats at a stop.
const Stars = 3

// Stop is a game against the computer that teaches one idea.
type Stop struct {
	// ID is stored with its games and stars, so it never changes.
	ID     string `json:"id"`
	Title  string `json:"title"`
	Lesson string `json:"lesson"`
	Twist  Twist  `json:"twist"`
	// Seat is the player's.
	Seat     game.Seat `json:"seat"`
	Opponent string    `json:"opponent"`
	// Layout names one of the quest's own layouts.
	Layout   string `json:"layout"`
	Position string `json:"position"`
	Variant  string `json:"variant"`
	// Seconds and Increment are the clock, if there is one.
	Seconds   float64 `json:"seconds"`
	Increment float64 `json:"increment"`
	// Goals are the feats after the first, which is to win: "margin 10".
	Goals []string `json:"feats"`

	Setup game.Setup `json:"-"`
	// Start is a spectator's view before the first move.
	Start game.View `json:"-"`
	Feats []Feat    `json:"-"`
}

// Stops are all of the trail's, in order.
func (t Trail) Stops() (stops []Stop) {
	for _, chapter := range t.Chapters {
		stops = append(stops, chapter.Stops...)
	}
	return stops
}

// Find returns the stop with an id.
func (t Trail) Find(id string) (Stop, bool) {
	for _, stop := range t.Stops() {
		if stop.ID == id {
			return stop, true
		}
	}
	return Stop{}, false
}

// Vocabulary is what a game's quest may name.
type Vocabulary struct {
	Rules    game.Rules
	Measures []Measure
	// Layouts are the quest's own copies, so that a stop stays as it was proved.
	Layouts []game.Layout
}

// MustRead reads a trail that is built into the program.
func (v Vocabulary) MustRead(file []byte) Trail {
	var trail Trail
	decoder := json.NewDecoder(bytes.NewReader(file))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&trail); err != nil {
		panic(fmt.Errorf("a built-in quest is damaged: %w", err))
	}
	for _, chapter := range trail.Chapters {
		for i := range chapter.Stops {
			if err := v.resolve(&chapter.Stops[i]); err != nil {
				panic(fmt.Errorf("the stop %q is damaged: %w", chapter.Stops[i].ID, err))
			}
		}
	}
	return trail
}

func (v Vocabulary) resolve(stop *Stop) error {
	stop.Setup = game.Setup{Position: stop.Position, Variant: stop.Variant}
	if stop.Layout != "" {
		at := slices.IndexFunc(v.Layouts, func(l game.Layout) bool { return l.Name == stop.Layout })
		if at < 0 {
			return fmt.Errorf("the quest has no layout %q", stop.Layout)
		}
		stop.Setup.Layout = v.Layouts[at]
	}
	start, err := v.Rules.Start(stop.Setup)
	if err != nil {
		return err
	}
	stop.Start, stop.Feats = start.View(game.Spectator), []Feat{{}}
	for _, goal := range stop.Goals {
		feat, err := readFeat(goal, v.Measures)
		if err != nil {
			return err
		}
		stop.Feats = append(stop.Feats, feat)
	}
	return nil
}
