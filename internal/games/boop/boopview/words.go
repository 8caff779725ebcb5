package boopview

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/prose"
	"parlor/internal/tui/view"
)

func (q *quiltView) Example(view.Scene) string {
	if q.choice != nil {
		return "its number or its squares"
	}
	return "a move: " + example
}

func (q *quiltView) Ask(s view.Scene) string {
	if c := q.choice; c != nil {
		return fmt.Sprintf("Choose what leaves the bed (%d of %d): %s.", c.at+1, len(c.options), taken(c.chosen()))
	}
	cell, waiting := grid.Name(q.cursor), theirs(boardOf(s.View).Rows, s.Turn)
	found := options(s, q.held(), cell)
	if len(found) == 0 {
		return "Pick an empty square." + warning(waiting)
	}
	counts := map[string]int{}
	for _, event := range s.Previews[found[0].Move] {
		counts[event.Kind]++
	}
	var effects []string
	if n := counts[boop.Booped] + counts[boop.Fell]; n > 0 {
		effects = append(effects, "boops "+prose.Count(n, "piece"))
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
	case len(effects) > 0:
	case counts[boop.Stood] > 0:
		effects = append(effects, "boops nothing: a cat will not budge for a kitten")
	case counts[boop.Blocked] > 0:
		effects = append(effects, "boops nothing: a piece with another behind it stays put")
	default:
		effects = append(effects, "boops nothing")
	}
	ask := fmt.Sprintf("A %s on %s %s.", q.held(), cell, strings.Join(effects, " and "))
	if len(waiting) > 0 && len(found[0].Leaves) == 0 && counts[boop.Won] == 0 {
		return ask + " That breaks their row."
	}
	return ask + warning(found[0].Leaves)
}

// theirs are the rows that are not a seat's own.
func theirs(rows []boop.Row, seat game.Seat) []boop.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row boop.Row) bool { return row.Seat == seat })
}

// warning points out the gravest of the rows that will count on the other side's turn.
func warning(rows []boop.Row) string {
	if i := slices.IndexFunc(rows, func(row boop.Row) bool { return row.AllCats }); i >= 0 {
		return fmt.Sprintf(" Their cats %s win on their turn!", strings.Join(rows[i].Cells, " "))
	} else if len(rows) > 0 {
		return fmt.Sprintf(" Their row %s counts on their turn!", strings.Join(rows[0].Cells, " "))
	}
	return ""
}

// printBoard adds the waiting rows, which a reader cannot see at a glance.
func printBoard(now game.View) string {
	text := boardOf(now).String()
	if now.Outcome != nil {
		return text
	}
	for _, row := range boardOf(now).Rows {
		text += "\n" + row.String()
	}
	return text
}
