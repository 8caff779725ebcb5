package cli

import (
	"strings"
	"testing"

	"parlor/internal/games"
)

// A script cannot name a game, whose id is drawn at random.
func TestGamesDeleteRemovesOnlyThatGame(t *testing.T) {
	data := t.TempDir()
	games := func(args ...string) string {
		t.Helper()
		var out strings.Builder
		root := (&program{games: games.All()}).rootCommand()
		root.SetOut(&out)
		root.SetArgs(append([]string{"games", "--data", data}, args...))
		if err := root.ExecuteContext(t.Context()); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	games("import", "testdata/two-games.pgn")
	first, second, _ := strings.Cut(games("list"), "\n")
	games("delete", strings.Fields(first)[0])
	if left := games("list"); left != second || left == "" {
		t.Errorf("left %q, want %q", left, second)
	}
}
