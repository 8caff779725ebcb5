package example

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"parlor/internal/app/table"
	"parlor/internal/cli"
	"parlor/internal/game/gametest"
	"parlor/internal/games"
)

// TestMain makes a parlor command whose list has one more game, and no other change.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"parlor": func() { os.Exit(cli.Main(append(games.All(), Box()))) },
	})
}

func TestKeepsTheContract(t *testing.T) {
	gametest.Run(t, Box().Game)
	gametest.Opponents(t, Box().Game)
}

func TestHasTheCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("HOME", env.WorkDir)
		env.Setenv("XDG_DATA_HOME", env.WorkDir)
		return nil
	}})
}

func TestPlaysOverHTTP(t *testing.T) {
	games := serve(t) + "/api/games"
	seats := call[struct {
		ID     string
		Tokens []string
	}](t, "POST", games, "", `{"game": "pebbles", "seats": ["human", "level:7"]}`)
	address, token := games+"/"+seats.ID, seats.Tokens[0]

	view := call[table.Snapshot](t, "GET", address, token, "")
	for view.Outcome == nil {
		if len(view.Moves) == 0 {
			view = call[table.Snapshot](t, "GET", fmt.Sprint(address, "?after=", view.Rev), token, "")
		} else {
			view = call[table.Snapshot](t, "POST", address+"/moves", token, fmt.Sprintf(`{"rev": %d, "move": "one"}`, view.Rev))
		}
	}
	// The one way to win is always to leave a multiple of four.
	if got, want := strings.Join(view.History, " "), "one one one three one three"; got != want {
		t.Errorf("the game went %s, want %s", got, want)
	}
}

func serve(t *testing.T) (address string) {
	t.Helper()
	server := exec.CommandContext(t.Context(), "parlor", "serve", "--no-open", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // The end of the test kills it.
	first, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return regexp.MustCompile(`http://[\d.:]+`).FindString(first)
}

func call[Answer any](t *testing.T, method, address, token, body string) (answer Answer) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		t.Fatalf("%s %s: %s", method, address, response.Status)
	}
	must(t, json.NewDecoder(response.Body).Decode(&answer))
	return answer
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
