package catalog

import (
	"parlor/internal/ataxx"
	"parlor/internal/ataxx/bot"
	"parlor/internal/ataxx/levels"
	"parlor/internal/game"
)

func init() { boxes = append(boxes, ataxxGame) }

func ataxxGame() game.Game {
	return game.Game{
		Rules:     ataxx.Rules{},
		Opponents: bot.Brain.Opponents(),
		Layouts:   levels.Layouts{},
		NewEngine: bot.Brain.Engine,
	}
}
