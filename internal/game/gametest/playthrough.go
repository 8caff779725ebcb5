package gametest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
)

// UpdateVariable names the environment variable that, when set, makes
// Playthrough write its file instead of checking it.
const UpdateVariable = "UPDATE_GOLDEN"

// shownMoves at each end of a playthrough are written out in full.
const shownMoves = 4

// Playthrough holds one random game against a committed file that shows what
// each viewer is told and sees, so that any change to either shows in review.
func Playthrough(t *testing.T, rules game.Rules, setup game.Setup, file string) {
	t.Helper()
	got, err := playthrough(rules, setup)
	if err != nil {
		t.Fatal(err)
	}
	if os.Getenv(UpdateVariable) != "" {
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatalf("%v: set %s=1 to write it", err, UpdateVariable)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), got); diff != "" {
		t.Errorf("%s differs (-file +game); set %s=1 if that is meant:\n%s", file, UpdateVariable, diff)
	}
}

func playthrough(rules game.Rules, setup game.Setup) (string, error) {
	start, err := rules.Start(setup)
	if err != nil {
		return "", err
	}
	h, err := playOut(start, game.NewRand(1))
	if err != nil {
		return "", err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n", encode(rules.Info()))
	for ply, step := range h.steps {
		fmt.Fprintf(&text, "\n# %d. %s plays %s\n", ply+1, viewerNames[h.states[ply].Turn()], step.Move)
		if step.Revealed {
			text.WriteString("It reveals something.\n")
		}
		if ply >= shownMoves && ply < len(h.steps)-shownMoves {
			writeForViewers(&text, "told", func(viewer game.Seat) string { return step.Told[viewer].Text })
			continue
		}
		writeForViewers(&text, "told", func(viewer game.Seat) string { return encode(step.Told[viewer]) })
		writeForViewers(&text, "shown", func(viewer game.Seat) string { return encode(h.states[ply+1].View(viewer)) })
	}
	return text.String(), nil
}

// writeForViewers writes each different text once, with those who are given it.
func writeForViewers(text *strings.Builder, verb string, given func(game.Seat) string) {
	var order []string
	names := map[string][]string{}
	for _, viewer := range viewers() {
		value := given(viewer)
		if names[value] == nil {
			order = append(order, value)
		}
		names[value] = append(names[value], strings.TrimPrefix(viewerNames[viewer], "the "))
	}
	for _, value := range order {
		who := strings.Join(names[value], ", ")
		if len(order) == 1 {
			who = "all"
		}
		fmt.Fprintln(text, strings.TrimSpace(verb+" ("+who+"): "+value))
	}
}
