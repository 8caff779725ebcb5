package server

import (
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store/sqlite"
)

func TestAMovesStatuses(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s, other := r.friends("ataxx"), r.friends("ataxx")
	move, b6 := s.at("POST", "/moves"), `{"rev": 0, "move": "b6"}`
	r.ask(move, b6).is(401, "token")
	r.ask(move, b6, other.as(game.First)).is(401, "not for a seat")
	r.ask(move, b6, s.as(game.Second)).is(403, "not your turn")
	r.ask(move, `{"move": "b6"}`, s.as(game.First)).is(400, "is missing")
	r.ask(move, `{"rev": 0, "move": "d4"}`, s.as(game.First)).is(422, "d4")
	r.ask(move, `{"rev": 1, "move": "b6"}`, s.as(game.First)).is(409, "revision 0")
	r.same([]int{len(r.view(s).Moves), len(r.view(s, s.as(game.Second)).Moves), len(r.view(s, s.as(game.First)).Moves)}, []int{0, 0, 16})

	var taps sync.WaitGroup
	for range 8 {
		taps.Go(func() { r.ask(move, b6, s.as(game.First)).is(200, `"history":["b6"]`) })
	}
	taps.Wait()
	r.ask(move, `{"rev": 0, "move": "b7"}`, s.as(game.First)).is(409)
}

func TestTwoTabsAndAPollFollowTheTable(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s := r.friends("boop")
	tab, browser := r.watch(s, "", s.as(game.Second)), r.watch(s, "?hello=1")
	r.must(wsjson.Write(t.Context(), browser.Conn, Hello{Tokens: []string{"stale", *s.Tokens[game.Second]}, Previews: true}))
	polled := make(chan reply)
	go func() { polled <- r.ask(s.at("GET", "?after=0"), nil) }()
	for _, w := range []socket{tab, browser} {
		w.until(func(now table.Snapshot) bool { return now.Spectators == 1 })
	}

	r.play(s, "K@c3")
	(<-polled).is(200, `"history":["K@c3"]`)
	for w, previews := range map[socket]int{tab: 0, browser: 35} {
		update, _ := w.until(atRev(1))
		r.same([]any{update.Snapshot.Seat, update.Frames[0].Lines, len(update.Previews)}, []any{game.Second, []string{"K@c3"}, previews})
	}
}

func TestAWatcherWhoReadsNothingDelaysNobody(t *testing.T) {
	t.Parallel()
	r := serve(t)
	s := r.create(`{"game": "ataxx", "seats": ["human", "human"]}`)
	deaf := r.watch(s, "")
	for range 20 {
		r.play(s, "a7a5", "g7g5", "a5a7", "g5g7")
	}
	update, _ := deaf.until(atRev(80))
	r.same(update.Snapshot.Plies, 80)

	goodbye := deaf.closing()
	r.ask(s.at("DELETE", ""), nil).is(204)
	r.same(<-goodbye, CloseDeleted)
}

func TestGamesAndInvitationsOutliveARestart(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	playing, invited := r.friends("ataxx"), r.create(`{"game": "boop", "seats": ["human", "friend"]}`)
	r.play(playing, "b6")
	watcher, polled := r.watch(playing, "", playing.as(game.First)), make(chan reply)
	go func() { polled <- r.ask(playing.at("GET", "?after=1"), nil) }()
	watcher.until(func(now table.Snapshot) bool { return now.Spectators == 1 })
	goodbye := watcher.closing()

	r.restart()
	r.same(<-goodbye, websocket.StatusGoingAway)
	(<-polled).is(200, `"rev":1`)
	// The answer to this move might have been lost, so it is sent again.
	r.ask(playing.at("POST", "/moves"), `{"rev": 0, "move": "b6"}`, playing.as(game.First)).is(200, `"rev":1`)
	r.same(r.play(playing, "f6").History, []string{"b6", "f6"})
	r.stranger().ask(invited.at("POST", "/join"), app.Join{Invite: invited.Invite}).is(200)
	r.same(len(as[app.Games](r.ask("GET /api/games", nil)).Games), 2)
}

func TestTwoProcessesShareTheGames(t *testing.T) {
	t.Parallel()
	first := serve(t)
	second := serveFrom(t, first.folder)
	s := first.create(`{"game": "ataxx", "seats": ["human", "human"]}`)
	first.play(s, "b6")
	second.play(s, "f6")

	open := second.watch(s, "")
	open.until(atRev(2))
	first.ask(s.at("POST", "/moves"), `{"rev": 2, "move": "c5"}`, s.as(game.First)).is(http.StatusLocked, "another Parlor")
	first.same(first.view(s).History, []string{"b6", "f6"})
}

// The fixture was written by the first release. It must never be made again.
func TestTheFirstFormatStillOpens(t *testing.T) {
	t.Parallel()
	fixture, err := os.ReadFile(filepath.Join("testdata", "format-1.db"))
	folder := t.TempDir()
	if err != nil || os.WriteFile(filepath.Join(folder, sqlite.FileName), fixture, 0o600) != nil {
		t.Fatal("cannot copy the fixture:", err)
	}
	r := serveFrom(t, folder)
	paused := seats{ID: "baixoczoj3ef", Tokens: [2]*string{new("O2VLJMQ3B53LISGBXX5OPEYKI7"), new("O4K74SJKD4QS5LQNDQVZ7GRRJU")}}
	r.ask(paused.at("GET", ""), nil).is(200, `"clocks_ms":[301781,299846]`, `"name":"Zoë"`, `"name":"Level 2"`)
	r.ask(paused.at("POST", "/resume"), nil, paused.as(game.First)).is(200)
	r.same(r.play(paused, "f7").History, []string{"b7", "f7"})
	r.ask("GET /api/games/pv7pax5y7efg", nil).is(200, `"history":["K@c3","K@c4"]`, `"reason":"resignation"`, `"code":"resignation"`)
	r.ask("GET /api/games/7f4gt62z2eja", nil).is(200, `"variant":"duo"`, `"quint move s"`)
	r.ask("POST /api/games/6mpezfhvkcly/join", app.Join{Invite: "BOJFIVQDXVV3VXD4S2JKH4OCA4"}).is(200)
	r.ask("GET /api/layouts/ataxx", nil).is(200, `"name":"Moat"`)
	r.ask("GET /api/settings", nil).is(200, `{"sound":{"volume":0.5}}`)
}
