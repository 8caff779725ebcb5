// Package boopbox packs all the parts of Boop.
package boopbox

import (
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/games/boop/bot"
	"parlor/internal/games/boop/trail"
	"parlor/internal/games/boop/tutor"
)

// Box is Boop.
func Box() box.Box {
	g := boop.Game()
	g.Opponents = game.Cast(append(bot.Search.Opponents(), bot.Baseline()), cats...)
	g.NewEngine = bot.Search.Engine
	g.NewRated = bot.Search.Rated()
	g.LoadEngine = bot.Neural.LoadEngine
	return box.Box{Game: g, Tutor: tutor.Tutor, Puzzles: &tutor.Puzzles, Openings: &tutor.Openings, Neural: &bot.Neural, Quest: trail.Book, Terminal: terminal()}
}
