package trail_test

import (
	"testing"

	"parlor/internal/games/boop/boopbox"
	"parlor/internal/quest/questtest"
)

func TestTheQuest(t *testing.T) {
	heroes, panel := []string{"rating:1800", "rating:3000", "rating:4000"}, []string{"rating:900", "rating:1700", "rating:2500", "rating:3300"}
	questtest.Run(t, boopbox.Box(), questtest.Trial{Heroes: questtest.Players{heroes, heroes}, Panel: questtest.Players{panel, panel}, Games: 1})
}
