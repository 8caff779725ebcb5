package example

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"parlor/internal/api"
	"parlor/internal/app/table"
	"parlor/internal/box"
	"parlor/internal/engine/arena"
	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games"
	"parlor/internal/record"
	"parlor/internal/server"
	"parlor/internal/store/sqlite"
	"parlor/web"
)

var pebbles = game.Game{Rules: rules{}, Endings: []game.Ending{lastPebble}, Events: []game.EventKind{{Kind: "took", Always: game.Count}}, Opponents: spec.Opponents(), NewEngine: spec.Engine}

func TestKeepsTheContract(t *testing.T) {
	gametest.Run(t, pebbles)
	gametest.Opponents(t, pebbles)
}

func TestPlaysOverHTTP(t *testing.T) {
	games := serve(t, box.Boxes{{Game: pebbles}}) + "/api/games"
	seats := call[api.Seating](t, "POST", games, "", `{"game": "pebbles", "seats": ["human", "level:7"]}`)
	address, token := games+"/"+seats.ID, *seats.Tokens[0]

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

func TestPlaysAMatchThatIsWrittenDownAndReadBack(t *testing.T) {
	match := arena.Match{Game: pebbles, Games: 2, Openings: []game.Setup{{}}, Patience: time.Minute}
	for seat := range match.Entrants {
		var err error
		match.Entrants[seat], err = arena.NewEntrant(pebbles, "level:7", game.Seat(seat), arena.Limits{}, nil)
		must(t, err)
	}
	var pgn bytes.Buffer
	report, err := match.Run(t.Context(), func(result arena.Result, _ arena.Report) error {
		return record.Write(&pgn, pebbles, match.Record(result, time.Time{}), game.Referee)
	})
	must(t, err)
	records, faults := record.Read(pgn.Bytes(), append(games.All().Games(), pebbles))
	// Whoever moves first takes two and wins.
	if report.Wins != 1 || report.Losses != 1 || len(records) != 2 || len(records[0].Moves) != 5 {
		t.Errorf("%v\n%sreads back as %v, %v", report, &pgn, records, faults)
	}
}

func serve(t *testing.T, games box.Boxes) (address string) {
	t.Helper()
	db, err := sqlite.Open(t.Context(), t.TempDir())
	must(t, err)
	hall := table.NewHall(db, games.Games(), table.Options{Seeds: game.NewRand(1).Uint64})
	parlor, err := server.New(t.Context(), server.Options{Store: db, Hall: hall, Games: games, Site: web.Dist()})
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	stopped := make(chan error)
	go func() { stopped <- parlor.Serve(t.Context(), listener) }()
	t.Cleanup(func() {
		must(t, <-stopped)
		hall.Close()
		must(t, db.Close())
	})
	return "http://" + listener.Addr().String()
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
