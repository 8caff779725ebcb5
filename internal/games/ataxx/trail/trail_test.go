package trail_test

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/ataxx/ataxxbox"
	"parlor/internal/quest"
	"parlor/internal/quest/questtest"
)

func TestTheQuest(t *testing.T) {
	heroes, panel := []string{"rating:900", "rating:1600", "rating:2600", "rating:3400"}, []string{"rating:800", "rating:1500", "rating:2200", "rating:2900"}
	questtest.Run(t, ataxxbox.Box(), questtest.Trial{Heroes: questtest.Players{heroes, heroes}, Panel: questtest.Players{panel, panel}, Games: 1})
}

func TestAnEarlyWipeOutHasEveryMarginAndCorner(t *testing.T) {
	b, played := ataxxbox.Box(), quest.Played{}
	end, err := played.Replay(b, game.Setup{Position: "7/7/7/1x1o3/7/7/7 x 0 1"}, []string{"c4"})
	if err != nil {
		t.Fatal(err)
	}
	played.Outcome = *end.Outcome()
	for _, id := range []string{"lift-off", "safe-harbour"} {
		if stop, _ := b.Quest.Trail().Find(id); !stop.Feats[2].Done(played) {
			t.Errorf("it misses %q", stop.Feats[2].Text())
		}
	}
}
