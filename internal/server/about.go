package server

import "parlor/internal/app/table"

func (c *call) catalog(nothing) (Catalog, error) {
	answer := c.describeDoor()
	answer.Phrases = table.Phrases()
	for _, box := range c.app.Games() {
		answer.Games = append(answer.Games, CatalogGame{Info: box.Info(), Opponents: box.Opponents, Puzzles: box.Puzzles != nil})
	}
	return answer, nil
}
