package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
)

// catsInLine has two of Ginger's cats side by side, which a third makes a win.
const catsInLine = "6/6/6/2XX2/6/6"

// streamed reads an answer of JSON lines.
func streamed[T any](a reply) (lines []T) {
	a.Helper()
	for text := range bytes.Lines(a.is(200).body) {
		var line T
		a.must(json.Unmarshal(text, &line))
		lines = append(lines, line)
	}
	return lines
}

func (r *rig) tourCoach() {
	r.ask("POST /api/openings", `{"game": "ataxx", "moves": ["b6"]}`).is(200, `"turn":1`, `"chances":0.`)
	s := r.create(`{"game": "boop", "seats": ["human", "human"], "position": "` + catsInLine + ` x 1 0"}`)
	hint := as[app.Hinted](r.ask(s.at("POST", "/hint"), nil, s.as(game.First)).is(200, "wins at once"))
	r.same([]any{hint.Rev, hint.Events[len(hint.Events)-1].Kind}, []any{0, "won"})

	r.play(s, "K@a6", "K@f6")
	progress := streamed[Reviewing](r.ask(s.at("POST", "/review"), nil))
	r.same([]int{len(progress), *progress[0].Done, *progress[2].Done, progress[2].Total}, []int{4, 0, 2, 2})
	r.same(progress[3].Result.Moves[0].Verdict, coach.Blunder)

	depths := streamed[Analysing](r.ask("POST /api/analysis", `{"game": "ataxx", "moves": ["b6"], "depth": 3}`))
	last := depths[len(depths)-1]
	r.same([]any{len(depths), last.Done, last.Depth, len(last.Lines), last.Lines[2].Events[0].Seat}, []any{4, true, 3, 3, game.Second})

	r.ask("GET /api/opponent/ataxx", nil).is(200, `"games":0`, `"opponent":"level:3"`)

	listed := as[app.Puzzles](r.ask("GET /api/puzzles/boop?date=2027-01-31", nil))
	r.same([]any{len(listed.Own), *listed.Own[0].Slip}, []any{1, puzzle.Slip{
		Game: s.ID, Ply: 1, Position: catsInLine + " x 1 0", Played: "K@a6", Better: hint.Move,
	}})
	own := "POST /api/puzzles/boop/" + listed.Own[0].ID
	r.ask(own, app.Try{Moves: []string{"K@a6"}}).is(200, `"status":"wrong"`)
	r.ask(own, app.Try{Moves: []string{hint.Move}}).is(200, `"status":"solved"`, `"kind":"won"`)
	r.ask("POST /api/puzzles/boop/"+listed.Daily, app.Try{Moves: []string{}}).is(200, `"status":"open"`, `"previews"`)
}

func TestADeductionsAnswerStaysWithTheServer(t *testing.T) {
	t.Parallel()
	r := serve(t)
	listed := as[app.Puzzles](r.ask("GET /api/puzzles/jaws", nil).is(200, `"daily":""`))
	for _, p := range listed.Puzzles {
		r.same([]any{p.Story == nil, p.Solution}, []any{true, []string{}})
	}
	at := "POST /api/puzzles/jaws/" + listed.Puzzles[0].ID
	posed := as[app.Tried](r.ask(at, app.Try{Moves: []string{}}).is(200, `"chances":[]`, `"shark":null`))
	r.same([]any{len(posed.Replay.Start.Possible), posed.Next == nil}, []any{0, true})
	r.ask(at, app.Try{Moves: []string{}, Aided: true}).is(200, `"possible":["`, `"next":{`, `"shark":null`)
	r.ask(at, app.Try{Moves: []string{"swim nnn"}}).is(422, "move 1")
}

func (r *rig) tourFinishing() {
	s := r.create(`{"game": "ataxx", "seats": ["human", "level:1"], "position": "ooooo--/-------/-------/-------/x6/-------/------- x"}`)
	r.ask(s.at("GET", "/finish"), nil, s.as(game.First)).is(200, `"winner":0`)
	r.ask(s.at("POST", "/finish"), `{"rev": 0}`).is(401)
	r.ask(s.at("POST", "/finish"), `{"rev": 7}`, s.as(game.First)).is(409, `"stale"`)
	r.ask(s.at("POST", "/finish"), `{"rev": 0}`, s.as(game.First)).is(200, `"more_pieces"`)
	r.ask(s.at("POST", "/finish"), `{"rev": 0}`, s.as(game.First)).is(200, `"more_pieces"`, `"plies":11`)
}

