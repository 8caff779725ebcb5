package layouts

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/ataxx/levels"
	"parlor/internal/games/boop"
	"parlor/internal/games/jaws"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/store/memory"
)

var (
	ataxxGame = game.Game{Rules: ataxx.Rules{}, Layouts: levels.Layouts{}}
	boopGame  = game.Game{Rules: boop.Rules{}}
	jawsGame  = game.Game{Rules: jaws.Rules{}, Layouts: jaws.Layouts{}}
)

const duel = "x5o/7/7/7/7/7/7 x 0 1"

func emptyLibrary(t *testing.T, g game.Game) Library {
	t.Helper()
	return Library{Game: g, Files: Files{}, Store: memory.New().Open(), Owner: "ann"}
}

func as(word, value string) map[string]string { return map[string]string{word: value} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q", err, words)
	}
}

func (s Library) wantFirst(t *testing.T, want ...string) {
	t.Helper()
	all, err := s.List(t.Context())
	must(t, err)
	var got []string
	for _, entry := range all[:len(want)] {
		got = append(got, entry.Name+": "+entry.Source)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func (s Library) wantImport(t *testing.T, file, want string) {
	t.Helper()
	report, _, err := s.Import(t.Context(), []byte(file))
	must(t, err)
	var got []string
	for _, layout := range report {
		got = append(got, map[bool]string{true: "had ", false: "new "}[layout.Already]+layout.Name)
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("imported %q, want %q", got, want)
	}
}

func level(name, row string) string { return fmt.Sprintf(`{"name": %q, "board": [%q]}`, name, row) }

func TestOnAClashTheUsersKeepsTheNameAndOursStaysPlayable(t *testing.T) {
	s, folder := emptyLibrary(t, ataxxGame), t.TempDir()
	file := level("level 1", "102") + level("Bad", "100") + level("Mine", "1002")
	must(t, os.WriteFile(filepath.Join(folder, "levels.txt"), []byte(file), 0o600))
	if faults := s.Files.AddFolder(ataxxGame, folder); len(faults) != 1 || !strings.Contains(faults[0].Error(), `levels.txt: level "Bad"`) {
		t.Errorf("faults: %v", faults)
	}
	s.wantImport(t, level("Mine", "102"), "new Mine")
	_, err := s.Save(t.Context(), ataxxGame.Layouts.Shipped()[1], "")
	must(t, err)
	s.wantFirst(t, "Level 1 (built-in): shipped", "Mine: mine", "Level 2: mine", "level 1: file", "Mine (2): file", "Lily Pond: shipped")
	if found, err := s.Find(t.Context(), " LEVEL 1  (Built-in)"); err != nil || found.Data != ataxx.OpenBoard {
		t.Errorf("found %v, %v", found, err)
	}
	s.Owner = "bo"
	s.wantFirst(t, "Level 1 (built-in): shipped", "level 1: file", "Mine: file", "Level 2: shipped")
}

func TestSaveRenameAndDelete(t *testing.T) {
	s := emptyLibrary(t, ataxxGame)
	save := func(name, data, replaces string) error {
		_, err := s.Save(t.Context(), game.Layout{Name: name, Data: data}, replaces)
		return err
	}
	must(t, save(" One\n", duel, ""))
	must(t, save("Two", duel, ""))
	wantRefusal(t, save("ONE", duel, ""), store.ErrNameTaken, `already have a level called "One"`)
	wantRefusal(t, save("one", duel, "Two"), store.ErrNameTaken, `"One"`)
	wantRefusal(t, save("Three", duel, "Level 2"), problem.NotFound, `saved no level called "Level 2"`)
	wantRefusal(t, save(" ", duel, ""), problem.Invalid, "give the level a name")
	wantRefusal(t, save(strings.Repeat("é", 61), duel, ""), problem.Invalid, "limit of 60 characters")
	wantRefusal(t, save("Odd", "xx4o/7/7/7/7/7/7 x", ""), problem.Invalid, "the sides are unequal")
	wantRefusal(t, s.Delete(t.Context(), "Level 1"), problem.NotFound, "saved no level")
	must(t, save("First", ataxx.OpenBoard, "one"))
	must(t, save("TWO", duel, "Two"))
	s.wantFirst(t, "Level 1: shipped", "First: mine", "TWO: mine")
	must(t, s.Delete(t.Context(), "first"))
	s.wantFirst(t, "Level 1: shipped", "TWO: mine", "Level 2: shipped")
}

func TestImportKeepsEveryBoardAndMakesNoCopies(t *testing.T) {
	s := emptyLibrary(t, ataxxGame)
	s.wantImport(t, level("a", "102"), "new a")
	file := level("a", "1002") + level("a", "1002") + level("a", "102") + level("b", "102")
	s.wantImport(t, file, "new a (2), new a (3), had a, new b")
	s.wantImport(t, file, "had a (2), had a (3), had a, had b")
	exported, err := s.Export(t.Context())
	must(t, err)
	emptyLibrary(t, ataxxGame).wantImport(t, string(exported), "new a, new a (2), new a (3), new b")
}

func TestARenamedMapIsKnownAgain(t *testing.T) {
	s := emptyLibrary(t, jawsGame)
	island, err := s.Export(t.Context(), "gull island")
	must(t, err)
	other := strings.Replace(string(island), `"kills": 10`, `"kills": 11`, 1)
	s.wantImport(t, string(island), "new Gull Island")
	s.wantImport(t, other, "new Gull Island (2)")
	s.wantImport(t, other, "had Gull Island (2)")
}

func TestAFullShelfTakesNoMore(t *testing.T) {
	s := emptyLibrary(t, ataxxGame)
	_, _, err := s.Import(t.Context(), []byte(strings.Repeat(level("a", "102"), MaxSaved+1)))
	wantRefusal(t, err, problem.Invalid, "the limit is 1000 saved levels")
	s.wantFirst(t, "Level 1: shipped", "Level 2: shipped")
	_, _, err = s.Import(t.Context(), []byte(strings.Repeat(level("a", "102"), MaxSaved)))
	must(t, err)
	_, err = s.Save(t.Context(), game.Layout{Name: "b", Data: duel}, "")
	wantRefusal(t, err, problem.Invalid, "the limit is 1000 saved levels")
}

func TestSetup(t *testing.T) {
	draft := &game.Layout{Name: "Draft", Data: duel}
	for name, c := range map[string]struct {
		game    game.Game
		start   Choice
		want    game.Setup
		refusal string
	}{
		"the default is copied": {game: ataxxGame, want: game.Setup{Layout: game.Layout{Name: "Level 1", Data: ataxx.OpenBoard}}},
		"a position":            {game: ataxxGame, start: Choice{Position: duel}, want: game.Setup{Position: duel}},
		"an unsaved layout":     {game: ataxxGame, start: Choice{Layout: &Entry{Layout: *draft}}, want: game.Setup{Layout: *draft}},
		"one board":             {game: boopGame},
		"a map and a crew": {game: jawsGame, start: Choice{Names: as("map", "the scatters"), Variants: as("crew", "Trio")},
			want: game.Setup{Layout: jawsGame.Layouts.Shipped()[2], Variant: "trio"}},
		"an unknown name":    {game: ataxxGame, start: Choice{Names: as("level", "moat")}, refusal: `no level "moat": try "The Moat", "Level 1"`},
		"a name and a board": {game: ataxxGame, start: Choice{Names: as("level", "Level 1"), Layout: &Entry{Layout: *draft}}, refusal: "not both"},
		"an empty layout":    {game: ataxxGame, start: Choice{Layout: &Entry{}}, refusal: "no data"},
		"a bad position":     {game: ataxxGame, start: Choice{Position: "7"}, refusal: "not an Ataxx position"},
		"a map in Ataxx":     {game: ataxxGame, start: Choice{Names: as("map", "Level 1")}, refusal: "takes a level, not a map"},
		"a crew in Ataxx":    {game: ataxxGame, start: Choice{Variants: as("crew", "solo")}, refusal: "takes no crew"},
		"a level in Boop":    {game: boopGame, start: Choice{Names: as("level", "Level 1")}, refusal: "one board"},
		"a level in Jaws":    {game: jawsGame, start: Choice{Names: as("level", "Gull Island")}, refusal: "takes a map, not a level"},
		"an unknown crew":    {game: jawsGame, start: Choice{Variants: as("crew", "quartet")}, refusal: "choose from solo, duo, trio"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := emptyLibrary(t, c.game).Setup(t.Context(), c.start)
			if c.refusal != "" {
				wantRefusal(t, err, problem.Of(err), c.refusal)
			} else if diff := cmp.Diff(c.want, got); diff != "" || err != nil {
				t.Error(err, diff)
			}
		})
	}
}
