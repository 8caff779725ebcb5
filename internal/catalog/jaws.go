package catalog

import (
	"parlor/internal/game"
	"parlor/internal/jaws"
	"parlor/internal/jaws/bot"
	"parlor/internal/jaws/survey"
)

func init() { boxes = append(boxes, jawsGame) }

func jawsGame() game.Game {
	return game.Game{Rules: jaws.Rules{}, Opponents: bot.Opponents(), Layouts: survey.Layouts{}}
}
