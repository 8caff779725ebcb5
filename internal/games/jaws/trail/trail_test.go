package trail_test

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/jaws/jawsbox"
	"parlor/internal/quest/questtest"
)

func TestTheQuest(t *testing.T) {
	questtest.Run(t, jawsbox.Box(), questtest.Trial{
		Heroes: questtest.Players{{"tracker", "best", "random"}, {"router", "cunning", "best"}},
		Panel:  questtest.Players{{"chaser", "tracker"}, {"router", "cunning"}},
		Games:  5,
		Brief:  game.Limits{Nodes: 2000},
	})
}
