package catalog_test

import (
	"testing"

	"parlor/internal/catalog"
	"parlor/internal/game/gametest"
)

func TestEveryOpponentKeepsTheContract(t *testing.T) {
	for _, g := range catalog.All() {
		t.Run(g.Info().Name, func(t *testing.T) { gametest.Opponents(t, g) })
	}
}
