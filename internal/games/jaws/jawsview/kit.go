// Package jawsview is Jaws in a terminal: the map, the local paper, and the
// controls of the crew and of the shark.
package jawsview

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/seamap"
	"parlor/internal/prose"
	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// Kit is that of Jaws.
var Kit = view.Kit{
	Blurb:  "A hidden shark hunts the beaches. Hunt it back.",
	Manual: rules + seasonRules(),
	Typing: "The crew: quint move n, hooper move ne, quint fire f2, brody look h4, end. The name and the word move can be left out: " +
		"n, save, fire f2. The shark: start e1, then swim sew; or just the cell to start on or swim to. " +
		"Its powers: dash nnees, dive sse, frenzy sew, lurk; or a power and a cell.",
	Example: "n, fire e2 or swim sew",
	Usual:   [2]string{"chaser", "router"},
	Faces:   faces,
	Colours: [2]canvas.Colour{
		canvas.Themed(0xffd75e, 0x8a6100, canvas.Green),
		canvas.Themed(0x7cc4ff, 0x14599c, canvas.Cyan),
	},
	Lid:    lid,
	Spell:  func(now game.View, typed string) string { return spell(boardOf(now), firstMover(now), typed) },
	Print:  printBoard,
	Clue:   lastReport,
	Rounds: true,
	New:    func() view.View { return &mapView{cursor: view.Nowhere} },
}

const rules = `# The aim
The crew win by tagging the hidden shark with two barrels. The shark wins by eating enough swimmers first. If the season's last round ends with neither, it is a draw.
# A round
News: swimmers arrive at the open beaches, up to four at each. Every few rounds each empty dock gains a barrel.
Shark: it secretly swims exactly three steps north, east, south or west, and may double back. Each time it enters a beach with swimmers, it eats one. It triggers every floating barrel that it passes under.
Report: the crew learn the kills and the triggered barrels, but not their order.
Crew: each member spends his actions, in any order, and then the crew end their turn.
# The crew
Quint and Hooper sail a step (Hooper one or two), save a swimmer from the beach they are on, collect a barrel at a dock, or pick up a floating one.
Once a round, Quint fires a barrel at his own cell or the next. It tags the shark if it is there, and otherwise floats.
Hooper gives his barrels to Quint from beside him. Once a round his fish finder pings: here, near or far.
Brody walks on land. He closes one empty beach at a time, looks at a beach once a round, and carries barrels one by one from the shop to a dock.
# The map
Q is Quint, H Hooper, Y Brody and S the shark. o is a swimmer, ▮ a barrel, ═ a dock and $ the shop. "▮ in round 5" on the crew's card is when the docks next gain barrels. The aid marks every cell where the shark can be, with ? or its chance in a hundred. It uses only what the crew know, and how sharks tend to behave.`

// seasonRules are those of High Season and the maps like it.
func seasonRules() string {
	lines := []string{`
# High Season
Panic: after a kill the others flee that beach, and the next few news cards add nobody to it. !2 on a beach is the cards still to come.
Quint sails one or two steps, as Hooper does. Brody may close a beach that has swimmers, which saves them, and his look tells if the shark is near it.
# Powers
The shark has each once a game. The crew learn that it used one, and not which, unless the report gives it away.`}
	for _, power := range seamap.AllPowers {
		lines = append(lines, prose.Capital(power.String())+": "+power.Text())
	}
	lines = append(lines, "# News that changes a round", "The cells that it marks have a * in the corner.")
	for _, kind := range seamap.TwistKinds {
		lines = append(lines, kind.Text())
	}
	return strings.Join(lines, "\n")
}

func boardOf(now game.View) jaws.Board { return now.Board.(jaws.Board) }

func gridOf(board jaws.Board) view.Grid {
	return view.Grid{Size: image.Pt(board.Map.Width, board.Map.Height), Downward: true}
}

// printBoard adds the aid, which a reader cannot work out at a glance.
func printBoard(now game.View) string {
	const listed = 24
	text := boardOf(now).String()
	if now.Outcome != nil || len(now.Possible) == 0 {
		return text
	}
	text += "\nThe crew know that the shark is in "
	if len(now.Possible) > listed {
		text += "one of " + prose.Count(len(now.Possible), "cell")
	} else {
		text += prose.List(now.Possible, "or")
	}
	return text + likeliest(boardOf(now).Chances)
}

func lastReport(now game.View) string {
	if issues := boardOf(now).Issues; len(issues) > 0 && issues[len(issues)-1].Report != nil {
		return issues[len(issues)-1].Report.Text
	}
	return ""
}

// likeliest is a line with the few cells that are worth a shot, if there is a choice.
func likeliest(chances []jaws.Chance) string {
	const most = 5
	var cells []string
	for _, chance := range slices.SortedStableFunc(slices.Values(chances), func(a, b jaws.Chance) int { return cmp.Compare(b.Odds, a.Odds) }) {
		if len(cells) < most && percent(chance) >= telling {
			cells = append(cells, fmt.Sprintf("%s %d%%", chance.Cell, percent(chance)))
		}
	}
	if len(cells) == 0 || len(chances) == 1 {
		return ""
	}
	return "\nLikeliest: " + strings.Join(cells, ", ")
}
