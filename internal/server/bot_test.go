package server

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/app"
)

func TestTheManualsBotFinishesAGame(t *testing.T) {
	t.Parallel()
	r := serve(t)
	manual, err := os.ReadFile(filepath.Join("..", "..", "docs", "api.md"))
	r.must(err)
	_, program, _ := strings.Cut(string(manual), "```go")
	program, _, _ = strings.Cut(program, "```")
	path := filepath.Join(t.TempDir(), "bot.go")
	r.must(os.WriteFile(path, []byte(program), 0o600))

	said, err := exec.CommandContext(t.Context(), "go", "run", path, "http://"+r.address).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	outcome := as[app.Games](r.ask("GET /api/games", nil)).Games[0].Outcome
	if outcome == nil || !strings.Contains(string(said), outcome.Reason) {
		t.Errorf("the bot said %q of a game whose outcome is %v", said, outcome)
	}
}
