package tui

import (
	"image"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
)

func TestJawsOpensOnHighSeason(t *testing.T) {
	a := &model{ctx: t.Context(), parlor: newParlor(t), size: image.Pt(80, 24)}
	if err := a.begin(Request{Game: "jaws", Side: "shark"}); err != nil {
		t.Fatal(err)
	}
	seated{a, t}.shows("High Season", "dash dive frenzy lurk")
}

func TestTheSharksPowers(t *testing.T) {
	jaws, _ := games.All().Find("jaws")
	for name, c := range map[string]struct{ keys, move string }{
		"typed out":              {"dive ess\r", "dive ess"},
		"with the cell to reach": {"dash h1\r", "dash eeeee"},
		"lurk":                   {"lurk\r", "lurk"},
		"by its digit":           {"4\r", "lurk"},
		"put away again":         {"1\x1blll\r", "swim eee"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// With no cold water in the deck, any card allows a power.
			layout := jaws.Featured()
			layout.Data = strings.NewReplacer(`, "event": "cold"`, "", "~~##D##~~", "~~#~D##~~").Replace(layout.Data)
			s := sitDown(t, Request{Game: "jaws", Side: "shark", Versus: "idle", Setup: game.Setup{Layout: layout}})
			s.press("c1\r" + c.keys)
			if history := s.play.now.History; len(history) < 3 || history[2] != c.move {
				t.Errorf("the record is %q, want %q:\n%s", history, c.move, s.screen())
			}
		})
	}
}
