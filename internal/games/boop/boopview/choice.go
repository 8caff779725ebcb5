package boopview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/textfile"
	"parlor/internal/tui/view"
)

// choice is the rows and pieces that one placement could take.
type choice struct {
	options []boop.Option
	at      int
	// pointed is the cell under the mouse.
	pointed string
}

// newChoice puts rows before single pieces, and each in reading order.
func newChoice(options []boop.Option) *choice {
	slices.SortStableFunc(options, func(a, b boop.Option) int {
		p, q := grid.Spot(middle(a)), grid.Spot(middle(b))
		return cmp.Or(len(b.Take)-len(a.Take), p.Y-q.Y, p.X-q.X)
	})
	return &choice{options: options}
}

func middle(o boop.Option) string { return o.Take[len(o.Take)/2] }

func taken(o boop.Option) string { return strings.Join(o.Take, " ") }

func (c *choice) chosen() boop.Option { return c.options[c.at] }

func (c *choice) turn(by int) { c.at = (c.at + by + len(c.options)) % len(c.options) }

// holding are the places of the options that take all of some cells.
func holding(options []boop.Option, cells ...string) (places []int) {
	for i, option := range options {
		if !slices.ContainsFunc(cells, func(cell string) bool { return !slices.Contains(option.Take, cell) }) {
			places = append(places, i)
		}
	}
	return places
}

// point picks the row that a cell is in the middle of, else its piece alone,
// else any row that holds it. A mouse at rest leaves the choice to the keys.
func (c *choice) point(cell string) {
	places, moved := holding(c.options, cell), cell != c.pointed
	if c.pointed = cell; len(places) > 0 && (moved || !slices.Contains(places, c.at)) {
		c.at = places[max(0, slices.IndexFunc(places, func(i int) bool { return middle(c.options[i]) == cell }))]
	}
}

// name picks the option with a typed number, or with the typed squares, and
// reports whether there is just one.
func (c *choice) name(typed string) bool {
	if n, err := strconv.Atoi(strings.TrimSpace(typed)); err == nil && n >= 1 && n <= len(c.options) {
		c.at = n - 1
		return true
	}
	if !onlySquares.MatchString(bare(typed)) {
		return false
	}
	cells := slices.Compact(squares(typed))
	places := holding(c.options, cells...)
	for _, i := range places {
		if len(places) == 1 || len(c.options[i].Take) == len(cells) {
			c.at = i
			return true
		}
	}
	return false
}

func (c *choice) String() string {
	all := make([]string, len(c.options))
	for i, option := range c.options {
		all[i] = taken(option)
	}
	return strings.Join(all, ", ")
}

// question asks the plain frame's reader what a placement should take.
func question(now game.View, typed string) *view.Question {
	w, ok := parse(boardOf(now), now.Turn, typed)
	found := options(view.Scene{View: now, Mine: true}, w.piece, w.cell)
	if !ok || len(w.take) > 0 || len(found) < 2 {
		return nil
	}
	c := newChoice(found)
	lines := []string{fmt.Sprintf("After %s you must choose what leaves the bed. Type its number, its squares, or another move with its piece.", w)}
	for i, option := range c.options {
		lines = append(lines, fmt.Sprintf("Choice %d: %s (%s)", i+1, taken(option), option.Move))
	}
	return &view.Question{Text: strings.Join(lines, "\n"), Answer: c.answer}
}

// answer takes a typed line. The Action is empty if that is a whole move instead.
func (c *choice) answer(typed string) view.Action {
	switch {
	case c.name(typed):
		return view.Action{Move: c.chosen().Move}
	case wholeMove.MatchString(bare(typed)):
		return view.Action{}
	}
	return view.Action{Say: fmt.Sprintf("%s is not one of the choices: %s.", textfile.Quote(typed), c)}
}
