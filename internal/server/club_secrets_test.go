package server

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/game"
)

// huntedInClub begins a rated slow game of Jaws. It returns the crew's notification, and
// what every route that reads tells the crew's member, a guest and the host.
func huntedInClub(t *testing.T, start, swim string) string {
	post := newPostbox()
	r := serve(t, behindProxy, withoutRates, func(c *config) { c.core.Pusher = post })
	ada, adaMe := r.member("Ada")
	bo, boMe := r.member("Bo")
	challenge := as[app.Challenge](ada.ask("POST /api/challenges", `{"game": "jaws", "rated": true, "seat": 0, "clock": {"days": 3}}`))
	s := as[seats](bo.ask("POST /api/challenges/"+challenge.ID+"/accept", nil))
	for seat, member := range []*rig{ada, bo} {
		s.Tokens[seat] = as[seats](member.ask(s.at("POST", "/tokens"), nil)).Tokens[seat]
	}
	cup := as[app.Tournament](bo.ask("POST /api/tournaments", slowCup))
	ada.subscribe("https://push.example/ada").is(204)
	r.play(s, start, swim)

	all := bytes.NewBufferString(<-post.sent)
	ids := strings.NewReplacer("members/{id}", "members/"+boMe.ID, "tournaments/{id}", "tournaments/"+cup.ID, "{id}", s.ID, "{game}", "jaws")
	for _, caller := range []*rig{ada, r.stranger(), r.hostsBrowser()} {
		for _, rt := range routes() {
			if rt.method == "GET" {
				answer := caller.askUnchecked("GET "+ids.Replace(rt.path), "")
				fmt.Fprintf(all, "%s: %d %s\n", rt.path, answer.status, answer.body)
			}
		}
	}
	bo.ask(s.at("GET", ""), nil, s.as(game.Second)).is(200, swim)
	told := strings.NewReplacer(adaMe.ID, "ADA", boMe.ID, "BO", cup.ID, "CUP").Replace(all.String())
	clocksAndKeys := regexp.MustCompile(`_ms":[\[\d,]+|"key":"[\w-]+"|"id":"[0-9a-f]{12}"`)
	return withoutTimes(clocksAndKeys.ReplaceAllString(told, "*"), s.ID)
}

func TestHiddenMovesChangeNoByteThatTheClubIsSent(t *testing.T) {
	t.Parallel()
	west, east := huntedInClub(t, "start a1", "swim ewe"), huntedInClub(t, "start i1", "swim wse")
	r := rig{TB: t}
	r.same(west, east)
	for _, answered := range []string{"/api/me/export: 200", "/api/games/{id}/club: 200", "/api/members/{id}: 200", `"your_move":[{"id":"ID"`} {
		r.same(strings.Contains(west, answered), true)
	}
}
