package ataxxview

import (
	"fmt"
	"image"
	"slices"

	"parlor/internal/games/ataxx"
	"parlor/internal/prose"
	"parlor/internal/tui/view"
)

// boardView is the view.
type boardView struct {
	cursor image.Point
	// picked is the piece that is about to move, if one has been named.
	picked string
	// following is set while it is the typed line that names it.
	following bool
}

func (a *boardView) Sync(s view.Scene) {
	a.picked = ""
	if a.cursor == view.Nowhere {
		a.cursor = grid.Size.Div(2)
		if options := boardOf(s.View).Options; s.Mine && len(options) > 0 {
			a.cursor = grid.Spot(options[0].From)
		}
	}
}

func (a *boardView) Steer(_ view.Scene, step image.Point) { a.cursor = grid.Step(a.cursor, step) }

func (a *boardView) Point(_ view.Scene, cell string) { a.cursor = grid.Spot(cell) }

// options are the viewer's moves from one cell to another. "" is any cell.
func options(s view.Scene, from, to string) (found []ataxx.Option) {
	for _, o := range boardOf(s.View).Options {
		if s.Mine && (from == "" || o.From == from) && (to == "" || o.To == to) {
			found = append(found, o)
		}
	}
	return found
}

// aimed is the move that Enter would make: the picked piece's, or else a clone,
// or else the only jump.
func (a *boardView) aimed(s view.Scene) (ataxx.Option, bool) {
	found := options(s, a.picked, grid.Name(a.cursor))
	if i := slices.IndexFunc(found, func(o ataxx.Option) bool { return !o.Jump }); i >= 0 {
		return found[i], true
	}
	if len(found) == 1 {
		return found[0], true
	}
	return ataxx.Option{}, false
}

func (a *boardView) Press(s view.Scene, key string) (view.Action, bool) {
	switch fill := boardOf(s.View).Fill; {
	case key == "enter":
		return a.choose(s), true
	case key == "tab" && s.Mine && fill != "":
		return view.Action{Move: fill}, true
	case key == "tab" && s.Mine:
		a.pickNext(s)
	case key == "esc" && a.picked != "":
		a.picked = ""
	default:
		return view.Action{}, false
	}
	return view.Action{}, true
}

func (a *boardView) choose(s view.Scene) view.Action {
	cell := grid.Name(a.cursor)
	option, ok := a.aimed(s)
	switch {
	case ok:
		return view.Action{Move: option.From + option.To}
	case cell == a.picked:
		a.picked = ""
	case len(options(s, cell, "")) > 0:
		a.picked = cell
	case a.picked == "" && len(options(s, "", cell)) > 1:
		return view.Action{Say: fmt.Sprintf("More than one piece can jump to %s: pick one first.", cell)}
	default:
		return view.Action{Move: a.picked + cell}
	}
	return view.Action{}
}

func (a *boardView) pickNext(s view.Scene) {
	var pieces []string
	for _, option := range options(s, "", "") {
		pieces = append(pieces, option.From)
	}
	if pieces = slices.Compact(pieces); len(pieces) > 0 {
		a.picked = pieces[(slices.Index(pieces, a.picked)+1)%len(pieces)]
		a.cursor = grid.Spot(a.picked)
	}
}

func (a *boardView) Openings(view.Scene) []string { return nil }

func (a *boardView) Follow(s view.Scene, typed string) {
	if a.following {
		a.picked, a.following = "", false
	}
	move := spell(typed)
	if len(move) < 2 {
		return
	}
	if spot, ok := grid.Find(move[len(move)-2:]); ok {
		a.cursor = spot
	}
	if len(options(s, move[:2], "")) > 0 {
		a.picked, a.following = move[:2], true
	}
}

func (a *boardView) Enter(s view.Scene, typed string) view.Action {
	move := spell(typed)
	if len(options(s, move, "")) > 0 {
		a.picked = move
		return view.Action{}
	}
	// A cell alone is a clone, unless the picked piece can reach it.
	if len(move) == 2 && (len(options(s, a.picked, move)) > 0 || !slices.Contains(s.Moves, move)) {
		move = a.picked + move
	}
	return view.Action{Move: move}
}

func (a *boardView) Keys(s view.Scene) []view.Key {
	enter, tab := "choose", "next piece"
	if _, ok := a.aimed(s); ok {
		enter = "move"
	}
	if s.Mine && boardOf(s.View).Fill != "" {
		tab = "fill a cell"
	}
	return []view.Key{
		view.Steering("move"),
		{Name: "enter", Label: "Enter", Does: enter},
		{Name: "tab", Label: "Tab", Does: tab, Off: !s.Mine},
	}
}

func (a *boardView) Example(view.Scene) string { return "a move: " + example }

func (a *boardView) Ask(s view.Scene) string {
	option, ok := a.aimed(s)
	switch {
	case !ok && a.picked != "":
		return fmt.Sprintf("Move %s: clone to a + or jump to a ring.", a.picked)
	case !ok:
		return "Pick one of your pieces, or a cell to clone into."
	}
	ask := "A clone to " + option.To
	if option.Jump {
		ask = fmt.Sprintf("A jump from %s to %s", option.From, option.To)
	}
	if taken := converted(s.Previews[option.Move]); len(taken) > 0 {
		return fmt.Sprintf("%s converts %s.", ask, prose.Count(len(taken), "piece"))
	}
	return ask + " converts nothing."
}
