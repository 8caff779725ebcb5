// Package view is the contract between the terminal's frame and one game's
// picture. A view draws and turns input into moves. It derives no rule: its
// options, refusals and previews come from the game and the table.
package view

import (
	"image"
	"time"

	"parlor/internal/game"
	"parlor/internal/tui/canvas"
)

// Kit is all that the terminal needs to know of one game.
type Kit struct {
	Blurb string
	// Manual is the rules in paragraphs, one to a line. One that starts "# " is a heading.
	Manual string
	// Typing says how to type a move, and Example is one for a prompt.
	Typing, Example string
	// Usual are the computer's usual players, by the seat that they take.
	Usual [2]string
	// Faces are the art of the computer's characters, by game.Character.Face.
	Faces map[string]Face
	// Colours are the seats' colours on the terminal's background.
	Colours [2]canvas.Colour
	// Lid draws the picture on the game's box.
	Lid func(canvas.Canvas)
	// Spell turns what someone typed into the game's notation. What it cannot
	// make out it leaves for the game to refuse.
	Spell func(now game.View, typed string) string
	// Print is the board as plain text: a line a rank, starting with its number.
	Print func(game.View) string
	// Clue, if set, is the news that a puzzle turns on, which Print leaves out.
	Clue func(game.View) string
	// Rounds is set if several moves pass between a player's turns. The plain
	// frame then tells them all, and prints the board once.
	Rounds bool
	// Question, if set, is what the plain frame must ask before a typed move is
	// whole, or nil.
	Question func(now game.View, typed string) *Question
	// New makes a view for one viewer, since even its cursor can be a secret.
	New func() View
}

// Question asks for the rest of a move.
type Question struct {
	Text string
	// Answer gives an empty Action for a line that is a move of its own.
	Answer func(typed string) Action
}

// Scene is one moment to draw, or to act on.
type Scene struct {
	game.View
	// Mine is set if the viewer may move now.
	Mine bool
	// Roles are the viewer's own pieces, where a side has several players. Otherwise it is nil.
	Roles []string
	// Previews are the events that each legal move would cause, if it is open.
	Previews map[string][]game.Event
	// Events are those of the latest move.
	Events []game.Event
	// Before is set while that move is being shown, and Progress runs to 1.
	Before   *game.View
	Progress float64
	// Hinted are the cells that a hint points to.
	Hinted []string
	// Still is set for a picture with no cursor.
	Still bool
}

// View is one game's picture, and the choices that a player has half made.
type View interface {
	// Fit is the size that the board takes in some room.
	Fit(s Scene, room image.Point) image.Point
	// Draw draws the board on a canvas of the size that Fit gave.
	Draw(c canvas.Canvas, s Scene)
	// Tally is what goes under a seat's name, in a width.
	Tally(s Scene, seat game.Seat, width int) []canvas.Line
	// Stage says how far the game has come: "Move 12".
	Stage(s Scene) string
	// Ask says what the player can do now, or what Enter would do.
	Ask(s Scene) string
	// Example says what could be typed now: "a move: b6".
	Example(s Scene) string
	Keys(s Scene) []Key
	// Lasts is how long a move with these events takes to show.
	Lasts(events []game.Event) time.Duration

	// Sync tells the view that the position has changed.
	Sync(s Scene)
	// Steer moves the cursor by a step, and Point puts it on a cell.
	Steer(s Scene, step image.Point)
	Point(s Scene, cell string)
	// Press takes "enter", "esc", "tab" or one of Keys. It reports whether the
	// key meant anything. A click is a Point and then its CellTap, which stands for
	// "enter" if it means nothing else.
	Press(s Scene, key string) (Action, bool)
	// Openings are ways to begin typing a move, so that the frame can tell them
	// from single keys.
	Openings(s Scene) []string
	// Follow shows what is being typed, and Enter acts on it.
	Follow(s Scene, typed string)
	Enter(s Scene, typed string) Action
}

// Action is what comes of input: a move to try, something to say, or neither.
type Action struct{ Move, Say string }

// Key is a key and what it does. A click on its label presses Name, if any.
type Key struct {
	Name, Label, Does string
	// Off is set if it cannot be used now.
	Off bool
}

// Line is the key as a legend shows it.
func (k Key) Line() canvas.Line {
	label, does := canvas.Accent, canvas.Plain
	if k.Off {
		label, does = canvas.Muted, canvas.Muted
	}
	return canvas.Say(k.Label, label).And(" "+k.Does, does).Tapping(k.Name)
}

// Steering is the legend's entry for the keys that move the cursor.
func Steering(does string) Key { return Key{Label: "←↓↑→ hjkl", Does: does} }

// Phase is the eased progress through the part of a move from one moment to
// another: 0 before it and 1 after.
func (s Scene) Phase(from, to float64) float64 {
	t := min(max((s.Progress-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}
