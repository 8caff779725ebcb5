package jawsview

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
)

var (
	shorthand = strings.NewReplacer("north", "n", "east", "e", "south", "s", "west", "w", "pick up", "pickup",
		"end turn", "end", " at ", " ", " to ", " ", ",", " ")
	compass = map[string]image.Point{"n": {0, -1}, "e": {1, 0}, "s": {0, 1}, "w": {-1, 0}}
)

func isSteps(word string) bool { return word != "" && strings.Trim(word, "nesw") == "" }

// spell fills in what a typed move leaves out. An action with no name before it
// is the chosen member's, if he can do it.
func spell(board jaws.Board, chosen, typed string) string {
	words := strings.Fields(shorthand.Replace(strings.ToLower(typed)))
	switch {
	case len(words) == 0:
		return typed
	case board.Phase == "start" && len(words) == 1:
		return "start " + words[0]
	case board.Phase == "shark":
		return spellSwim(board, words)
	case board.Phase == "crew" && words[0] != "end":
		return spellAction(board, chosen, words)
	}
	return strings.Join(words, " ")
}

// firstMover is the first of the crew whom the viewer can move, who may have partners for the rest.
func firstMover(now game.View) string {
	for _, move := range now.Moves {
		if member, _, acts := strings.Cut(move, " "); acts {
			return member
		}
	}
	return ""
}

func spellSwim(board jaws.Board, words []string) string {
	power, rest := "", strings.TrimPrefix(strings.Join(words, ""), "swim")
	if slices.ContainsFunc(board.Powers, func(p jaws.Power) bool { return p.ID == words[0] }) {
		power, rest = words[0], strings.Join(words[1:], "")
	}
	if routes := routesTo(board, power, rest); len(routes) > 0 {
		return routes[0].Move
	}
	if isSteps(rest) {
		return cmp.Or(power, "swim") + " " + rest
	}
	return strings.Join(words, " ")
}

// routesTo are the swims with a power, or with "", that end on a cell: the most
// filling first, and then the quietest.
func routesTo(board jaws.Board, power, cell string) (routes []jaws.Swim) {
	if board.Shark == nil {
		return nil
	}
	for _, swim := range board.Shark.Swims {
		if swim.Target == cell && swim.Power == power {
			routes = append(routes, swim)
		}
	}
	slices.SortStableFunc(routes, func(a, b jaws.Swim) int {
		return cmp.Or(len(b.Kills)-len(a.Kills), len(a.Barrels)-len(b.Barrels))
	})
	return routes
}

func spellAction(board jaws.Board, chosen string, words []string) string {
	named := ""
	if slices.Contains([]string{"quint", "hooper", "brody"}, words[0]) {
		named, words = words[0], words[1:]
	}
	if len(words) == 0 {
		return named
	}
	verb, rest := words[0], strings.Join(words[1:], "")
	if _, isCell := gridOf(board).Find(verb); isCell || isSteps(verb+rest) {
		verb, rest = "move", verb+rest
	}
	member := cmp.Or(named, doer(board, chosen, verb))
	if member == "" {
		return strings.Join(words, " ")
	}
	found := optionsOf(board, member, verb)
	if i := slices.IndexFunc(found, func(o jaws.Option) bool { return o.Target == rest || rest == "" && len(found) == 1 && verb != "move" }); i >= 0 {
		return found[i].Move
	}
	if step, ok := compass[rest]; ok && verb != "move" {
		grid := gridOf(board)
		if spot := grid.Spot(memberOf(board, member).Cell).Add(step); spot.In(image.Rectangle{Max: grid.Size}) {
			rest = grid.Name(spot)
		}
	}
	return strings.TrimSpace(member + " " + verb + " " + rest)
}

// doer is the member whom an unnamed action most likely means: one who can do
// it now, or else one who ever can.
func doer(board jaws.Board, chosen, verb string) string {
	candidates := []string{chosen}
	for _, member := range board.Members {
		candidates = append(candidates, member.ID)
	}
	if i := slices.IndexFunc(candidates, func(id string) bool { return len(optionsOf(board, id, verb)) > 0 }); i >= 0 {
		return candidates[i]
	}
	for _, id := range candidates {
		if slices.ContainsFunc(board.Actions, func(b jaws.Button) bool { return b.Member == id && verbOf(b) == verb }) {
			return id
		}
	}
	return ""
}

func verbOf(button jaws.Button) string {
	if isSteps(button.Name) {
		return "move"
	}
	return button.Name
}

// optionsOf are a member's legal moves with a verb, the shortest first.
func optionsOf(board jaws.Board, member, verb string) (found []jaws.Option) {
	for _, button := range board.Actions {
		if button.Member == member && verbOf(button) == verb {
			found = append(found, button.Options...)
		}
	}
	slices.SortStableFunc(found, func(a, b jaws.Option) int { return len(a.Path) - len(b.Path) })
	return found
}

func memberOf(board jaws.Board, id string) jaws.Member {
	return board.Members[max(0, slices.IndexFunc(board.Members, func(m jaws.Member) bool { return m.ID == id }))]
}
