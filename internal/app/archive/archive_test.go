package archive

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

func emptyArchive(t *testing.T) Archive {
	t.Helper()
	saved, err := sqlite.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = saved.Close() })
	return Archive{Store: saved, Games: games.All().Games(), Owner: "ann"}
}

var (
	ann      = store.Seat{Kind: store.Local, Player: store.Human, Name: "Ann", Owner: "ann"}
	bo       = store.Seat{Kind: store.Remote, Player: store.Human, Name: "Bo", Owner: "bo"}
	computer = store.Seat{Kind: store.Computer, Player: "random"}
)

func (a Archive) create(t *testing.T, g store.Game, moves ...string) {
	t.Helper()
	for _, move := range moves {
		g.Moves = append(g.Moves, store.Move{Move: move})
	}
	g.Complete(time.Now())
	if err := a.Store.Create(t.Context(), a.Owner, g); err != nil {
		t.Fatal(err)
	}
}

func (a Archive) exported(t *testing.T) string {
	t.Helper()
	var file strings.Builder
	if err := a.Export(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func (a Archive) mustImport(t *testing.T, file string, wantFresh int) []Imported {
	t.Helper()
	report, faults, err := a.Import(t.Context(), []byte(file))
	fresh := 0
	for _, imported := range report {
		if !imported.Already {
			fresh++
		}
	}
	if err != nil || faults != nil || fresh != wantFresh {
		t.Fatalf("saved %d games, not %d: %v, %v", fresh, wantFresh, faults, err)
	}
	return report
}

func TestGamesMoveToAnotherStoreUnchangedAndAreNeverCopied(t *testing.T) {
	here, there, day := emptyArchive(t), emptyArchive(t), time.UnixMilli(1_780_000_000_123)
	here.create(t, store.Game{
		Game: "ataxx", Seats: [2]store.Seat{ann, computer}, Created: day, Allowance: time.Minute,
		Progress: store.Progress{Clocks: [2]time.Duration{time.Second, 2 * time.Second}},
	}, "b6", "f6")
	here.create(t, store.Game{
		Game: "boop", Seats: [2]store.Seat{bo, ann}, Created: day.Add(time.Hour),
		Progress: store.Progress{Outcome: game.Draw(game.AsRecorded, "agreed")},
	}, "K@c3")
	here.create(t, store.Game{Game: "jaws", Seats: [2]store.Seat{bo, ann}, Created: day.Add(2 * time.Hour)}, "start a1", "news 1")

	file := here.exported(t)
	here.mustImport(t, file, 0)
	report := there.mustImport(t, file, 3)
	there.mustImport(t, file, 0)
	if diff := cmp.Diff(file, there.exported(t)); diff != "" {
		t.Error(diff)
	}
	if got := report[0].Seats; got != [2]store.Seat{ann, computer} {
		t.Errorf("the seats are %v", got)
	}
	if got := report[2].Moves; got[0].Seat != game.Second || got[1].Seat != game.Chance {
		t.Errorf("the moves are %v", got)
	}
}

func TestOnlyAnEqualGameIsATwin(t *testing.T) {
	a := emptyArchive(t)
	a.mustImport(t, "1. b6 *\n1. b6 *\n", 2)
	a.mustImport(t, "1. b6 *\n1. B6 *\n1. b7 *\n[Black \"Ann\"] 1. b6 *", 2)
	a.mustImport(t, a.exported(t), 0)
}

func TestExportHidesTheOtherSidesSecrets(t *testing.T) {
	a := emptyArchive(t)
	a.create(t, store.Game{Game: "jaws", Seats: [2]store.Seat{ann, computer}}, "start a1", "news 1")
	a.create(t, store.Game{Game: "jaws", Seats: [2]store.Seat{computer, computer}}, "start a1", "news 2")
	if file := a.exported(t); strings.Contains(file, "a1") || !strings.Contains(file, "news 1") || !strings.Contains(file, "news 2") {
		t.Error(file)
	}
}

func TestAnImportPastTheLimitSavesNothing(t *testing.T) {
	a := emptyArchive(t)
	a.Limit = 1
	if _, _, err := a.Import(t.Context(), []byte("b6 * b7 *")); !errors.Is(err, ErrNoRoom) || a.exported(t) != "" {
		t.Errorf("got %v", err)
	}
	a.mustImport(t, "b6 *", 1)
}
