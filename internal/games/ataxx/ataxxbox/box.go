// Package ataxxbox packs all the parts of Ataxx.
package ataxxbox

import (
	"parlor/internal/box"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/ataxx/bot"
	"parlor/internal/games/ataxx/levels"
	"parlor/internal/games/ataxx/trail"
	"parlor/internal/games/ataxx/tutor"
)

// Box is Ataxx.
func Box() box.Box {
	g := ataxx.Game()
	g.Layouts = levels.Layouts{}
	g.Opponents, g.NewEngine = game.Cast(bot.Search.Opponents(), aliens...), bot.Search.Engine
	g.NewRated, g.Prove = bot.Search.Rated(), bot.Prove
	g.LoadEngine = bot.Neural.LoadEngine
	return box.Box{Game: g, Tutor: tutor.Tutor, Puzzles: &tutor.Puzzles, Openings: &tutor.Openings, Neural: &bot.Neural, Quest: trail.Book, Terminal: terminal()}
}
