package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"parlor/internal/app"
	"parlor/internal/app/layouts"
	"parlor/internal/app/table"
	"parlor/internal/game"
)

// described is the OpenAPI document, read back as a stranger's tools would read it.
var described struct {
	sync.Mutex
	compiler *jsonschema.Compiler
	paths    map[string]map[string]struct {
		RequestBody struct{ Content map[string]object }
		Responses   map[string]struct{ Content map[string]object }
	}
	router *http.ServeMux
}

var readDescription = sync.OnceValue(func() error {
	text, err := json.Marshal(describe(routes(), "test"))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &struct{ Paths any }{&described.paths}); err != nil {
		return err
	}
	described.router = http.NewServeMux()
	for path, methods := range described.paths {
		for method := range methods {
			described.router.Handle(strings.ToUpper(method)+" "+path, http.NotFoundHandler())
		}
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	described.compiler = jsonschema.NewCompiler()
	return described.compiler.AddResource("urn:parlor", document)
})

func validate(pointer string, text []byte) error {
	if err := readDescription(); err != nil {
		return err
	}
	described.Lock()
	defer described.Unlock()
	schema, err := described.compiler.Compile("urn:parlor#" + pointer)
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// describedAs is the pattern of the operation that a request is for, if any.
func describedAs(request *http.Request) string {
	_, pattern := described.router.Handler(request)
	return pattern
}

// conforms checks an answer, and a request that was accepted, against the description.
func conforms(request *http.Request, sent string, answer reply) error {
	if err := readDescription(); err != nil {
		return err
	}
	method, path, found := strings.Cut(describedAs(request), " ")
	if !found {
		return nil
	}
	step := func(name string) string { return "/" + url.PathEscape(strings.ReplaceAll(name, "/", "~1")) }
	method = strings.ToLower(method)
	operation, pointer := described.paths[path][method], "/paths"+step(path)+step(method)
	status := strconv.Itoa(answer.status)
	if answer.status >= http.StatusBadRequest {
		status = "default"
	} else if operation.RequestBody.Content["application/json"] != nil {
		if err := validate(pointer+"/requestBody/content/application~1json/schema", []byte(sent)); err != nil {
			return err
		}
	}
	response, listed := operation.Responses[status]
	media := answer.header.Get("Content-Type")
	switch content, offered := response.Content[media]; {
	case !listed || !offered && len(response.Content)+len(answer.body) > 0:
		return fmt.Errorf("%s %s is not described as answering %s with %q", method, path, status, media)
	case content["schema"] == nil:
		return nil
	}
	return validate(pointer+"/responses/"+status+"/content"+step(media)+"/schema", answer.body)
}

// tour notes each described operation that succeeds.
type tour struct {
	http.RoundTripper
	succeeded map[string]bool
}

func (t tour) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	if err == nil && response.StatusCode < http.StatusBadRequest {
		t.succeeded[describedAs(request)] = true
	}
	return response, err
}

func TestEveryRouteAnswersAsDescribed(t *testing.T) {
	t.Parallel()
	r := serve(t, quickWorkshop)
	r.must(readDescription())
	// A claim takes minutes, and a WebSocket has no answer: their own tests check them.
	succeeded := map[string]bool{"POST /api/games/{id}/claim": true, "GET /api/games/{id}/live": true}
	r.browser.Transport = tour{r.browser.Transport, succeeded}

	r.ask("GET /healthz", nil).is(200, "ok")
	r.ask("GET /api/openapi.json", nil).is(200, `"openapi":"3.1.0"`)
	r.ask("GET /api/catalog", nil).is(200, `"ataxx"`, `"boop"`, `"jaws"`, `"random"`, `"Good luck!"`)
	r.ask("POST /api/qr", QRCode{Text: "hello"}).is(200, "<svg")
	r.ask("POST /api/show", `{"game": "boop", "moves": ["K@c3"]}`).is(200, `"previews"`)
	r.ask("PUT /api/settings/sound", `{"volume": 0.5}`).is(204)
	r.ask("GET /api/settings", nil).is(200, `{"sound":{"volume":0.5}}`)
	r.ask("PATCH /api/settings/sound", `{"set": {"muted": true}}`).is(200, `{"muted":true,"volume":0.5}`)
	r.tourGames()
	r.tourTeam()
	r.tourLayouts()
	r.tourCoach()
	r.tourStudies()
	r.tourFinishing()
	r.tourProgress()
	r.tourMembers()
	r.tourPush()
	r.tourTournaments()
	r.tourLobby()
	r.ask("POST /api/everything", string(r.ask("GET /api/everything", nil).is(200, `"parlor":1`).body)).is(200, "nothing new")

	for _, rt := range routes() {
		if !succeeded[rt.method+" "+rt.path] {
			t.Errorf("this test never calls %s %s", rt.method, rt.path)
		}
	}
}

