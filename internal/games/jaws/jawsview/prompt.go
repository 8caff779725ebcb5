package jawsview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/games/jaws"
	"parlor/internal/prose"
	"parlor/internal/tui/view"
)

func (c *mapView) Keys(s view.Scene) []view.Key {
	board := boardOf(s.View)
	aid := view.Key{Name: aidKey, Label: aidKey, Does: map[bool]string{false: "show aid", true: "hide aid"}[c.aided(s)]}
	if board.Shark != nil {
		routes := routesTo(board, c.power, gridOf(board).Name(c.cursor))
		keys := []view.Key{
			view.Steering("aim"), {Name: "enter", Label: "Enter", Does: "go"},
			{Name: "tab", Label: "Tab", Does: "other route", Off: len(routes) < 2},
		}
		for i, power := range board.Powers {
			digit := strconv.Itoa(i + 1)
			keys = append(keys, view.Key{Name: digit, Label: digit, Does: power.ID, Off: !s.Mine || !canUse(board, power.ID)})
		}
		return append(keys, aid)
	}
	var keys []view.Key
	for i, button := range c.hotbar(board) {
		digit := strconv.Itoa(i + 1)
		keys = append(keys, view.Key{Name: digit, Label: digit, Does: button.Name, Off: !s.Mine || len(button.Options) == 0})
	}
	keys = append(keys, view.Key{Name: endKey, Label: endKey, Does: "end turn", Off: !s.Mine},
		view.Steering("aim"), view.Key{Name: "enter", Label: "Enter", Does: "go"})
	if len(own(s)) > 1 {
		keys = append(keys, view.Key{Name: "tab", Label: "Tab", Does: "next member", Off: !s.Mine})
	}
	return append(keys, aid)
}

func (c *mapView) Example(s view.Scene) string {
	switch board := boardOf(s.View); {
	case board.Shark == nil:
		return "a move: n, save, fire e2 or end"
	case board.Phase == "start":
		return "a cell: a1"
	}
	return "a cell, or three steps: swim sew"
}

func (c *mapView) Ask(s view.Scene) string {
	board := boardOf(s.View)
	aimed, ok := c.aimed(s)
	member := memberOf(board, c.member)
	switch {
	case board.Phase == "start":
		return "Pick a cell of open water to hide in."
	case board.Phase == "shark" && !ok && c.power != "":
		return board.Powers[slices.IndexFunc(board.Powers, func(p jaws.Power) bool { return p.ID == c.power })].Text + " Pick a marked cell, or Esc."
	case board.Phase == "shark" && !ok:
		return "Pick the marked cell where your swim will end."
	case board.Phase == "shark":
		return fmt.Sprintf("A %s by %s eats %s and triggers %s.", cmp.Or(aimed.Power, "swim"), cmp.Or(strings.Join(aimed.Path, " "), aimed.Target),
			prose.Count(len(aimed.Kills), "swimmer"), prose.Count(len(aimed.Barrels), "barrel"))
	case s.Roles != nil && !slices.ContainsFunc(own(s), canAct):
		return "You have no actions left. Enter says that you are ready."
	case !slices.ContainsFunc(board.Members, canAct):
		return "The crew have no actions left. Enter ends the turn."
	case c.aiming != "":
		return fmt.Sprintf("%s, %s where? Pick a marked cell, or Esc.%s", member.Name, c.aiming, c.describe(s))
	}
	return fmt.Sprintf("%s has %s left.%s", member.Name, prose.Count(member.ActionsLeft, "action"), c.describe(s))
}

// describe says what is under the cursor, since a small cell cannot show it all.
func (c *mapView) describe(s view.Scene) string {
	board := boardOf(s.View)
	cell := gridOf(board).Name(c.cursor)
	var facts []string
	for _, beach := range board.Beaches {
		if beach.Cell == cell {
			facts = append(facts, beach.Name, prose.Count(beach.Swimmers, "swimmer"))
			if beach.Panic > 0 {
				facts = append(facts, "panic for "+prose.Count(beach.Panic, "more card"))
			}
		}
	}
	for _, store := range stores(board) {
		if store.Cell == cell {
			facts = append(facts, store.Name, prose.Count(store.Barrels, "barrel"))
		}
	}
	if board.Event != nil && slices.Contains(board.Event.Cells, cell) {
		facts = append(facts, strings.ToLower(board.Event.Title))
	}
	for _, chance := range board.Chances {
		if chance.Cell == cell && c.aided(s) {
			facts = append(facts, fmt.Sprintf("shark %d%%", percent(chance)))
		}
	}
	if len(facts) == 0 {
		return ""
	}
	return fmt.Sprintf(" %s: %s.", cell, strings.Join(facts, ", "))
}
