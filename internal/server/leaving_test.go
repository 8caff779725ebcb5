package server

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/app"
	"parlor/internal/game"
	"parlor/internal/store/sqlite"
)

func rawDatabase(t testing.TB, folder string) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(folder, sqlite.FileName))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func (r *rig) column(db *sql.DB, query string, args ...any) (all []string) {
	rows, err := db.Query(query, args...)
	r.must(err)
	defer rows.Close()
	for rows.Next() {
		all = append(all, "")
		r.must(rows.Scan(&all[len(all)-1]))
	}
	r.must(rows.Err())
	return all
}

// mentions lists the columns, of any table, that hold one of the words.
func (r *rig) mentions(db *sql.DB, words ...string) (found []string) {
	for _, column := range r.column(db, `SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`) {
		table, name, _ := strings.Cut(column, ".")
		for _, word := range words {
			if r.column(db, fmt.Sprintf(`SELECT 1 FROM %q WHERE instr(%q, $1) LIMIT 1`, table, name), word) != nil {
				found = append(found, column)
			}
		}
	}
	return found
}

// busyMember has something in every part of the club, and a rated game still going on with Bo.
func (r *rig) busyMember(name string) (browser *rig, me app.Me, bo *rig, rated seats) {
	browser, me = r.member(name)
	bo, _ = r.member("Bo")
	browser.secondDevice().code("POST /api/me/key")
	browser.ask("POST /api/layouts/ataxx", `{"layout": `+moatLevel+`}`).is(200)
	browser.ask("POST /api/studies", "1. b6 {by "+name+"} *").is(200)
	browser.ask("PUT /api/settings/name", `"`+name+`"`).is(204)
	alone := browser.create(`{"game": "boop", "seats": ["human", "level:1"]}`)
	browser.ask(alone.at("POST", "/resign"), nil, alone.as(game.First)).is(200)
	browser.ask("GET /api/progress", nil).is(200)
	team := browser.create(`{"game": "jaws", "crew": "duo", "seats": ["team", "router"], "roles": {"quint": "human", "hooper": "friend"}}`)
	bo.ask(team.at("POST", "/join"), app.Join{Invite: team.Invites[0].Invite}).is(200)
	play := func() seats {
		challenge := as[app.Challenge](browser.ask("POST /api/challenges", `{"game": "ataxx", "rated": true, "seat": 0, "clock": {"days": 3}}`))
		s := as[seats](bo.ask("POST /api/challenges/"+challenge.ID+"/accept", nil))
		return as[seats](browser.ask(s.at("POST", "/tokens"), nil))
	}
	over := play()
	browser.ask(over.at("POST", "/resign"), nil, over.as(game.First)).is(200)
	rated = play()
	browser.ask("POST /api/challenges", `{"game": "boop", "clock": {"days": 7}}`).is(201)
	browser.ask("GET /api/inbox", nil).is(200)
	browser.subscribe("https://push.example/" + name).is(204)
	browser.startCup(slowCup, bo)
	return browser, me, bo, rated
}

func TestErasingLeavesNoTraceInAnyTable(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	browser, me, bo, rated := r.busyMember("Adalind")
	db := rawDatabase(t, r.folder)
	traces := append(r.column(db, `SELECT owner FROM members WHERE id = $1`, me.ID), me.ID, me.Name)
	r.same(len(r.mentions(db, traces...)) > 15, true)

	browser.ask("DELETE /api/me", nil).is(204)
	bo.ask(rated.at("POST", "/tokens"), nil).is(200) // This saves the seats as the table has them.
	r.same(r.mentions(db, traces...), []string(nil))
	bo.ask(rated.at("GET", ""), nil).is(200, `"winner":1`)
	bo.ask("GET /api/me", nil).is(200, `"games":2`)
	cup := as[app.TournamentList](bo.ask("GET /api/tournaments", nil)).Tournaments[0]
	r.same([]any{cup.Maker, cup.Players}, []any{app.Person{}, 2})
	browser.ask("GET /api/games", nil).is(200, `"games":[]`)
}

func TestASuspendedMemberIsOutOfSightUntilReinstated(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	browser, me, bo, rated := r.busyMember("Ada")
	shown := func() []int {
		lobby := as[app.Lobby](bo.ask("GET /api/lobby", nil))
		return []int{
			len(lobby.Here), len(lobby.Challenges), len(as[app.Ranking](bo.ask("GET /api/ratings/ataxx", nil)).Members),
			len(as[app.FoundMembers](bo.ask("GET /api/members?name=Ada", nil)).Members),
		}
	}
	before, challenge := shown(), as[app.Inbox](browser.ask("GET /api/inbox", nil)).Sent[0]
	r.same(before, []int{2, 1, 2, 1})

	r.hostsBrowser().ask("PATCH /api/host/members/"+me.ID, `{"suspended": true}`).is(200)
	r.same(shown(), []int{1, 0, 1, 0})
	bo.ask("POST /api/challenges/"+challenge.ID+"/accept", nil).is(404)
	bo.ask("POST /api/challenges", `{"game": "boop", "to": "`+me.ID+`"}`).is(422)
	browser.ask(rated.at("POST", "/moves"), `{"rev": 0, "move": "b6"}`, rated.as(game.First)).is(200)

	r.hostsBrowser().ask("PATCH /api/host/members/"+me.ID, `{"suspended": false}`).is(200)
	r.same(shown(), before)
}

func TestAMembersFileHasEverythingAndImportsAnywhere(t *testing.T) {
	t.Parallel()
	browser, me, _, _ := serve(t, behindProxy).busyMember("Ada")
	file := browser.ask("GET /api/me/export", nil)
	all := as[app.Account](file)
	browser.same([]any{all.Member.ID, all.Member.Ratings["ataxx"].Games, len(all.Games), len(all.Devices), len(all.ClubGames), len(all.Challenges)},
		[]any{me.ID, 1, 5, 2, 3, 1})
	browser.same([]any{all.Tournaments[0].Name, all.Notified}, []any{"Cup", []string{"https://push.example/Ada"}})

	elsewhere := serve(t)
	elsewhere.ask("POST /api/everything", string(file.body)).is(200)
	elsewhere.ask("GET /api/layouts/ataxx", nil).is(200, `"Moat"`)
	elsewhere.ask("GET /api/studies", nil).is(200, `"Ataxx study"`)
	elsewhere.ask("GET /api/progress", nil).is(200, `"games":1`)
}
