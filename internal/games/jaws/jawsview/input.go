package jawsview

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/games/jaws"
	"parlor/internal/tui/view"
)

const aidKey, endKey = "v", "0"

// mapView is the view.
type mapView struct {
	cursor image.Point
	// first is the top left cell on show, and margin how many cells beyond the
	// cursor must be on show too. The mouse sets none, or the map would run away.
	first  image.Point
	margin int
	// member is the one of the crew in hand, and aiming the verb that needs a cell.
	member, aiming string
	// power is the one that the shark has in hand, or "", and route picks among its
	// swims that end at the cursor.
	power string
	route int
	// aidFlipped reverses the aid's default: on for the crew, off for the shark.
	aidFlipped bool
}

func (c *mapView) aided(s view.Scene) bool {
	return !s.Still && s.Outcome == nil && (boardOf(s.View).Shark == nil) != c.aidFlipped
}

func (c *mapView) Sync(s view.Scene) {
	board := boardOf(s.View)
	c.aiming, c.power, c.route, c.margin = "", "", 0, 2
	if memberOf(board, c.member).ActionsLeft == 0 || c.member == "" || board.Phase != "crew" {
		c.member = own(s)[max(0, slices.IndexFunc(own(s), canAct))].ID
	}
	switch grid := gridOf(board); {
	case board.Shark == nil:
		c.cursor = grid.Spot(memberOf(board, c.member).Cell)
	case len(board.Shark.Starts) > 0:
		c.cursor = grid.Spot(board.Shark.Starts[0].Target)
	default:
		c.cursor = grid.Spot(board.Shark.Cell)
	}
}

// own are the members whom the viewer plays. There is always one.
func own(s view.Scene) []jaws.Member {
	all := boardOf(s.View).Members
	if mine := slices.DeleteFunc(slices.Clone(all), func(m jaws.Member) bool { return !slices.Contains(s.Roles, m.ID) }); len(mine) > 0 {
		return mine
	}
	return all
}

func canAct(member jaws.Member) bool { return member.ActionsLeft > 0 }

func (c *mapView) Steer(s view.Scene, step image.Point) {
	c.cursor, c.route, c.margin = gridOf(boardOf(s.View)).Step(c.cursor, step), 0, 1
}

func (c *mapView) Point(s view.Scene, cell string) {
	if spot := gridOf(boardOf(s.View)).Spot(cell); spot != c.cursor {
		c.cursor, c.route = spot, 0
	}
	c.margin = 0
}

// targets are the moves that Enter can make, each on its target.
func (c *mapView) targets(s view.Scene) (targets []jaws.Option) {
	board := boardOf(s.View)
	switch {
	case !s.Mine:
		return nil
	case board.Phase == "crew":
		return optionsOf(board, c.member, cmp.Or(c.aiming, "move"))
	}
	for _, swim := range board.Shark.Swims {
		if swim.Power == c.power {
			targets = append(targets, swim.Option)
		}
	}
	return append(targets, board.Shark.Starts...)
}

// aimed is the move on the cursor's cell, with what a swim would bring about.
func (c *mapView) aimed(s view.Scene) (jaws.Swim, bool) {
	board := boardOf(s.View)
	cell := gridOf(board).Name(c.cursor)
	if routes := routesTo(board, c.power, cell); s.Mine && len(routes) > 0 {
		return routes[c.route%len(routes)], true
	}
	for _, option := range c.targets(s) {
		if option.Target == cell {
			return jaws.Swim{Option: option}, true
		}
	}
	return jaws.Swim{}, false
}

// hotbar is the buttons of the member in hand, which the digits from 1 press.
func (c *mapView) hotbar(board jaws.Board) []jaws.Button {
	return slices.DeleteFunc(slices.Clone(board.Actions), func(b jaws.Button) bool { return b.Member != c.member || verbOf(b) == "move" })
}

func (c *mapView) Press(s view.Scene, key string) (view.Action, bool) {
	board := boardOf(s.View)
	crew := s.Mine && board.Phase == "crew"
	number, err := strconv.Atoi(key)
	switch bar := c.hotbar(board); {
	case key == aidKey:
		c.aidFlipped = !c.aidFlipped
	case key == "enter":
		return c.choose(s), true
	case key == "esc" && c.aiming != "":
		c.take(board, c.member)
	case key == "esc" && c.power != "":
		c.power, c.route = "", 0
	case s.Mine && board.Phase == "shark" && number >= 1 && number <= len(board.Powers):
		return c.arm(board, board.Powers[number-1].ID), true
	case key == "tab" && crew:
		at := slices.IndexFunc(own(s), func(m jaws.Member) bool { return m.ID == c.member })
		c.take(board, own(s)[(at+1)%len(own(s))].ID)
	case key == "tab":
		c.route++
	case key == endKey && crew:
		return view.Action{Move: "end"}, true
	case crew && number >= 1 && number <= len(bar):
		return c.use(board, bar[number-1]), true
	case err == nil:
		// No move begins with a digit, and on the line it would shut out every key.
		return view.Action{Say: "There is no action " + key + " just now."}, true
	case crew && slices.ContainsFunc(own(s), func(m jaws.Member) bool { return key == memberTap+m.ID }):
		c.take(board, strings.TrimPrefix(key, memberTap))
	default:
		return view.Action{}, false
	}
	return view.Action{}, true
}

