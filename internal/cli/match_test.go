//go:build unix

package cli

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"

	"parlor/internal/engine/arena"
)

func TestAMatchOnATerminalShowsProgressAndCanBeInterrupted(t *testing.T) {
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	var out strings.Builder
	match := exec.CommandContext(t.Context(), "parlor", "match", "boop", "--a", "random", "--b", "random", "--games", "1000000", "--json")
	match.Stdout, match.Stderr = &out, terminal
	err = match.Start()
	terminal.Close()
	if err != nil {
		t.Fatal(err)
	}

	shown := bufio.NewReader(screen)
	for frame := ""; !strings.Contains(frame, "Elo") || !strings.Contains(frame, "/1000000"); {
		if frame, err = shown.ReadString('\r'); err != nil {
			t.Fatalf("there was no progress bar: %v", err)
		}
	}
	if err := match.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(shown) // a terminal that is closed reads as an error
	var report arena.Report
	if match.Wait() == nil || !strings.Contains(string(rest), "parlor: interrupted after") ||
		json.Unmarshal([]byte(out.String()), &report) != nil || report.Games == 0 {
		t.Errorf("the match prints %q, and on the terminal %q", out.String(), rest)
	}
}
