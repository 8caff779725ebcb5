package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"github.com/coder/websocket"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/problem"
)

func TestLinksAreReadAsTheyArePasted(t *testing.T) {
	for given, want := range map[string]string{
		"https://Games.Example:443/g/abc#invite=KEY&by=x1": "https://games.example/g/abc#invite=KEY",
		" <http://10.0.0.5:7275/g/abc/review?x=1> ":        "http://10.0.0.5:7275/g/abc",
		"games.example/g/abc":                              "https://games.example/g/abc",
		"games.example/club":                               "https://games.example",
		"games.example/club/device#code=AB-CD":             "https://games.example/club/device#code=AB-CD",
		"attic.local":                                      "http://attic.local",
		"[::1]:7275":                                       "http://[::1]:7275",
		"":                                                 "",
		"ftp://games.example/g/abc#invite=KEY":             "",
		"https://games.example/g/#invite=KEY":              "",
		"https://games.example/g/a b#invite=KEY":           "",
		"https://me:KEY@games.example/g/abc":               "",
		"http://\x1b[31m/g/abc":                            "",
	} {
		switch link, err := ParseLink(given); {
		case err == nil && link.String() != want, err != nil && want != "":
			t.Errorf("%q gives %+v (%v), want %q", given, link, err, want)
		case err != nil && (strings.Contains(err.Error(), "KEY") || strings.ContainsFunc(err.Error(), unicode.IsControl)):
			t.Errorf("%q is refused with %q", given, err)
		}
	}
}

func mock(t *testing.T, folder string, answer http.HandlerFunc) *Client {
	t.Helper()
	web := httptest.NewServer(answer)
	t.Cleanup(web.Close)
	link, err := ParseLink(web.URL)
	if err != nil {
		t.Fatal(err)
	}
	return New(link.Server, Options{Games: games.All(), Folder: folder})
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestAFailureIsOneLineWithACode(t *testing.T) {
	for _, c := range []struct {
		name   string
		answer http.HandlerFunc
		want   error
	}{
		{"another site", answering(200, "<html>\n"), ErrNotParlor},
		{"its missing page", answering(404, "<html>\n"), ErrNotParlor},
		{"a proxy with nothing behind it", answering(502, "<html>\n"), ErrUnreachable},
		{"a hang-up", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, ErrUnreachable},
		{"a refusal", answering(409, `{"code": "stale", "detail": "too\nlate\u001b]0;x\u0007"}`), table.ErrStale},
		{"its kind", answering(429, `{"code": "slow_down", "detail": "wait"}`), problem.TooMany},
	} {
		_, err := mock(t, "", c.answer).Inbox(t.Context())
		if !errors.Is(err, c.want) || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("%s: %q, want %q", c.name, err, c.want)
		}
	}
}

func TestSecretsGoOnlyToTheirOwnServer(t *testing.T) {
	folder, heard := t.TempDir(), make(chan string, 10)
	listen := func(r *http.Request) { heard <- r.Header.Get("Cookie") + r.Header.Get("Authorization") }
	other := mock(t, folder, func(_ http.ResponseWriter, r *http.Request) { listen(r) })
	own := mock(t, folder, func(w http.ResponseWriter, r *http.Request) {
		listen(r)
		http.SetCookie(w, &http.Cookie{Name: "parlor", Value: "SECRET"})
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, other.Address(), http.StatusTemporaryRedirect)
		}
	})
	later := New(own.server, Options{Folder: folder})
	for _, step := range []struct {
		client           *Client
		path, token, had string
		want             error
	}{{own, "/", "", "", nil}, {later, "/moved", "T", "parlor=SECRETBearer T", ErrNotParlor}, {other, "/", "", "", nil}} {
		err := step.client.Call(t.Context(), http.MethodGet, step.path, step.token, nil, nil)
		if got := <-heard; !errors.Is(err, step.want) || got != step.had || len(heard) > 0 {
			t.Errorf("%s was sent %q, and %d more requests (%v)", step.path, got, len(heard), err)
		}
	}
	kept, _ := filepath.Glob(filepath.Join(folder, "*", "*"))
	if len(kept) != 1 {
		t.Fatalf("the folder holds %v", kept)
	}
	err := filepath.Walk(filepath.Dir(kept[0]), func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("others can read %s", path)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestALateAnswerDoesNotBringAnOldCookieBack(t *testing.T) {
	asked, release := make(chan bool), make(chan bool)
	c := mock(t, "", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/late" {
			asked <- true
			<-release
		}
		http.SetCookie(w, &http.Cookie{Name: "parlor", Value: r.URL.Path[1:]})
	})
	late := make(chan error)
	go func() { late <- c.Call(t.Context(), http.MethodGet, "/late", "", nil, nil) }()
	<-asked
	err := c.Call(t.Context(), http.MethodPost, "/member", "", nil, nil)
	close(release)
	if err = errors.Join(err, <-late); err != nil || c.keys.line() != "parlor=member" {
		t.Errorf("the cookie is %q (%v)", c.keys.line(), err)
	}
}

// tableOf is a table at a server whose every snapshot is a start of Jaws, changed as text.
func tableOf(t *testing.T, changes ...string) (*Table, error) {
	t.Helper()
	b, _ := games.All().Find("jaws")
	start, _ := b.Start(game.Setup{})
	text, _ := json.Marshal(table.Snapshot{View: start.View(game.First), Game: "jaws", Seats: [2]table.SeatView{{Name: "Ada"}}})
	snapshot := strings.NewReplacer(changes...).Replace(string(text))
	return mock(t, "", func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/live") {
			fmt.Fprint(w, snapshot)
		} else if socket, err := websocket.Accept(w, r, nil); err == nil {
			_, _, _ = socket.Read(r.Context())
			_ = socket.Write(r.Context(), websocket.MessageText, []byte(`{"view": `+snapshot+`}`))
			_, _, _ = socket.Read(r.Context())
		}
	}).Sit(t.Context(), app.Seating{ID: "abc"})
}

func TestAServersWordsStayText(t *testing.T) {
	const steering = `\u001b[2J\u009b\u202e\r\n`
	there, err := tableOf(t, "Ada", "Ada"+steering, "Quint", "Quint"+steering)
	if err != nil {
		t.Fatal(err)
	}
	defer there.Close()
	update, err := there.Next(t.Context())
	text := fmt.Sprintf("%v", update)
	if err != nil || !strings.Contains(text, "Ada") || !strings.Contains(text, "Quint") || strings.ContainsAny(text, "\x1b\u009b\u202e\r") {
		t.Errorf("the update is %q (%v)", text, err)
	}
}

func TestAGameThatCannotBeReadIsRefused(t *testing.T) {
	for _, changes := range [][]string{
		{`"jaws"`, `"chess"`}, {`"turn":1`, `"turn":7`}, {`"outcome":null`, `"outcome":{"winner":5}`}, {`"width":9`, `"width":"wide"`},
	} {
		if _, err := tableOf(t, changes...); !errors.Is(err, ErrNotParlor) {
			t.Errorf("with %s: %v", changes[1], err)
		}
	}
}