func TestCoachRefusals(t *testing.T) {
	t.Parallel()
	r := serve(t)
	alone, friends := r.create(`{"game": "boop", "seats": ["human", "human"]}`), r.friends("ataxx")
	r.ask(alone.at("POST", "/hint"), nil).is(401)
	r.ask(alone.at("POST", "/hint"), nil, alone.as(game.Second)).is(409, "not your turn")
	r.ask(friends.at("POST", "/hint"), nil, friends.as(game.First)).is(403, "against a friend")
	r.ask(friends.at("POST", "/review"), nil).is(409, "once it is over")
	r.ask(friends.at("POST", "/resign"), nil, friends.as(game.First)).is(200)
	r.ask(friends.at("POST", "/review"), nil).is(200, `"moves":[]`, `"accuracy":[100,100]`)
	r.ask(friends.at("POST", "/hint"), nil, friends.as(game.First)).is(409, "the game is over")

	hunt := r.create(`{"game": "jaws", "seats": ["human", "human"]}`)
	r.ask(hunt.at("POST", "/hint"), nil, hunt.as(game.First)).is(409, "not your turn")
	r.ask(hunt.at("POST", "/hint"), nil, hunt.as(game.Second)).is(200, `"move":"start `)
	r.ask(hunt.at("POST", "/review"), nil).is(409, "once it is over")
	r.ask(hunt.at("POST", "/resign"), nil, hunt.as(game.First)).is(200)
	r.ask(hunt.at("POST", "/review"), nil).is(200, "Quint never fired.")
	r.ask("POST /api/games/nowhere/review", nil).is(404)

	r.ask("POST /api/analysis", `{"game": "jaws"}`).is(422, "Jaws cannot be analysed")
	r.ask("POST /api/analysis", `{"game": "boop", "moves": ["K@c3", "K@c3"]}`).is(422, "move 2")
	r.ask("POST /api/analysis", `{"game": "boop", "position": "7/7"}`).is(422)
	r.ask("POST /api/analysis", `{"game": "boop", "seconds": 31}`).is(422, "from 0 to 30")
	r.ask("POST /api/analysis", `{"game": "boop", "position": "`+catsInLine+` x 1 0", "moves": ["C@b3"]}`).is(200, `"lines":[],"done":true`)

	r.ask("GET /api/puzzles/boop?date=today", nil).is(400, "date=")
	r.ask("POST /api/puzzles/boop/none", `{"moves": []}`).is(404, "no puzzle")
	r.ask("PUT /api/settings/blunders.boop", `[{"position": 7}, null]`).is(204)
	listed := as[app.Puzzles](r.ask("GET /api/puzzles/boop", nil).is(200, `"own":[]`))
	r.ask("POST /api/puzzles/boop/"+listed.Daily, `{"moves": ["z9"]}`).is(422, "move 1")
	r.ask("GET /api/opponent/chess", nil).is(404, "there is no game")
}

func TestCoachKeepsOwnersApart(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	r.ask("GET /", nil).is(200)
	s := r.create(`{"game": "boop", "seats": ["human", "level:5"], "position": "` + catsInLine + ` x 1 0", "moves": ["K@a6", "K@f6", "K@a1", "K@f1"]}`)
	r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200)
	other := r.stranger()
	other.ask("GET /", nil).is(200)
	other.ask(s.at("POST", "/review"), nil).is(200, `"blunder"`)
	r.ask("GET /api/puzzles/boop", nil).is(200, `"own":[]`)
	r.ask(s.at("POST", "/review"), nil).is(200)
	r.ask("GET /api/puzzles/boop", nil).is(200, `"played":"K@a6"`)
	other.ask("GET /api/puzzles/boop", nil).is(200, `"own":[]`)
	s = r.create(`{"game": "boop", "seats": ["human", "level:5"]}`)
	for range 2 {
		now := as[table.Snapshot](r.ask(s.at("GET", ""), nil, s.as(game.First)))
		now = r.play(s, now.Moves[0])
		r.ask(s.at("GET", "?after="+strconv.Itoa(now.Rev)), nil).is(200)
	}
	r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200)
	r.ask("GET /api/opponent/boop", nil).is(200, `"opponent":"level:4"`, `"games":1`)
	r.ask("GET /api/opponent/ataxx", nil).is(200, `"games":0`)
	other.ask("GET /api/opponent/boop", nil).is(200, `"games":0`)
}

func TestAGameGivenUpAtOnceDoesNotSwayTheSuggestion(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s := r.create(`{"game": "ataxx", "seats": ["human", "level:5"]}`)
	r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200)
	r.ask("GET /api/opponent/ataxx", nil).is(200, `"games":0`)
}

func TestAReviewsNodesAreChecked(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s := r.create(`{"game": "boop", "seats": ["human", "human"], "moves": ["K@c3"]}`)
	r.ask(s.at("POST", "/review?nodes=lots"), nil).is(400, "bad_parameter")
	r.ask(s.at("POST", "/review?nodes=999999999"), nil).is(422, "bad_nodes", `"limit":100000000`)
	r.ask(s.at("POST", "/review?nodes=16000"), nil).is(200, `"nodes":16000`)
}

func TestAnalysisEndsWhenItsCallerLeaves(t *testing.T) {
	t.Parallel()
	stopped := make(chan error)
	r := serve(t, func(options *config) {
		options.core.Games[0].NewEngine = func(game.EngineOptions) game.Engine { return endless{stopped: stopped} }
	})
	response, err := r.browser.Post("http://"+r.address+"/api/analysis", "application/json", strings.NewReader(`{"game": "ataxx", "seconds": 30}`))
	r.must(err)
	var first Analysing
	r.must(json.NewDecoder(response.Body).Decode(&first))
	r.must(response.Body.Close())
	r.same([]any{first.Depth, first.Done, errors.Is(<-stopped, context.Canceled)}, []any{1, false, true})
}

// endless is an engine that thinks until it is stopped, and tells why it was.
type endless struct {
	game.Engine
	stopped chan<- error
}

func (e endless) Analyse(ctx context.Context, _ game.View, _ game.Limits, _ int, progress func(game.Analysis)) game.Analysis {
	progress(game.Analysis{Depth: 1, Lines: []game.Line{{Moves: []string{"b6"}}}})
	<-ctx.Done()
	e.stopped <- ctx.Err()
	return game.Analysis{}
}
