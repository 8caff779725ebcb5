package workshop

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games/jaws"
	"parlor/internal/games/jaws/seamap"
)

var shop Workshop

// validDraft fails the test unless the workshop made a map that can be saved.
func validDraft(t *testing.T, layout game.Layout, err error) seamap.Draft {
	t.Helper()
	if problems := (jaws.Layouts{}).Problems(layout); err != nil || problems != nil {
		t.Fatalf("%v %q in %s", err, problems, layout.Data)
	}
	draft, _ := jaws.DraftOf(layout)
	return draft
}

func TestGenerateAtEverySize(t *testing.T) {
	for width := seamap.MinSide; width <= seamap.MaxSide; width++ {
		for height := seamap.MinSide; height <= seamap.MaxSide; height++ {
			layout, err := shop.Generate(uint64(width*height), width, height)
			if d := validDraft(t, layout, err); len(d.Rows) != height || len(d.Rows[0]) != width || len(d.Crews) != 3 {
				t.Fatalf("%d by %d gave %s", width, height, layout.Data)
			}
		}
	}
	if _, err := shop.Generate(1, 27, 9); err == nil || !strings.Contains(err.Error(), "3 to 26") {
		t.Errorf("a map too wide: got %v", err)
	}
}

func TestAGeneratedMapHasEveryRuleAndTwist(t *testing.T) {
	layout, err := shop.Generate(1, 9, 7)
	sea, err := validDraft(t, layout, err).Map()
	if want := (seamap.Rules{Panic: 2, QuintSteps: 2, Powers: seamap.PowerSets - 1, Evacuate: true, Binoculars: true}); err != nil || sea.Rules != want {
		t.Fatalf("got %v in %s", err, layout.Data)
	}
	for _, kind := range seamap.TwistKinds {
		if !slices.ContainsFunc(sea.Twists, func(twist seamap.Twist) bool { return twist.Kind == kind }) {
			t.Errorf("no card brings %s", kind)
		}
	}
}

func TestCompleteMendsRulesAndMarks(t *testing.T) {
	// The gala's beach is gone, and so is one cell of the regatta.
	draft := strings.NewReplacer("~B#####~~", "~~#####~~", "~~B~~~B~~", "~~B#~~B~~", `"panic": 2`, `"panic": 12`, `"lurk"`, `"fly"`).
		Replace(jaws.Layouts{}.Shipped()[3].Data)
	layout, err := shop.Complete(game.Layout{Data: draft}, 1)
	d := validDraft(t, layout, err)
	if regatta := d.News[8]; *d.Rules.Panic != 9 || len(d.Rules.Powers) != 3 || !slices.Equal(regatta.Cells, []string{"d1", "e1", "e2"}) || layout.Warnings != nil {
		t.Errorf("%q in %s", layout.Warnings, layout.Data)
	}
}

func TestCompleteSaysWhatItCouldNotDo(t *testing.T) {
	for rows, want := range map[string]string{
		`"~~~", "~~~", "~~~"`:             "no room for both a beach and a dock",
		`"~~~~~~", "#B~~D#", "~~~~~~"`:    "The trio is left out",
		`"~#~~~~~", "##~~~~~", "~~~~~~~"`: "the water at a1 is cut off",
	} {
		layout, err := shop.Complete(game.Layout{Data: `{"rows": [` + rows + `]}`}, 1)
		if err != nil || len(layout.Warnings) != 1 || !strings.Contains(layout.Warnings[0], want) {
			t.Errorf("%s: got %q, %v; want %q", rows, layout.Warnings, err, want)
		}
	}
}

func TestTheSeedDecidesTheMap(t *testing.T) {
	first, _ := shop.Generate(1, 12, 9)
	again, _ := shop.Generate(1, 12, 9)
	other, _ := shop.Generate(2, 12, 9)
	if first.Data != again.Data || first.Data == other.Data {
		t.Errorf("seed 1 gave %s and %s, and seed 2 %s", first.Data, again.Data, other.Data)
	}
}

func TestCompleteFromLandAlone(t *testing.T) {
	layout, err := shop.Complete(game.Layout{Name: "Mine", Data: `{"rows": ["~~~~~~", "~####~", "~~##~~", "~~~~~~"]}`}, 1)
	if d := validDraft(t, layout, err); d.Name != "Mine" || len(d.Crews) != 3 || d.Rows[1][1:5] != "####" {
		t.Error(layout.Data)
	}
}

