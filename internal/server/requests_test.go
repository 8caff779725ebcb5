package server

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/internal/app"
	"parlor/internal/game"
)

var badRequests = []struct {
	line, body string
	status     int
	cause      string
}{
	{"POST /api/games", "", 400, "empty"},
	{"POST /api/games", `{"game": "ataxx",}`, 400, "at byte 18"},
	{"POST /api/games", `{} {}`, 400, "not JSON"},
	{"POST /api/games", `[]`, 400, "the body should be an object"},
	{"POST /api/games", `{"seats": "human"}`, 400, `"seats" should be a list`},
	{"POST /api/games", `{"level": 2}`, 400, `"level" should be a string`},
	{"POST /api/games", `{"seed": -1}`, 400, "from 0"},
	{"POST /api/games", `{"game": "ataxx", "seats": ["human", "human"], "clok": {}}`, 400, `unknown field, "clok"`},
	{"POST /api/games", `{"layout": {"data": "?", "source": "mine"}, "clok": {}}`, 400, `unknown field, "clok"`},
	{"POST /api/games", `{"game": "ataxx", "seats": ["human", "human"], "source": 1}`, 400, `unknown field, "source"`},
	{"POST /api/games", `{"game": "ataxx", "seats": ["human"]}`, 422, "two players"},
	{"POST /api/games", `{"game": "chess", "seats": ["human", "human"]}`, 422, `no game "chess"`},
	{"POST /api/games", `{"game": "ataxx", "seats": ["human", "cmd:true"]}`, 422, `no player "cmd:true"`},
	{"POST /api/games", `{"game": "ataxx", "seats": ["human", "human"], "level": "Atlantis"}`, 422, "Atlantis"},
	{"POST /api/games", `{"game": "ataxx", "seats": ["human", "human"], "position": "7/7"}`, 422, "not an Ataxx position"},
	{"POST /api/games", `{"game": "jaws", "seats": ["human", "router"], "crew": "choir"}`, 422, "choir"},
	{"POST /api/games", `{"game": "boop", "seats": ["human", "human"], "clock": {"seconds": 1e300}}`, 422, "86400"},
	{"POST /api/show", `{"game": "boop", "moves": ["K@c3", "K@c3"]}`, 422, "move 2"},
	{"POST /api/show", `{"game": "boop", "seat": -1}`, 422, "from 0 to 3"},
	{"GET /api/games/nothing", "", 404, "no saved game"},
	{"GET /api/games/nothing?after=soon", "", 400, "whole number"},
	{"GET /api/layouts/boop", "", 404, "one board"},
	{"POST /api/layouts/ataxx", `{"layout": {"name": "Odd", "data": "?", "source": "mine"}}`, 422, ""},
	{"POST /api/layouts/ataxx/generate", `{}`, 404, "cannot make"},
	{"POST /api/layouts/jaws/generate", `{"width": 1000, "height": 1}`, 422, "26"},
	{"POST /api/layouts/jaws/balance?seed=x", `{}`, 400, "seed="},
	{"PUT /api/settings/sound", "loud", 400, "not JSON"},
	{"POST /api/qr", "{}", 400, "from 1 to 1000 bytes"},
	{"PUT /api/games", "", 405, "GET or POST"},
	{"POST /healthz", "", 405, "takes GET"},
	{"GET /api/nothing", "", 404, "openapi.json"},
}

func TestABadRequestIsToldWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	r := serve(t)
	for _, c := range badRequests {
		var problem Problem
		got := r.ask(c.line, c.body)
		if json.Unmarshal(got.body, &problem) != nil || got.status != c.status || !strings.Contains(problem.Detail, c.cause) {
			t.Errorf("%s %s: got %s, want %d with %q", c.line, c.body, got.body, c.status, c.cause)
		}
	}
	r.ask("GET /api/games", nil).is(200, `"games":[]`)
}

