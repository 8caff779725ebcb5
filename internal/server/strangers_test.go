package server

import (
	"io"
	"net"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/app/layouts"
	"parlor/internal/game"
)

const twoPeople = `{"game": "ataxx", "seats": ["human", "human"]}`

func TestOtherSitesAreTurnedAway(t *testing.T) {
	t.Parallel()
	private, shared := serve(t), serve(t, behindProxy)
	for _, c := range []struct {
		headers         string
		private, shared int
	}{
		{"Host: localhost:1", 201, 201},
		{"Host: [::1]:1", 201, 201},
		{"Host: 192.168.1.5:1", 403, 201},
		{"Host: games.example", 403, 201},
		{"Host: evil.example", 403, 403},
		{"Host: localhost.evil.example", 403, 403},
		{"X-Forwarded-For: 203.0.113.9", 403, 201},
		{"Origin: https://evil.example", 403, 403},
		{"Origin: https://games.example", 403, 201},
		{"Origin: null", 403, 403},
		{"Sec-Fetch-Site: same-site", 403, 403},
		{"Sec-Fetch-Site: same-origin", 201, 201},
	} {
		got := []int{private.ask("POST /api/games", twoPeople, c.headers).status, shared.ask("POST /api/games", twoPeople, c.headers).status}
		if got[0] != c.private || got[1] != c.shared {
			t.Errorf("with %s, a private and a shared server answered %v, want %d and %d", c.headers, got, c.private, c.shared)
		}
	}
	private.ask("GET /", nil, "Host: evil.example").is(403)
	private.ask(private.create(twoPeople).at("GET", "/live"), nil, "Upgrade: websocket", "Origin: https://evil.example").is(403)
}

func TestAStrangerHasOnlyTheirOwn(t *testing.T) {
	t.Parallel()
	ann := serve(t, behindProxy)
	bo := ann.stranger()
	s := ann.create(`{"game": "ataxx", "seats": ["human", "friend"]}`)
	ann.ask("POST /api/layouts/ataxx", app.SaveLayout{Layout: layouts.Entry{Layout: game.Layout{Name: "Ann's", Data: "x5o/7/7/3-3/7/7/o5x x 0 1"}}}).is(200)
	ann.ask("PUT /api/settings/name", `"Ann"`).is(204)

	bo.ask("GET /api/games", nil).is(200, `"games":[]`)
	bo.ask("GET /api/settings", nil).is(200, "{}")
	bo.same(len(bo.ask("GET /api/games/export", nil).is(200).body), 0)
	bo.ask(s.at("DELETE", ""), nil).is(404)
	bo.ask(s.at("POST", "/join"), app.Join{}).is(403)
	bo.same(as[seats](bo.ask(s.at("POST", "/tokens"), nil)), seats{ID: s.ID})
	bo.ask("DELETE /api/layouts/ataxx?name=Ann's", nil).is(404)
	bo.ask("POST /api/games", `{"game": "ataxx", "seats": ["human", "human"], "level": "Ann's"}`).is(422)
	bo.ask("POST /api/games", `{"game": "jaws", "seats": ["human", "router"], "seed": 1}`).is(422, "seed")
	bo.ask("POST /api/games", `{"game": "ataxx", "seats": ["random", "random"]}`).is(422, "human")

	bo.ask(s.at("POST", "/join"), app.Join{Invite: s.Invite}).is(200)
	bo.ask("GET /api/games", nil).is(200, `"mine":[1]`)
	bo.ask(s.at("POST", "/tokens"), nil).is(200, `"tokens":[null,"`)
}

func TestOnlyTheHostsBrowserGetsTheLocalGames(t *testing.T) {
	t.Parallel()
	host := serve(t)
	id := host.create(twoPeople).ID
	host.adjust = append(host.adjust, behindProxy)
	host.restart()
	host.ask("GET /api/games", nil).is(200, `"games":[]`) // Coming from loopback is not enough.

	home, late := host.HomePath(), host.stranger()
	host.ask("GET "+home, nil).is(200, "the page")
	for _, path := range []string{home, "/?host=", "/?host=guess"} {
		late.ask("GET "+path, nil).is(200, "the page")
		late.ask("GET /api/games", nil).is(200, `"games":[]`)
	}
	host.restart()
	host.ask("GET /api/games", nil).is(200, id)
}