func (r *rig) tourGames() {
	s := r.create(`{"game": "ataxx", "seats": ["human", "human"], "level": "Level 2", "clock": {"seconds": 600, "increment": 1}}`)
	r.play(s, "b7", "f7")
	r.ask(s.at("POST", "/undo"), `{"rev": 2}`, s.as(game.First)).is(200, `"history":["b7"]`)
	r.ask(s.at("POST", "/pause"), nil, s.as(game.First)).is(200, `"paused":true`)
	r.ask(s.at("POST", "/resume"), nil, s.as(game.First)).is(200, `"ticking":true`)
	r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200, `"winner":1`)
	r.ask(s.at("GET", "/replay"), nil).is(200, `"lines":["b7"]`)
	r.ask(s.at("GET", "/record"), nil).is(200, "1. b7", "0-1")
	exported := r.ask("GET /api/games/export", nil).is(200)
	r.ask(s.at("GET", "/replay?from=2&count=1"), nil).is(200, `"plies":1,"frames":[]`)
	r.ask("GET /api/record", nil).is(200, `"tallies":[]`)
	next := as[seats](r.ask(s.at("POST", "/rematch"), nil, s.as(game.First)))
	r.same(r.play(next, "b7", "f7").Setup.Layout.Name, "Level 2")
	r.ask(s.at("DELETE", ""), nil).is(204)
	imported := as[app.Imported](r.ask("POST /api/games/import", string(exported.body)+"1. z9 *"))
	r.same([]int{imported.Games[0].Plies, len(imported.Errors)}, []int{1, 1})
	r.same([]int{imported.Already, as[app.Imported](r.ask("POST /api/games/import", string(exported.body))).Already}, []int{0, 1})
	r.same(len(as[app.Games](r.ask("GET /api/games", nil)).Games), 2)
	r.ask("GET /api/games?limit=1", nil).is(200, `"next":"`)

	s = r.create(`{"game": "jaws", "seats": ["friend", "human"]}`)
	again := as[seats](r.ask(s.at("POST", "/tokens"), nil))
	guest := as[seats](r.ask(s.at("POST", "/join"), app.Join{Invite: again.Invite, Name: "Bo"}))
	r.ask(s.at("PUT", "/name"), Rename{Name: "Bob"}, guest.as(game.First)).is(200, `"name":"Bob"`)
	r.ask(s.at("POST", "/talk"), Say{Phrase: "luck"}, guest.as(game.First)).is(204)
	r.create(`{"game": "boop", "seats": ["human", "friend"], "clock": {"days": 3}}`)
	r.ask(s.at("POST", "/offer"), Propose{Kind: table.Draw}, guest.as(game.First)).is(200, `"offer":{"kind":"draw","by":0}`)
	r.same(as[table.Snapshot](r.ask(s.at("DELETE", "/offer"), nil, s.as(game.Second))).Offer == nil, true)
	r.ask(s.at("POST", "/claim"), nil, s.as(game.Second)).is(409, "has been gone for 120 seconds")
}

func (r *rig) tourLayouts() {
	moat := game.Layout{Name: "Moat", Data: "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"}
	r.ask("POST /api/layouts/ataxx/check", moat).is(200, `"problems":[]`)
	r.ask("POST /api/layouts/ataxx", app.SaveLayout{Layout: layouts.Entry{Layout: moat}}).is(200)
	file := r.ask("GET /api/layouts/ataxx/export?name=Moat", nil).is(200, "Moat")
	r.ask("DELETE /api/layouts/ataxx?name=Moat", nil).is(204)
	r.same(as[app.ImportedLayouts](r.ask("POST /api/layouts/ataxx/import", string(file.body))).Layouts, []layouts.Entry{{Layout: moat, Was: "Moat"}})
	r.ask("GET /api/layouts/ataxx", nil).is(200, `"source":"mine"`)

	made := as[game.Layout](r.ask("POST /api/layouts/jaws/generate", app.Generate{Seed: 1, Width: 9, Height: 7}))
	r.same(as[game.Layout](r.ask("POST /api/layouts/jaws/complete?seed=2", made)), made)
	lines := strings.Split(string(r.ask("POST /api/layouts/jaws/balance", made).is(200).body), "\n")
	r.same([]any{len(lines), lines[0], lines[101][:10]}, []any{103, `{"done":0,"total":1000}`, `{"result":`})
	r.must(validate("/components/schemas/Balancing", []byte(lines[101])))
}
