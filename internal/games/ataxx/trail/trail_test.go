package trail_test

import (
	"testing"

	"parlor/internal/games/ataxx/ataxxbox"
	"parlor/internal/quest/questtest"
)

func TestTheQuest(t *testing.T) {
	heroes, panel := []string{"rating:900", "rating:1600", "rating:2600", "rating:3400"}, []string{"rating:800", "rating:1500", "rating:2200", "rating:2900"}
	questtest.Run(t, ataxxbox.Box(), questtest.Trial{Heroes: questtest.Players{heroes, heroes}, Panel: questtest.Players{panel, panel}, Games: 1})
}