func TestLimits(t *testing.T) {
	t.Parallel()
	limited := func(lower func(*app.Policy)) func(*config) {
		return func(options *config) {
			lower(&options.core.Policy)
		}
	}
	t.Run("requests, for each address that the proxy names", func(t *testing.T) {
		few := limited(func(l *app.Policy) { l.Requests = app.Rate{Burst: 2} })
		shared, private := serve(t, behindProxy, few), serve(t)
		for i, want := range []int{200, 200, 429} {
			// The caller's own claim comes first in the list, and a new one each time is no help.
			shared.ask("GET /api/catalog", nil, "X-Forwarded-For: "+net.IPv4(203, 0, 113, byte(i)).String()+", 198.51.100.1").is(want)
			private.ask("GET /api/catalog", nil).is(200)
		}
		shared.ask("GET /api/catalog", nil, "X-Forwarded-For: 198.51.100.2").is(200)
	})
	t.Run("heavy requests", func(t *testing.T) {
		r := serve(t, behindProxy, limited(func(l *app.Policy) { l.Heavy = app.Rate{Burst: 1} }))
		s := r.create(twoPeople)
		r.stranger().ask("POST /api/games", twoPeople).is(429, "too many new games")
		r.play(s, "b6")
	})
	t.Run("games", func(t *testing.T) {
		r := serve(t, behindProxy, limited(func(l *app.Policy) { l.OpenGames, l.SavedGames = 1, 2 }))
		s := r.create(twoPeople)
		r.ask("POST /api/games", twoPeople).is(429, "1 unfinished")
		r.ask(s.at("POST", "/rematch"), nil, s.as(game.First)).is(429)
		r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200)
		s = r.create(twoPeople)
		r.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(200)
		r.ask("POST /api/games", twoPeople).is(429, "2 saved")
		r.ask("POST /api/games/import", "1. b6 *").is(422, "limit is 2")
	})
	t.Run("connections", func(t *testing.T) {
		r := serve(t, behindProxy, limited(func(l *app.Policy) { l.AddressConnections, l.Connections = 2, 3 }))
		s := r.create(twoPeople)
		r.watch(s, "")
		r.watch(s, "")
		r.ask("GET /api/catalog", nil).is(429, "2 connections")
		r.watch(s, "", "X-Forwarded-For: 198.51.100.1")
		r.ask("GET /api/catalog", nil, "X-Forwarded-For: 198.51.100.2").is(503, "3 connections")
	})
	t.Run("silent connections", func(t *testing.T) {
		r := serve(t, behindProxy, func(o *config) { o.Proxied = false }, limited(func(l *app.Policy) { l.AddressConnections = 1 }))
		var conns [3]net.Conn
		for i := range conns {
			conn, err := net.Dial("tcp", r.address)
			r.must(err)
			defer conn.Close()
			conns[i] = conn
		}
		answered := func(conn net.Conn) bool {
			_, _ = io.WriteString(conn, "GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
			answer, _ := io.ReadAll(conn)
			return len(answer) > 0
		}
		r.same([]bool{answered(conns[2]), answered(conns[1])}, []bool{false, true})
	})
	t.Run("sizes", func(t *testing.T) {
		r := serve(t, behindProxy, limited(func(l *app.Policy) { l.UploadBytes = 1 << 10 }))
		r.ask("POST /api/games/import", strings.Repeat(" ", 1<<10+1)).is(413, "1 KB")
		r.ask("POST /api/games", strings.Repeat(" ", maxBodyBytes+1)).is(413, "256 KB")
		r.ask("PUT /api/settings/long", `"`+strings.Repeat("x", app.MaxSettingBytes)+`"`).is(413, "64 KB")
	})
}
