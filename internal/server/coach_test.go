package server

import (
	"bytes"
	"encoding/json"
	"testing"

	"parlor/internal/api"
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

func TestCoachRoutes(t *testing.T) {
	t.Parallel()
	serve(t).tourCoach()
}

func (r *rig) tourCoach() {
	s := r.create(`{"game": "boop", "seats": ["human", "human"], "position": "` + catsInLine + ` x 1 0"}`)
	hint := as[api.Hinted](r.ask(s.at("POST", "/hint"), nil, s.as(game.First)).is(200, "wins at once"))
	r.same([]any{hint.Rev, hint.Events[len(hint.Events)-1].Kind}, []any{0, "won"})

	r.play(s, "K@a6", "K@f6")
	progress := streamed[api.Reviewing](r.ask(s.at("POST", "/review"), nil))
	r.same([]int{len(progress), *progress[0].Done, *progress[2].Done, progress[2].Total}, []int{4, 0, 2, 2})
	r.same(progress[3].Result.Moves[0].Verdict, coach.Blunder)

	depths := streamed[api.Analysing](r.ask("POST /api/analysis", `{"game": "ataxx", "moves": ["b6"], "depth": 3}`))
	last := depths[len(depths)-1]
	r.same([]any{len(depths), last.Done, last.Depth, len(last.Lines), last.Lines[2].Events[0].Seat}, []any{4, true, 3, 3, game.Second})

	r.ask("GET /api/opponent/ataxx", nil).is(200, `"games":0`, `"opponent":"level:3"`)

	listed := as[api.Puzzles](r.ask("GET /api/puzzles/boop?date=2027-01-31", nil))
	r.same([]any{len(listed.Own), *listed.Own[0].Slip}, []any{1, puzzle.Slip{
		Game: s.ID, Ply: 1, Position: catsInLine + " x 1 0", Played: "K@a6", Better: hint.Move,
	}})
	own := "POST /api/puzzles/boop/" + listed.Own[0].ID
	r.ask(own, api.Try{Moves: []string{"K@a6"}}).is(200, `"status":"wrong"`)
	r.ask(own, api.Try{Moves: []string{hint.Move}}).is(200, `"status":"solved"`, `"kind":"won"`)
	r.ask("POST /api/puzzles/boop/"+listed.Daily, api.Try{Moves: []string{}}).is(200, `"status":"open"`, `"previews"`)
}
