package server

import "parlor/internal/app"

// startCup makes a tournament, enters its maker and a rival, and starts it.
func (r *rig) startCup(terms string, rival *rig) app.Tournament {
	at := "POST /api/tournaments/" + as[app.Tournament](r.ask("POST /api/tournaments", terms)).ID
	r.ask(at+"/join", nil).is(200)
	rival.ask(at+"/join", nil).is(200)
	return as[app.Tournament](r.ask(at+"/start", nil))
}

func (r *rig) tourTournaments() {
	made := as[app.Tournament](r.ask("POST /api/tournaments", `{"name": "Cup", "game": "boop", "clock": {"seconds": 300, "increment": 0}}`).is(201))
	at := " /api/tournaments/" + made.ID
	r.ask("POST"+at+"/join", nil).is(200, `"entered":true`)
	r.ask("POST"+at+"/start", nil).is(409, "too_few_players")
	r.ask("GET /api/tournaments", nil).is(200, `"players":1`)
	r.ask("GET"+at, nil).is(200, `"can_organise":true`)
	r.ask("POST"+at+"/withdraw", nil).is(200, `"entered":false`)
	for _, name := range []string{"Cup One", "Cup Two"} {
		owner := app.Caller{Owner: app.Owner(name)}
		_, err := r.app.TakeName(r.Context(), owner, app.Naming{Name: &name})
		r.must(err)
		_, err = r.app.JoinTournament(r.Context(), owner, made.ID)
		r.must(err)
	}
	r.ask("POST"+at+"/start", nil).is(200, `"round":1`)
	r.ask("POST"+at+"/cancel", nil).is(200, `"phase":"cancelled"`)
}
