package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"parlor/internal/app"
	"parlor/internal/app/table"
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

// huntedByThree plays two rounds between four people, and returns every byte that
// the crew could get, and any gestures that the shark or a spectator were sent.
func (r *rig) huntedByThree(start, swim, next string) (toCrew, toOthers string) {
	const pointed = "c3"
	s := r.create(`{"game": "jaws", "crew": "trio", "seed": 7, "seats": ["team", "friend"],
		"roles": {"quint": "human", "hooper": "friend", "brody": "friend"}}`)
	people := []seats{s}
	for _, to := range s.Invites {
		people = append(people, as[seats](r.ask(s.at("POST", "/join"), app.Join{Invite: to.Invite})))
	}
	crew, shark := people[:3], people[3].as(game.Second)
	var sockets []socket
	for _, one := range crew {
		sockets = append(sockets, r.watch(s, "", one.as(game.First)))
		sockets[len(sockets)-1].until(atRev(0))
	}
	sockets = append(sockets, r.watch(s, "", shark))
	sockets[3].until(atRev(0))
	sockets = append(sockets, r.watch(s, ""))
	for _, w := range sockets {
		w.until(func(now table.Snapshot) bool { return now.Spectators == 1 })
	}

	var all, others bytes.Buffer
	move := func(token, move string) int {
		return as[table.Snapshot](r.ask(s.at("POST", "/moves"), Move{Rev: new(r.view(s).Rev), Move: move}, token).is(200)).Rev
	}
	step := func(token, played string) {
		r.ask(s.at("POST", "/point"), Point{Cell: pointed}, crew[2].as(game.First)).is(204)
		update, _ := sockets[0].until(func(table.Snapshot) bool { return true })
		for len(update.Gestures) == 0 {
			update, _ = sockets[0].until(func(table.Snapshot) bool { return true })
		}
		r.same(update.Gestures, []table.Gesture{{Kind: table.Pointing, Cell: pointed, By: "brody", SideOnly: true}})
		rev := move(token, played)
		for i, w := range sockets {
			for update := (table.Update{}); update.Snapshot.Rev < rev; {
				if update, _ = w.until(atRev(0)); i >= len(crew) && len(update.Gestures) > 0 {
					fmt.Fprint(&others, update.Gestures)
				}
				if i < len(crew) && update.Snapshot.Rev == rev {
					update.Gestures = nil // They may come with the move or before it.
					r.must(json.NewEncoder(&all).Encode(update))
				}
			}
		}
		for _, one := range crew {
			for _, rest := range []string{"", "/replay", "/record"} {
				all.Write(r.ask(s.at("GET", rest), nil, one.as(game.First)).is(200).body)
			}
			guess := fmt.Sprintf(`{"rev": %d, "move": "swim ewe"}`, rev-1)
			all.Write(r.ask(s.at("POST", "/moves"), guess, one.as(game.First)).body)
		}
	}
	step(shark, start)
	step(shark, swim)
	step(s.as(game.First), "quint move s")
	move(crew[0].as(game.First), "end")
	move(crew[1].as(game.First), "end")
	step(crew[2].as(game.First), "end")
	step(shark, next)
	r.askEveryRoute(&all, crew[1])
	all.Write(r.ask("GET /api/games/export", nil).is(200).body)
	return withoutTimes(all.String(), s.ID), others.String()
}

func TestHiddenMovesChangeNoByteThatAnyOfATeamIsSent(t *testing.T) {
	t.Parallel()
	r := serve(t)
	west, overheard := r.huntedByThree("start a1", "swim ewe", "swim wew")
	east, _ := serve(t).huntedByThree("start i1", "swim wse", "swim nsn")
	r.same(west, east)
	r.same(overheard, "")
}
