package catalog

import (
	"parlor/internal/ataxx"
	"parlor/internal/game"
)

func init() { boxes = append(boxes, ataxxGame) }

func ataxxGame() game.Game {
	return game.Game{
		Rules:     ataxx.Rules{},
		Opponents: []game.Opponent{game.Random(game.BothSeats()...)},
	}
}
