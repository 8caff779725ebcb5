package server

import (
	"parlor/internal/app"
	"parlor/internal/game"
)

// tourLobby needs a shared server, where browsers can be different members.
func (r *rig) tourLobby() {
	shared := serve(r.TB, behindProxy)
	ann, annMe := shared.member("Ann")
	bo, boMe := shared.member("Bo")
	for _, member := range []*rig{ann, bo} {
		member.browser.Transport = tour{member.browser.Transport, r.browser.Transport.(tour).succeeded}
	}
	challenge := func(body string) string {
		return "/api/challenges/" + as[app.Challenge](ann.ask("POST /api/challenges", body).is(201)).ID
	}

	bo.ask("DELETE "+challenge(`{"game": "boop", "to": "`+boMe.ID+`"}`), nil).is(204)
	ann.ask("GET /api/inbox", nil).is(200, `"declined":true`)

	live := as[seats](bo.ask("POST "+challenge(`{"game": "jaws", "crew": "duo", "seat": 1, "clock": {"seconds": 300, "increment": 2}}`)+"/accept", nil))
	ann.ask("GET /api/inbox", nil).is(200, `"begun":[{"id":"`+live.ID)
	live = as[seats](bo.ask(live.at("POST", "/tokens"), nil))
	bo.ask(live.at("POST", "/call-off"), nil, live.as(game.First)).is(204)
	ann.ask("GET /api/inbox", nil).is(200, `"begun":[]`)

	open := challenge(`{"game": "ataxx", "rated": true, "seat": 0, "clock": {"days": 3}}`)
	bo.ask("GET /api/lobby", nil).is(200, `"name":"Ann"`, `"days":3`)
	slow := as[seats](bo.ask("POST "+open+"/accept", nil).is(200))
	bo.ask("POST "+open+"/accept", nil).is(404, "no_such_challenge")
	ann.ask("GET /api/inbox", nil).is(200, `"your_move":[{"id":"`+slow.ID)
	slow = as[seats](ann.ask(slow.at("POST", "/tokens"), nil))
	ann.ask(slow.at("POST", "/resign"), nil, slow.as(game.First)).is(200, `"rated":true`)

	bo.ask(slow.at("GET", "/club"), nil).is(200, `"before":1000,"after":1162`)
	bo.ask("GET /api/me", nil).is(200, `"ataxx":{"rating":1162,"deviation":290,"games":1`, `"boop":{"rating":1000,"deviation":350,"games":0`)
	bo.ask("GET /api/ratings/ataxx", nil).is(200, `"rating":838`)
	bo.ask("GET /api/members?name=aN", nil).is(200, annMe.ID)
	bo.ask("GET /api/members/"+annMe.ID, nil).is(200, `"record":{"ataxx":{"won":1,"drawn":0,"lost":0}}`)
}
