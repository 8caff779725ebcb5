package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

// huntedGame plays two rounds of Jaws, and returns every byte that the crew and
// a spectator could get, less the game's id and the time of day.
func (r *rig) huntedGame(start, swim, next string) (s seats, told string) {
	s = r.create(`{"game": "jaws", "seats": ["human", "friend"], "seed": 7}`)
	s.Tokens[game.Second] = as[seats](r.ask(s.at("POST", "/join"), `{"invite": "`+s.Invite+`"}`)).Tokens[game.Second]
	r.watch(s, "", s.as(game.Second)).until(atRev(0))
	crew, spectator := r.watch(s, "", s.as(game.First)), r.watch(s, "")
	for _, w := range []socket{crew, spectator} {
		w.until(func(now table.Snapshot) bool { return now.Spectators == 1 })
	}

	var all bytes.Buffer
	for _, move := range []string{start, swim, "quint move s", "end", next} {
		rev := r.play(s, move).Rev
		for _, w := range []socket{crew, spectator} {
			_, update := w.until(atRev(rev))
			all.Write(update)
		}
		for _, rest := range []string{"", "/replay", "/record"} {
			all.Write(r.ask(s.at("GET", rest), nil, s.as(game.First)).is(200).body)
			all.Write(r.ask(s.at("GET", rest), nil).is(200).body)
		}
		// Guessing at the shark's move must not be answered as a repeat of it.
		guess := fmt.Sprintf(`{"rev": %d, "move": "swim ewe"}`, rev-1)
		all.Write(r.ask(s.at("POST", "/moves"), guess, s.as(game.First)).is(409).body)
	}
	r.askEveryRoute(&all, s)
	exported := r.ask("GET /api/games/export", nil).is(200).body
	all.Write(exported)
	// A guess under the game's own tags, which is true of one twin only.
	heading, _, _ := strings.Cut(string(exported), "# [Secrets")
	news := regexp.MustCompile(`news \d+`).FindAllString(string(exported), -1)
	guess := heading + strings.Join([]string{"start a1", news[0], "swim ewe", "quint move s", "end", news[1], "swim wew"}, "\n")
	imported := as[app.Imported](r.ask("POST /api/games/import", guess))
	fmt.Fprint(&all, len(imported.Games), imported.Already, imported.Errors)
	return s, withoutTimes(all.String(), s.ID)
}

// withoutTimes blanks what differs between any two games: times, tokens and ids.
func withoutTimes(told, id string) string {
	timesAndTokens := regexp.MustCompile(`\d\d:\d\d:\d\d(\.\d+)?|\d{4}[.-]\d\d[.-]\d\d|\b[A-Z2-7]{26}\b|\w{4}(-\w{4}){3}|(id":"|began:)[a-z2-7]{12}"|"at":\d+`)
	return timesAndTokens.ReplaceAllString(strings.ReplaceAll(told, id, "ID"), "*")
}

// askEveryRoute writes down what the crew, and then a spectator, are answered by
// each route, even one that has only just been added.
func (r *rig) askEveryRoute(all *bytes.Buffer, s seats) {
	rev := r.view(s).Rev
	bodies := map[string]string{
		"POST /api/games/{id}/undo":  fmt.Sprintf(`{"rev": %d}`, rev),
		"POST /api/games/{id}/moves": fmt.Sprintf(`{"rev": %d, "move": "swim wew"}`, rev),
		"POST /api/games/{id}/talk":  `{"phrase": "hello"}`,
		"POST /api/games/{id}/point": `{"cell": "a1"}`,
		"POST /api/games/{id}/offer": `{"kind": "draw"}`,
	}
	for _, rt := range routes() {
		line := rt.method + " " + rt.path
		if line == "POST /api/games/{id}/resign" || line == "DELETE /api/games/{id}" {
			continue // These end the game, which shows everything.
		}
		address := strings.NewReplacer("{id}", s.ID, "{game}", "jaws").Replace(line)
		address = pathParameter.ReplaceAllString(address, "any")
		for _, token := range []string{s.as(game.First), "Authorization: "} {
			answer := r.askUnchecked(address, cmp.Or(bodies[line], "{}"), token)
			fmt.Fprintf(all, "%s: %d %s\n", line, answer.status, answer.body)
			// In a game that this began, the computer would move at its own pace.
			if begun := (seats{}); json.Unmarshal(answer.body, &begun) == nil && begun.Tokens != [2]*string{} && begun.ID != s.ID {
				r.askUnchecked(begun.at("DELETE", ""), "")
			}
		}
	}
}

func TestHiddenMovesChangeNoByteThatTheCrewIsSent(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s, west := r.huntedGame("start a1", "swim ewe", "swim wew")
	_, east := serve(t).huntedGame("start i1", "swim wse", "swim nsn")
	r.same(west, east)

	r.ask(s.at("GET", ""), nil, s.as(game.Second)).is(200, "start a1", "swim ewe")
	r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200, "start a1", "swim ewe")
	r.ask(s.at("GET", "/replay"), nil).is(200, "start a1")
}

func TestUndoStopsAtARevelation(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s := r.create(`{"game": "jaws", "seats": ["human", "router"], "moves": ["start a1", "news 1", "swim ewe"]}`)
	r.play(s, "quint move s")
	r.ask(s.at("POST", "/undo"), `{"rev": 4}`, s.as(game.First)).is(200)
	fire := ""
	for _, move := range r.view(s, s.as(game.First)).Moves {
		if strings.Contains(move, "fire") {
			fire = move
		}
	}
	r.play(s, fire)
	r.ask(s.at("POST", "/undo"), `{"rev": 6}`, s.as(game.First)).is(409, "revealed")
}

func TestNoSecretIsLoggedAndNoTokenStored(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	home := r.HomePath()
	r.ask("GET "+home, nil).is(200)
	cookie := strings.FieldsFunc(r.ask("GET /", nil).header.Get("Set-Cookie"), func(c rune) bool { return c == '=' || c == ';' })[1]
	s := r.friends("jaws")
	r.play(s, "start a1", "swim ewe")
	r.ask("GET /g/"+s.ID+"?invite="+s.Invite, nil).is(200)
	r.ask(s.at("POST", "/moves"), `{"rev": 1, "move": "swim nnn"}`, s.as(game.Second)).is(409)
	r.restart()

	tokens := []string{*s.Tokens[0], *s.Tokens[1], s.Invite, cookie, strings.TrimPrefix(home, "/?host=")}
	for name, c := range map[string]struct {
		has  string
		lack []string
	}{
		"log":           {"/moves", append([]string{"a1", "swim"}, tokens...)},
		sqlite.FileName: {store.Hash(cookie), tokens},
	} {
		file, err := os.ReadFile(filepath.Join(r.folder, name))
		r.must(err)
		r.same(bytes.Contains(file, []byte(c.has)), true)
		for _, secret := range c.lack {
			if bytes.Contains(file, []byte(secret)) {
				t.Errorf("%s holds %q", name, secret)
			}
		}
	}
}
