// Package tutor is the coach's knowledge of Jaws: hints for either side, and
// the review of a game. It works from views, so a hint knows no secret.
package tutor

import (
	"context"
	"fmt"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/hunt"
	"parlor/internal/games/jaws/seamap"
)

// Tutor teaches Jaws.
type Tutor struct{}

// Hint is what the best crew or shark would do, with the odds.
func (Tutor) Hint(ctx context.Context, view game.View) (coach.Hint, error) {
	facts, shark, err := jaws.Know(view)
	var hint coach.Hint
	switch {
	case err != nil:
		return hint, err
	case len(view.Moves) == 0 || !view.Turn.Plays():
		return hint, coach.ErrNoMove
	case facts.Phase == hunt.Hunting:
		hint = crewHint(ctx, view, facts)
	case facts.Phase == hunt.Hiding:
		hint = startHint(ctx, facts)
	default:
		hint = swimHint(ctx, facts, shark)
	}
	return hint, ctx.Err()
}

// adviceBudget counts nodes and not time, so that asking again changes nothing.
func adviceBudget(ctx context.Context, f *hunt.Facts) *bot.Budget {
	const nodes = 100_000
	return bot.NewBudget(ctx, f, game.Limits{Nodes: nodes})
}

// lookAround points to the ninth of the map that holds a cell: to its sea or to
// its land, whichever the cell is.
func lookAround(c *seamap.Map, cell seamap.Cell, lead string) coach.Look {
	names := [3][3]string{
		{"north-west", "north", "north-east"},
		{"west", "middle", "east"},
		{"south-west", "south", "south-east"},
	}
	ninth := func(cell seamap.Cell) string {
		return names[coach.Third(cell.Row(), c.Height)][coach.Third(cell.Column(), c.Width)]
	}
	var cells []string
	for _, other := range append(c.Sea(), c.Where(seamap.Land)...) {
		if ninth(other) == ninth(cell) && c.IsSea(other) == c.IsSea(cell) {
			cells = append(cells, other.String())
		}
	}
	return coach.Look{Cells: cells, Text: fmt.Sprintf("%s Look in the %s.", lead, ninth(cell))}
}

// place names a cell as players do, and as moves do.
func place(c *seamap.Map, cell seamap.Cell) string {
	if beach := c.BeachAt(cell); beach >= 0 {
		return fmt.Sprintf("%s (%s)", c.Beaches[beach].Name, cell)
	}
	if dock := c.DockAt(cell); dock >= 0 {
		return fmt.Sprintf("%s (%s)", c.Docks[dock].Name, cell)
	}
	if cell == c.Shop {
		return fmt.Sprintf("the shop (%s)", cell)
	}
	return cell.String()
}