// arm puts a power in hand, or away again.
func (c *mapView) arm(board jaws.Board, power string) view.Action {
	switch {
	case c.power == power:
		c.power = ""
	case !canUse(board, power):
		return view.Action{Say: "The shark cannot " + power + " just now."}
	default:
		c.power = power
	}
	c.route, c.cursor = 0, gridOf(board).Spot(board.Shark.Cell)
	return view.Action{}
}

func canUse(board jaws.Board, power string) bool {
	return slices.ContainsFunc(board.Shark.Swims, func(swim jaws.Swim) bool { return swim.Power == power })
}

// take puts a member in hand.
func (c *mapView) take(board jaws.Board, member string) {
	c.member, c.aiming, c.margin = member, "", 2
	c.cursor = gridOf(board).Spot(memberOf(board, member).Cell)
}

func (c *mapView) use(board jaws.Board, button jaws.Button) view.Action {
	switch len(button.Options) {
	case 0:
		return view.Action{Say: button.Why}
	case 1:
		return view.Action{Move: button.Options[0].Move}
	}
	c.take(board, button.Member)
	c.aiming = button.Name
	return view.Action{}
}

func (c *mapView) choose(s view.Scene) view.Action {
	board := boardOf(s.View)
	grid := gridOf(board)
	cell := grid.Name(c.cursor)
	aimed, ok := c.aimed(s)
	switch {
	case ok:
		return view.Action{Move: aimed.Move}
	case board.Phase == "start":
		return view.Action{Move: "start " + cell}
	case board.Phase == "shark":
		return view.Action{Say: fmt.Sprintf("No swim ends on %s: pick a marked cell.", cell)}
	case !slices.ContainsFunc(own(s), canAct):
		return view.Action{Move: "end"}
	case c.aiming != "":
		return view.Action{Move: fmt.Sprintf("%s %s %s", c.member, c.aiming, cell)}
	}
	if i := slices.IndexFunc(own(s), func(m jaws.Member) bool { return m.Cell == cell && m.ID != c.member }); i >= 0 {
		c.take(board, own(s)[i].ID)
		return view.Action{}
	}
	member := memberOf(board, c.member)
	for letter, step := range compass {
		if grid.Spot(member.Cell).Add(step) == c.cursor {
			return view.Action{Move: c.member + " move " + letter}
		}
	}
	return view.Action{Say: fmt.Sprintf("Pick a marked cell for %s, or a numbered action.", member.Name)}
}

func (c *mapView) Openings(s view.Scene) []string {
	board := boardOf(s.View)
	var openings []string
	if board.Shark == nil {
		openings = []string{"quint", "hooper", "move", "pick", "ping", "look"}
	} else {
		openings = slices.Clone(board.Shark.Powers)
	}
	grid := gridOf(board)
	for _, spot := range grid.Spots() {
		openings = append(openings, grid.Name(spot))
	}
	return openings
}

func (c *mapView) Follow(s view.Scene, typed string) {
	board := boardOf(s.View)
	move := spell(board, c.member, typed)
	if board.Phase == "crew" {
		for _, button := range board.Actions {
			if i := slices.IndexFunc(button.Options, func(o jaws.Option) bool { return o.Move == move }); i >= 0 {
				c.cursor, c.margin = gridOf(board).Spot(button.Options[i].Target), 1
			}
		}
		return
	}
	if board.Phase == "shark" && s.Mine {
		if i := slices.IndexFunc(board.Shark.Swims, func(swim jaws.Swim) bool { return swim.Move == move }); i >= 0 {
			c.power = board.Shark.Swims[i].Power
		}
	}
	for _, option := range c.targets(s) {
		if option.Move == move {
			c.cursor, c.margin = gridOf(board).Spot(option.Target), 1
			c.route = max(0, slices.IndexFunc(routesTo(board, c.power, option.Target), func(r jaws.Swim) bool { return r.Move == move }))
		}
	}
}

func (c *mapView) Enter(s view.Scene, typed string) view.Action {
	board := boardOf(s.View)
	if cell := strings.ToLower(typed); board.Phase == "crew" {
		if _, ok := gridOf(board).Find(cell); ok {
			c.Point(s, cell)
			return c.choose(s)
		}
	}
	move := spell(board, c.member, typed)
	if board.Phase == "shark" && move != "lurk" && canUse(board, move) {
		return c.arm(board, move)
	}
	for _, button := range board.Actions {
		switch {
		case move == button.Member:
			c.take(board, button.Member)
			return view.Action{}
		case move == button.Member+" "+button.Name && len(button.Options) > 1:
			return c.use(board, button)
		}
	}
	return view.Action{Move: move}
}