func TestPages(t *testing.T) {
	t.Parallel()
	r := serve(t)
	for path := range strings.FieldsSeq("/ /ataxx /boop/ /jaws/editor /g/abc /g/abc/replay /games /settings /about") {
		r.ask("GET "+path, nil).is(200, "the page")
	}
	for path := range strings.FieldsSeq("/chess /g /games/more /assets/ /assets/old.js /apiary") {
		r.ask("GET "+path, nil).is(404, "the page")
	}
	r.ask("POST /", nil).is(405)
	page, script := r.ask("GET /", nil), r.ask("GET /assets/app-1a2.js", nil).is(200, "the script")
	r.same(page.header.Get("Content-Security-Policy") == "" || strings.Contains(contentPolicy, "unsafe"), false)
	r.same(page.header.Get("Cache-Control"), "private, no-cache")
	r.same(script.header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	r.same(r.ask("GET /assets/app-1a2.js", nil, "Accept-Encoding: gzip").header.Get("Content-Encoding"), "gzip")
	r.ask("GET /assets/app-1a2.js", nil, "Accept-Encoding: identity").is(200, "the script")
}

func TestPublicURLs(t *testing.T) {
	for text, want := range map[string]string{
		"https://Games.Example:443/": "https://games.example",
		"http://games.example:8080":  "http://games.example:8080",
		"games.example":              "",
		"https://example.com/parlor": "",
	} {
		if got, err := ParsePublicURL(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%s: got %v and error %v, want %q", text, got, err, want)
		}
	}
}

// FuzzRequests sends anything to any route, as a player at a real game. Nothing
// may make the server fail, or refuse without saying why.
func FuzzRequests(f *testing.F) {
	all := routes()
	for i := range all {
		for _, body := range []string{`{"rev": 0, "move": "b6"}`, `{"name": "x", "data": "{}"}`, `{"kind": "draw"}`, "\xff"} {
			f.Add(uint8(i), uint8(len(body)), "name=x&text=y", []byte(body))
		}
		for _, c := range badRequests {
			if c.line == all[i].method+" "+all[i].path {
				f.Add(uint8(i), uint8(0), "", []byte(c.body))
			}
		}
	}
	server := serve(f, quickWorkshop)
	f.Fuzz(func(t *testing.T, routeNumber, gameNumber uint8, query string, body []byte) {
		rt, names := all[int(routeNumber)%len(all)], server.app.Games().Names()
		name := names[int(gameNumber)%len(names)]
		send := func(method, path, token string, body []byte) *httptest.ResponseRecorder {
			// A poll or an analysis would go on for longer than a fuzzer waits.
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
			defer cancel()
			request := httptest.NewRequestWithContext(ctx, method, "http://localhost"+path, bytes.NewReader(body))
			request.URL.RawQuery = query
			request.Header.Set("Authorization", "Bearer "+token)
			answer := httptest.NewRecorder()
			server.ServeHTTP(answer, request)
			return answer
		}
		var s seats
		made := send(http.MethodPost, "/api/games", "", []byte(`{"game": "`+name+`", "seats": ["human", "human"]}`))
		if err := json.Unmarshal(made.Body.Bytes(), &s); err != nil || s.ID == "" {
			t.Fatal(made.Body)
		}
		defer send(http.MethodDelete, "/api/games/"+s.ID, "", nil)

		path := strings.NewReplacer("{id}", s.ID, "{game}", name, "{key}", "k"+url.PathEscape(query)).Replace(rt.path)
		answer := send(rt.method, path, *s.Tokens[game.First], body)
		var problem Problem
		refused := answer.Code >= http.StatusBadRequest
		if answer.Code == http.StatusInternalServerError || refused && (json.Unmarshal(answer.Body.Bytes(), &problem) != nil || problem.Detail == "" || problem.Code == "") {
			t.Errorf("%s %s answered %d %s", rt.method, path, answer.Code, answer.Body)
		}
	})
}

// BenchmarkReadRequest has a body of so many moves read, played and answered,
// and then one far past the limit refused.
func BenchmarkReadRequest(b *testing.B) {
	server := serve(b)
	for _, c := range []struct{ moves, status int }{{8, http.StatusOK}, {80, http.StatusOK}, {1 << 20, http.StatusRequestEntityTooLarge}} {
		body, _ := json.Marshal(app.Show{Game: "ataxx", Moves: slices.Repeat([]string{"a7a5", "a1a3", "a5a7", "a3a1"}, c.moves/4)})
		b.Run(strconv.Itoa(c.moves), func(b *testing.B) {
			for b.Loop() {
				answer := httptest.NewRecorder()
				server.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/api/show", bytes.NewReader(body)))
				if answer.Code != c.status {
					b.Fatal(answer.Code, answer.Body)
				}
			}
		})
	}
}
