// Package jawsbox packs all the parts of Jaws.
package jawsbox

import (
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/bot"
	"parlor/internal/games/jaws/deduce"
	"parlor/internal/games/jaws/trail"
	"parlor/internal/games/jaws/tutor"
	"parlor/internal/games/jaws/workshop"
)

// Box is Jaws.
func Box() box.Box {
	g := jaws.Game()
	g.Opponents, g.Workshop = bot.Opponents(), workshop.Workshop{}
	g.Opponents = append(game.Cast(g.OpponentsFor(jaws.Shark), sharks...), game.Cast(g.OpponentsFor(jaws.Crew), crews...)...)
	g.Team = jaws.Team(bot.NewMate)
	rate(g.Opponents)
	return box.Box{Game: g, Tutor: tutor.Tutor{}, Puzzles: &deduce.Puzzles, Quest: trail.Book, Terminal: terminal()}
}
