package server

func (c *call) catalog(nothing) (Catalog, error) {
	answer := c.describeDoor()
	for _, box := range c.app.Games() {
		answer.Games = append(answer.Games, CatalogGame{Info: box.Info(), Opponents: box.Opponents, Puzzles: box.Puzzles != nil})
	}
	return answer, nil
}
