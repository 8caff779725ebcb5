package boopview

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"parlor/internal/boop"
	"parlor/internal/tui/view"
)

var grid = view.Grid{Size: image.Pt(boop.Size, boop.Size)}

// quilt is the view.
type quilt struct {
	cursor image.Point
	// piece is the kind that the cursor holds, and typed one that the line names.
	piece, typed boop.Kind
	// choices are what a placement could take, while the player picks one.
	choices []boop.Option
	choice  int
}

func (q *quilt) Sync(s view.Scene) {
	q.choices, q.piece = nil, boop.Kitten
	if s.Mine && boardOf(s.View).Hands[s.Turn].Kittens == 0 {
		q.piece = boop.Cat
	}
}

func (q *quilt) held() boop.Kind {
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

func (q *quilt) Steer(_ view.Scene, step image.Point) {
	if n := len(q.choices); n > 0 {
		q.choice = (q.choice + step.X + step.Y + n) % n
	} else {
		q.cursor = grid.Step(q.cursor, step)
	}
}

func (q *quilt) Point(_ view.Scene, cell string) {
	if q.choices == nil {
		q.cursor = grid.Spot(cell)
		return
	}
	// Rows overlap, so a cell stands for itself, else for the row that it is in
	// the middle of, else for any that holds it.
	for _, fits := range []func(take []string) bool{
		func(take []string) bool { return len(take) == 1 && take[0] == cell },
		func(take []string) bool { return take[len(take)/2] == cell },
		func(take []string) bool { return slices.Contains(take, cell) },
	} {
		if i := slices.IndexFunc(q.choices, func(o boop.Option) bool { return fits(o.Take) }); i >= 0 {
			q.choice = i
			return
		}
	}
}

func (q *quilt) Press(s view.Scene, key string) (view.Action, bool) {
	choosing := q.choices != nil
	switch {
	case key == "enter" && choosing:
		return view.Action{Move: q.choices[q.choice].Move}, true
	case key == "enter":
		return q.place(s, wish{piece: q.piece, cell: grid.Name(q.cursor)}), true
	case key == "tab" && choosing:
		q.Steer(s, image.Pt(1, 0))
	case key == "tab" && s.Mine:
		return q.swap(s), true
	case key == "esc" && choosing:
		q.choices = nil
	default:
		return view.Action{}, false
	}
	return view.Action{}, true
}

func (q *quilt) swap(s view.Scene) view.Action {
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

func (q *quilt) place(s view.Scene, w wish) view.Action {
	if found := options(s, w.piece, w.cell); len(found) > 1 && len(w.take) == 0 {
		q.choices, q.choice = found, 0
		return view.Action{}
	}
	return view.Action{Move: w.String()}
}

func (q *quilt) Openings(view.Scene) []string { return []string{"k ", "k@", "kitten"} }

func (q *quilt) Follow(s view.Scene, typed string) {
	q.typed = ""
	if q.choices != nil {
		if i := q.named(typed); i >= 0 {
			q.choice = i
		}
	} else if w, ok := parse(boardOf(s.View), s.Turn, typed); ok {
		if spot, ok := grid.Find(w.cell); ok {
			q.cursor, q.typed = spot, w.piece
		}
	}
}

// named is the choice that takes exactly the typed squares, or -1.
func (q *quilt) named(typed string) int {
	return slices.IndexFunc(q.choices, func(o boop.Option) bool {
		return slices.Equal(slices.Sorted(slices.Values(o.Take)), squares(typed))
	})
}

func (q *quilt) Enter(s view.Scene, typed string) view.Action {
	w, ok := parse(boardOf(s.View), s.Turn, typed)
	switch named := q.named(typed); {
	case named >= 0:
		return view.Action{Move: q.choices[named].Move}
	case !ok:
		return view.Action{Move: typed}
	case q.choices != nil && !strings.Contains(typed, ":"):
		return view.Action{Move: wish{q.choices[0].Piece, q.choices[0].Cell, squares(typed)}.String()}
	}
	return q.place(s, w)
}

func (q *quilt) Keys(s view.Scene) []view.Key {
	if q.choices != nil {
		return []view.Key{view.Steering("choose"), {Name: "enter", Label: "Enter", Does: "take"}, {Name: "esc", Label: "Esc", Does: "back"}}
	}
	hand := boardOf(s.View).Hands[s.Turn]
	return []view.Key{
		view.Steering("move"),
		{Name: "enter", Label: "Enter", Does: "place"},
		{Name: "tab", Label: "Tab", Does: "kitten/cat", Off: !s.Mine || hand.Cats == 0 || hand.Kittens == 0},
	}
}

func (q *quilt) Ask(s view.Scene) string {
	if q.choices != nil {
		return fmt.Sprintf("Choose what leaves the bed (%d of %d): %s.", q.choice+1, len(q.choices), strings.Join(q.choices[q.choice].Take, " "))
	}
	cell := grid.Name(q.cursor)
	found := options(s, q.held(), cell)
	if len(found) == 0 {
		return "Pick an empty square." + warning(s)
	}
	counts := map[string]int{}
	for _, event := range s.Previews[found[0].Move] {
		counts[event.Kind]++
	}
	ask := fmt.Sprintf("A %s on %s", q.held(), cell)
	var effects []string
	if n := counts[boop.Booped] + counts[boop.Fell]; n > 0 {
		effects = append(effects, "boops "+view.Count(n, "piece"))
	}
	if n := counts[boop.Fell]; n > 0 {
		effects[0] += fmt.Sprintf(" (%d off the bed)", n)
	}
	switch {
	case counts[boop.Won] > 0:
		effects = append(effects, "wins")
	case len(found) > 1:
		effects = append(effects, "gives you a choice")
	case counts[boop.Graduated] > 0:
		effects = append(effects, "makes a row")
	case len(effects) == 0:
		effects = append(effects, "boops nothing")
	}
	return ask + " " + strings.Join(effects, " and ") + "." + warning(s)
}

// warning points out a row that will count on the other side's turn.
func warning(s view.Scene) string {
	for _, row := range boardOf(s.View).Rows {
		if row.Seat != s.Turn {
			return fmt.Sprintf(" Their row %s counts on their turn!", strings.Join(row.Cells, " "))
		}
	}
	return ""
}
