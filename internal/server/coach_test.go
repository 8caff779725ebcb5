package server

import (
	"bytes"
	"encoding/json"
	"testing"

	"parlor/internal/api"
	"parlor/internal/coach"
	"parlor/internal/game"
)

// Ginger has cats on c3 and d3, and wins with one on b3 or e3 unless they are booped apart.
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
}