func TestCompleteLeavesBrodyOutIfHeHasNoHome(t *testing.T) {
	layout, err := shop.Complete(game.Layout{Data: `{"rows": ["~~~~~~", "#B~~D#", "~~~~~~"]}`}, 1)
	if d := validDraft(t, layout, err); len(d.Crews) != 2 {
		t.Error(layout.Data)
	}
}

func TestCompleteKeepsWhatStillFits(t *testing.T) {
	island := (jaws.Layouts{}).Shipped()[0]
	if same, err := shop.Complete(island, 1); err != nil || !cmp.Equal(same, island) {
		t.Errorf("a whole map became %s, %v", same.Data, err)
	}

	// The north beach moves west, Quint's dock is built over, and a number is lost.
	redrawn := island
	redrawn.Data = strings.NewReplacer("~~~~B~D~~", "~~B~~~D~~", "~~D~B~~~~", "~~#~B~~~~", `"rounds": 11, `, "").Replace(island.Data)
	layout, err := shop.Complete(redrawn, 1)
	got, was := validDraft(t, layout, err), seamap.Shipped()[0]
	if !slices.Equal(got.Beaches[:3], was.Beaches[1:]) || got.Beaches[3].Cell != "c2" || got.Starts.Quint != "g2" || got.Crews[0].Kills != 10 {
		t.Error(layout.Data)
	}
	for i, card := range got.News {
		if card.Headline != was.News[i].Headline || !slices.Equal(card.Add[:3], was.News[i].Add[1:]) {
			t.Errorf("card %v became %v", was.News[i], card)
		}
	}
}

func FuzzComplete(f *testing.F) {
	f.Add((jaws.Layouts{}).Shipped()[1].Data)
	f.Add(`{"rows": ["###", "#~#", "###"]}`)
	f.Fuzz(func(t *testing.T, data string) {
		layout, err := shop.Complete(game.Layout{Data: data}, 1)
		if err != nil {
			return
		}
		if _, err := jaws.DraftOf(layout); err != nil {
			t.Errorf("%s cannot be read: %v", layout.Data, err)
		}
	})
}

func TestBalance(t *testing.T) {
	hopeless := seamap.Shipped()[1]
	hopeless.Crews = seamap.Crews{{Size: 2, Kills: 1, Rounds: 99, Swimmers: 1, Restock: 99, HooperActions: 2}}
	var last [2]int
	balanced, err := shop.Balance(t.Context(), jaws.LayoutOf(hopeless), 1, func(done, total int) {
		if done <= last[0] || last[1] != 0 && total != last[1] {
			t.Errorf("progress went from %v to %d of %d", last, done, total)
		}
		last = [2]int{done, total}
	})
	if d := validDraft(t, balanced.Layout, err); d.Crews[0].HooperActions != 2 || last[0] != last[1] {
		t.Errorf("progress ended at %v with %s", last, balanced.Layout.Data)
	}
	trial := balanced.Trials[0]
	if share := 100 * trial.Wins[jaws.Shark] / trial.Games; trial.Variant != "duo" || share < 38 || share > 62 || trial.Draws > trial.Games/4 {
		t.Errorf("got %+v", trial)
	}
}

func TestBalanceUnderTheSeasonsRules(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a thousand games")
	}
	hopeless := seamap.Shipped()[3]
	hopeless.Crews = seamap.Crews{{Size: 1, Kills: 1, Rounds: 99, Swimmers: 1, Restock: 99}}
	balanced, err := shop.Balance(t.Context(), jaws.LayoutOf(hopeless), 1, nil)
	d, trial := validDraft(t, balanced.Layout, err), balanced.Trials[0]
	if share := 100 * trial.Wins[jaws.Shark] / trial.Games; share < 25 || share > 55 || d.Rules == nil || d.Crews[0].Rounds < 2*d.Crews[0].Kills-2 {
		t.Errorf("got %+v with %+v", trial, d.Crews)
	}
}

func TestBalanceStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := shop.Balance(ctx, (jaws.Layouts{}).Shipped()[0], 1, func(int, int) { calls++; cancel() })
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("got %v after %d reports of progress", err, calls)
	}
}
