// Package trail is the quest and the medals of Ataxx.
package trail

import (
	_ "embed"
	"sync"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/ataxx/levels"
	"parlor/internal/quest"
)

//go:embed trail.json
var file []byte

// Book is what Ataxx offers to aim at.
var Book = quest.Book{
	Trail: sync.OnceValue(func() quest.Trail {
		return quest.Vocabulary{
			Rules: ataxx.Game(), Layouts: levels.Layouts{}.Shipped(),
			Measures: []quest.Measure{quest.Moves, margin, left, jumps, bite, bitten, behind, stuck, corners},
		}.MustRead(file)
	}),
	Medals: []quest.Medal{
		{ID: "ataxx-comeback", Title: "Back from the Brink", Text: "Win from ten pieces down.",
			Earned: func(p quest.Played) bool { return p.Won() && behind.Of(p) >= 10 }},
		{ID: "ataxx-wipeout", Title: "Total Eclipse", Text: "Convert every last piece.", Earned: quest.WinWith(left, 0)},
		{ID: "ataxx-big-bite", Title: "Supernova", Text: "Convert seven pieces in one move.",
			Earned: func(p quest.Played) bool { return bite.Of(p) >= 7 }},
		{ID: "ataxx-whisker", Title: "By a Whisker", Text: "Win by a single piece.",
			Earned: func(p quest.Played) bool { return p.Won() && margin.Of(p) == 1 }},
		{ID: "ataxx-no-jumps", Title: "Feet on the Ground", Text: "Win without jumping.", Earned: quest.WinWith(jumps, 0)},
		{ID: "ataxx-wall", Title: "Force Field", Text: "Wall the other side in, so that it passes five times, and win.", Earned: quest.WinWith(stuck, 5)},
		quest.Champion("ataxx-champion", "Star Marshal"),
	},
}

var (
	margin = quest.Measure{
		Name: "margin", Text: quest.Counting("Win by %s, or convert them all", "piece", ""),
		Of: func(p quest.Played) int {
			if wipedOut(p) {
				return ataxx.Size * ataxx.Size
			}
			return lead(p.End, p.Seat)
		},
	}
	left = quest.Measure{
		Name: "left", AtMost: true, Text: quest.Counting("Leave them %s at most", "piece", "Convert every last piece"),
		Of: func(p quest.Played) int { return p.End.(ataxx.Board).Counts[p.Seat.Other()] },
	}
	jumps = quest.Measure{
		Name: "jumps", AtMost: true, Text: quest.Counting("Win with %s at most", "jump", "Win without jumping"),
		Of: func(p quest.Played) int { return p.Count(p.Seat, "jumped") },
	}
	bite = quest.Measure{
		Name: "bite", Text: quest.Counting("Convert %s in one move, and win", "piece", ""),
		Of: func(p quest.Played) int { return p.Best(p.Seat, "converted") },
	}
	bitten = quest.Measure{
		Name: "bitten", AtMost: true, Text: quest.Counting("Win, never losing more than %s to one move", "piece", ""),
		Of: func(p quest.Played) int { return p.Best(p.Seat.Other(), "converted") },
	}
	stuck = quest.Measure{
		Name: "stuck", Text: quest.Counting("Leave them without a move for %s, and win", "turn", ""),
		Of: func(p quest.Played) int { return p.Count(p.Seat.Other(), "passed") },
	}
	behind = quest.Measure{
		Name: "behind", AtMost: true, Text: quest.Counting("Win, never more than %s behind", "piece", "Win without ever falling behind"),
		Of: furthestBehind,
	}
	corners = quest.Measure{Name: "corners", Text: quest.Counting("Win holding %s", "corner", ""), Of: cornersHeld}
)

// wipedOut is a win that leaves the whole board to the player, however little of it is filled.
func wipedOut(p quest.Played) bool { return left.Of(p) == 0 }

func lead(board any, seat game.Seat) int {
	counts := board.(ataxx.Board).Counts
	return counts[seat] - counts[seat.Other()]
}

func furthestBehind(p quest.Played) int {
	now := lead(p.Start, p.Seat)
	worst := min(now, 0)
	for _, ply := range p.Plies {
		gain := ply.Count(ply.Seat, "cloned") + 2*ply.Count(ply.Seat, "converted")
		if ply.Seat != p.Seat {
			gain = -gain
		}
		now += gain
		worst = min(worst, now)
	}
	return -worst
}

func cornersHeld(p quest.Played) (held int) {
	const last = ataxx.Size - 1
	cells, mine := p.End.(ataxx.Board).Cells, [2]ataxx.Content{ataxx.X, ataxx.O}[p.Seat]
	for _, corner := range []ataxx.Content{cells[0][0], cells[0][last], cells[last][0], cells[last][last]} {
		if corner == mine || corner == ataxx.Empty && wipedOut(p) {
			held++
		}
	}
	return held
}
