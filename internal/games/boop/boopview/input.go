package boopview

import (
	"fmt"
	"image"
	"strings"

	"parlor/internal/games/boop"
	"parlor/internal/tui/view"
)

var grid = view.Grid{Size: image.Pt(boop.Size, boop.Size)}

// quiltView is the view.
type quiltView struct {
	cursor image.Point
	// piece is the kind that the cursor holds, and typed one that the line names.
	piece, typed boop.Kind
	// choice is set while the player picks what a placement takes.
	choice *choice
}

func (q *quiltView) Sync(s view.Scene) {
	q.choice, q.piece = nil, boop.Kitten
	if s.Mine && boardOf(s.View).Hands[s.Turn].Kittens == 0 {
		q.piece = boop.Cat
	}
}

func (q *quiltView) held() boop.Kind {
	if q.typed != "" {
		return q.typed
	}
	return q.piece
}

// options are the legal moves that put a piece on a cell.
func options(s view.Scene, piece boop.Kind, cell string) (found []boop.Option) {
	for _, option := range boardOf(s.View).Options {
		if s.Mine && option.Piece == piece && option.Cell == cell {
			found = append(found, option)
		}
	}
	return found
}

func (q *quiltView) Steer(_ view.Scene, step image.Point) {
	if q.choice != nil {
		q.choice.turn(step.X + step.Y)
	} else {
		q.cursor = grid.Step(q.cursor, step)
	}
}

func (q *quiltView) Point(_ view.Scene, cell string) {
	if q.choice != nil {
		q.choice.point(cell)
	} else {
		q.cursor = grid.Spot(cell)
	}
}

func (q *quiltView) Press(s view.Scene, key string) (view.Action, bool) {
	choosing := q.choice != nil
	switch cell, clicked := strings.CutPrefix(key, view.CellTap); {
	case clicked && choosing && len(holding(q.choice.options, cell)) == 0:
		return view.Action{Say: fmt.Sprintf("You cannot take %s: pick a marked piece, or Esc to go back.", cell)}, true
	case key == "enter" && choosing:
		return view.Action{Move: q.choice.chosen().Move}, true
	case key == "enter":
		return q.place(s, typedMove{piece: q.piece, cell: grid.Name(q.cursor)}), true
	case key == "tab" && choosing:
		q.choice.turn(1)
	case key == "tab" && s.Mine:
		return q.swap(s), true
	case key == "esc" && choosing:
		q.choice = nil
	default:
		return view.Action{}, false
	}
	return view.Action{}, true
}

func (q *quiltView) swap(s view.Scene) view.Action {
	other, hand := boop.Cat, boardOf(s.View).Hands[s.Turn]
	if q.piece == boop.Cat {
		other = boop.Kitten
	}
	if other == boop.Cat && hand.Cats == 0 || other == boop.Kitten && hand.Kittens == 0 {
		return view.Action{Say: fmt.Sprintf("You have no %s in hand.", other)}
	}
	q.piece = other
	return view.Action{}
}

func (q *quiltView) place(s view.Scene, w typedMove) view.Action {
	if found := options(s, w.piece, w.cell); len(found) > 1 && len(w.take) == 0 {
		q.choice = newChoice(found)
		return view.Action{}
	}
	return view.Action{Move: w.String()}
}

func (q *quiltView) Openings(view.Scene) []string { return []string{"k ", "k@", "kitten"} }

func (q *quiltView) Follow(s view.Scene, typed string) {
	q.typed = ""
	if q.choice != nil {
		q.choice.name(typed)
	} else if w, ok := parse(boardOf(s.View), s.Turn, typed); ok {
		if spot, ok := grid.Find(w.cell); ok {
			q.cursor, q.typed = spot, w.piece
		}
	}
}

func (q *quiltView) Enter(s view.Scene, typed string) view.Action {
	if q.choice != nil {
		if action := q.choice.answer(typed); action != (view.Action{}) {
			return action
		}
	}
	if w, ok := parse(boardOf(s.View), s.Turn, typed); ok {
		return q.place(s, w)
	}
	return view.Action{Move: typed}
}

func (q *quiltView) Keys(s view.Scene) []view.Key {
	if q.choice != nil {
		return []view.Key{view.Steering("choose"), {Name: "enter", Label: "Enter", Does: "take"}, {Name: "esc", Label: "Esc", Does: "back"}}
	}
	hand := boardOf(s.View).Hands[s.Turn]
	return []view.Key{
		view.Steering("move"),
		{Name: "enter", Label: "Enter", Does: "place"},
		{Name: "tab", Label: "Tab", Does: "kitten/cat", Off: !s.Mine || hand.Cats == 0 || hand.Kittens == 0},
	}
}
