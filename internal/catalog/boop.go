package catalog

import (
	"parlor/internal/boop"
	"parlor/internal/boop/bot"
	"parlor/internal/game"
)

func init() { boxes = append(boxes, boopGame) }

func boopGame() game.Game {
	return game.Game{
		Rules:     boop.Rules{},
		Opponents: append(bot.Brain.Opponents(), bot.Baseline()),
		NewEngine: bot.Brain.Engine,
	}
}
