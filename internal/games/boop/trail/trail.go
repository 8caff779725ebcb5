// Package trail is the quest and the medals of Boop.
package trail

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/quest"
)

//go:embed trail.json
var file []byte

// Book is what Boop offers to aim at.
var Book = quest.Book{
	Trail: sync.OnceValue(func() quest.Trail {
		return quest.Vocabulary{
			Rules:    boop.Game(),
			Measures: []quest.Measure{quest.Moves, off, sweep, falls, raised, theirCats, firstCat, middle, edge},
		}.MustRead(file)
	}),
	Medals: []quest.Medal{
		{ID: "boop-eight-cats", Title: "No Room in the Bed", Text: "Win with all eight cats on the bed.",
			Earned: func(p quest.Played) bool { return p.Won() && p.Outcome.Code == boop.EightCats }},
		{ID: "boop-clean-sweep", Title: "Clean Sheets", Text: "Boop three of their pieces off the bed at once.",
			Earned: func(p quest.Played) bool { return sweep.Of(p) >= 3 }},
		{ID: "boop-no-cats", Title: "Only Kittens", Text: "Win before they have a single cat.",
			Earned: func(p quest.Played) bool {
				return fromNothing(p) && p.Won() && cats(p.End, p.Seat.Other()) == 0
			}},
		{ID: "boop-quick", Title: "Cat Nap", Text: "Win within 15 moves, from an empty bed.",
			Earned: func(p quest.Played) bool { return fromNothing(p) && quest.WinWith(quest.Moves, 15)(p) }},
		{ID: "boop-comeback", Title: "Nine Lives", Text: "Win from three cats down.",
			Earned: func(p quest.Played) bool { return p.Won() && catsBehind(p) >= 3 }},
		quest.Champion("boop-champion", "Top Cat"),
	},
}

var (
	off = quest.Measure{
		Name: "off", Text: func(n int) string { return fmt.Sprintf("Boop %d of theirs off the bed, and win", n) },
		Of: func(p quest.Played) int { return p.Own().Count(p.Seat.Other(), boop.Fell) },
	}
	sweep = quest.Measure{
		Name: "sweep", Text: func(n int) string { return fmt.Sprintf("Boop %d of theirs off at once, and win", n) },
		Of: func(p quest.Played) int { return p.Own().Best(p.Seat.Other(), boop.Fell) },
	}
	falls = quest.Measure{
		Name: "falls", AtMost: true, Text: quest.Counting("Win with at most %s off the bed", "tumble", "Win without a tumble off the bed"),
		Of: func(p quest.Played) int { return p.Count(p.Seat, boop.Fell) },
	}
	raised = quest.Measure{
		Name: "raised", Text: quest.Counting("Raise %s, and win", "cat", ""),
		Of: func(p quest.Played) int { return cats(p.End, p.Seat) - cats(p.Start, p.Seat) },
	}
	theirCats = quest.Measure{
		Name: "their-cats", AtMost: true, Text: quest.Counting("Win, letting them raise %s at most", "cat", "Win before they raise a cat"),
		Of: func(p quest.Played) int { return cats(p.End, p.Seat.Other()) - cats(p.Start, p.Seat.Other()) },
	}
	firstCat = quest.Measure{
		Name: "first-cat", AtMost: true, Text: quest.Counting("Raise a cat within %s, and win", "move", ""),
		Of: func(p quest.Played) int {
			plies := p.Own().Plies
			if at := slices.IndexFunc(plies, func(ply quest.Ply) bool { return raisedBy(ply) > 0 }); at >= 0 {
				return at + 1
			}
			return boop.MaxTurns
		},
	}
	middle = quest.Measure{
		Name: "middle", Text: quest.Counting("Place %s on the four middle squares, and win", "piece", ""),
		Of: func(p quest.Played) int {
			return placed(p, func(cell string) bool { return strings.Trim(cell, "cd34") == "" })
		},
	}
	edge = quest.Measure{
		Name: "edge", AtMost: true, Text: quest.Counting("Win, placing at most %s on the edge", "piece", "Win without placing on the edge"),
		Of: func(p quest.Played) int {
			return placed(p, func(cell string) bool { return strings.ContainsAny(cell, "af16") })
		},
	}
)

func placed(p quest.Played, where func(cell string) bool) int {
	return len(slices.DeleteFunc(p.Events(p.Seat, boop.Placed), func(e game.Event) bool { return !where(e.To) }))
}

// cats are all that a seat owns, on the bed and in hand.
func cats(board any, seat game.Seat) int {
	position := board.(boop.Board).Position()
	return position.Hand(seat).Cats + (position.Pieces(seat) & position.Cats).Count()
}

func fromNothing(p quest.Played) bool { return p.Start.(boop.Board).Position() == boop.Position{} }

func raisedBy(ply quest.Ply) int {
	if last := ply.Events[len(ply.Events)-1]; last.Kind == boop.Graduated {
		return last.Count
	}
	return 0
}

func catsBehind(p quest.Played) int {
	owned := [2]int{cats(p.Start, game.First), cats(p.Start, game.Second)}
	worst := 0
	for _, ply := range p.Plies {
		worst = max(worst, owned[p.Seat.Other()]-owned[p.Seat])
		owned[ply.Seat] += raisedBy(ply)
	}
	return worst
}
