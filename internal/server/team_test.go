package server

import (
	"parlor/internal/app"
	"parlor/internal/game"
)

func (r *rig) tourTeam() {
	s := r.create(`{"game": "jaws", "crew": "trio", "seats": ["team", "friend"], "roles": {"quint": "human", "hooper": "friend", "brody": "friend"}}`)
	shark := as[seats](r.ask(s.at("POST", "/join"), app.Join{Invite: s.Invites[2].Invite, Name: "Bo"}))
	r.ask(s.at("POST", "/go-on"), nil, shark.as(game.Second)).is(409, "cannot_go_on")
	r.ask(s.at("POST", "/go-on"), nil, s.as(game.First)).is(200, `"waiting":false`, `"name":"Brody"}],"kind":"computer"`)
	r.ask(s.at("POST", "/point"), Point{Cell: "b2"}, s.as(game.First)).is(204)
	r.ask(s.at("POST", "/point"), Point{Cell: "z26"}, s.as(game.First)).is(422, "no_such_cell")
	r.ask(s.at("POST", "/point"), Point{Cell: "b2"}, shark.as(game.Second)).is(409, "no_partners")
}
