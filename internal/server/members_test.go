package server

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/sqlite"
)

// member is another browser at the same shared server, which has taken a name.
func (r *rig) member(name string) (*rig, app.Me) {
	r.Helper()
	browser := r.stranger()
	return browser, as[app.Me](browser.ask("PUT /api/me", app.Naming{Name: &name}))
}

func newName() string { return rand.Text()[:16] }

func withoutRates(options *config) {
	p := &options.core.Policy
	p.Requests, p.Heavy, p.NewOwners, p.Guesses = app.Rate{}, app.Rate{}, app.Rate{}, app.Rate{}
}

func (r *rig) code(line string) app.Pass {
	r.Helper()
	return app.Pass{Code: as[app.Code](r.ask(line, "{}")).Code}
}

// secondDevice is another browser of the same member's.
func (r *rig) secondDevice() *rig {
	r.Helper()
	second := r.stranger()
	second.ask("POST /api/me/devices", r.code("POST /api/me/codes")).is(200)
	return second
}

func (r *rig) removeOtherDevices() {
	r.Helper()
	for _, device := range as[app.Devices](r.ask("GET /api/me/devices", nil)).Devices {
		if !device.This {
			r.ask("DELETE /api/me/devices/"+device.ID, nil).is(204)
		}
	}
}

// hostsBrowser is a new one each time, which the server's one link would not allow.
func (r *rig) hostsBrowser() *rig {
	browser, secret := r.stranger(), rand.Text()
	r.must(r.db.AddHost(context.Background(), store.Hash(secret)))
	browser.browser.Jar.SetCookies(&url.URL{Scheme: "http", Host: r.address}, []*http.Cookie{{Name: cookieName, Value: secret}})
	return browser
}

// tourMembers is at a private server, where everyone is the host.
func (r *rig) tourMembers() {
	r.ask("PUT /api/me", `{"name": "Ada", "face": "owl-teal"}`).is(200, `"name":"Ada"`)
	r.ask("GET /api/me", nil).is(200, `"face":"owl-teal"`)
	r.ask("GET /api/me/export", nil).is(200, `"member":{`)
	bo := as[app.Person](r.ask("POST /api/profiles", `{"name": "Bo"}`).is(201))
	r.ask("GET /api/me/standing", nil).is(200, `"host":true`, `"profiles":[`, bo.ID)

	r.ask("PUT /api/host/door", Closing{true}).is(204)
	r.ask("POST /api/host/invitations", Inviting{Uses: 3}).is(201)
	r.ask("DELETE /api/host/invitations/"+as[app.Door](r.ask("GET /api/host/door", nil)).Invitations[0].ID, nil).is(204)
	r.ask("PUT /api/host/door", Closing{false}).is(204)
	r.ask("PATCH /api/host/members/"+bo.ID, `{"name": "Bob"}`).is(200, `"name":"Bob"`)
	r.ask("GET /api/host/members?name=BO&skip=0", nil).is(200, `{"members":[{"id":"`+bo.ID)

	r.ask("POST /api/me/devices", r.code("POST /api/host/members/"+bo.ID+"/codes")).is(200, `"name":"Bob"`)
	r.code("POST /api/me/codes")
	r.code("POST /api/me/key")
	r.ask("DELETE /api/me/devices/"+as[app.Devices](r.ask("GET /api/me/devices", nil).is(200, "key_made")).Devices[0].ID, nil).is(204)
	r.ask("DELETE /api/host/members/"+bo.ID, nil).is(204)
	r.ask("PUT /api/me/profile", app.Switch{ID: as[app.Person](r.ask("POST /api/profiles", `{"name": "Cy"}`)).ID}).is(204)
	r.ask("DELETE /api/me", nil).is(204)
	r.ask("GET /api/me", nil).is(200, `"name":"Ada"`)
}

func TestAMembersNameIsOnTheirSeats(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	before, atOneScreen := r.friends("boop"), r.create(`{"game": "boop", "seats": ["human", "human"], "names": ["Me", "Gran"]}`)
	watching := r.watch(before, "")
	r.ask("PUT /api/me", `{"name": "<b>Ada</b>"}`).is(200)
	watching.until(func(now table.Snapshot) bool { return now.Seats[0].Name == "<b>Ada</b>" })
	r.stranger().ask("PUT /api/me", `{"name": "<B>ＡＤА</B>"}`).is(409, "name_taken")

	bo, _ := r.member("Bo")
	after := r.create(`{"game": "boop", "seats": ["human", "friend"], "names": ["Alias", ""]}`)
	bo.ask(after.at("POST", "/join"), app.Join{Invite: after.Invite, Name: "Alias"}).is(200)
	r.ask(after.at("PUT", "/name"), Rename{Name: "Alias"}, after.as(game.First)).is(409, "member_name")
	r.ask("PUT /api/me", `{"name": "Ada"}`).is(200)
	r.restart()
	var names []string
	for _, s := range []seats{before, atOneScreen, after} {
		names = append(names, r.view(s).Seats[0].Name+"/"+r.view(s).Seats[1].Name)
	}
	r.same(names, []string{"Ada/", "Me/Gran", "Ada/Bo"})
}

func TestAGuestsBrowserBringsEverythingToAMember(t *testing.T) {
	t.Parallel()
	phone := serve(t, behindProxy)
	laptop, me := phone.member("Ada")
	laptop.ask("POST /api/layouts/ataxx", `{"layout": `+moatLevel+`}`).is(200)
	laptop.ask("PUT /api/settings/lessons", `["a", "b"]`).is(204)
	laptop.ask("PUT /api/settings/sound", `{"volume": 1}`).is(204)
	phone.ask("POST /api/layouts/ataxx", `{"layout": {"name": "Moat", "data": "x5o/7/7/3-3/7/7/o5x x 0 1"}}`).is(200)
	phone.ask("PUT /api/settings/lessons", `["b", "c"]`).is(204)
	phone.ask("PUT /api/settings/sound", `{"volume": 0, "muted": true}`).is(204)
	lost := phone.create(`{"game": "boop", "seats": ["human", "level:1"]}`)
	phone.ask(lost.at("POST", "/resign"), nil, lost.as(game.First)).is(200)
	progress := phone.ask("GET /api/progress", nil).is(200, `"games":1`).body
	phone.ask(lost.at("DELETE", ""), nil).is(204)
	live := phone.friends("ataxx")
	phone.watch(live, "", live.as(game.First)).until(atRev(0))

	pass := laptop.code("POST /api/me/codes")
	typed := app.Pass{Code: strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(pass.Code))}
	phone.ask("POST /api/me/devices", typed, "User-Agent: Mozilla/5.0 (Linux; Android 14) Chrome/140 Safari/537").is(200, me.ID)
	phone.stranger().ask("POST /api/me/devices", pass).is(403, "bad_code")

	laptop.ask("GET /api/me/devices", nil).is(200, `"label":"Chrome on Android"`)
	laptop.ask("GET /api/layouts/ataxx", nil).is(200, `"Moat"`, `"Moat (2)"`)
	laptop.ask("GET /api/settings", nil).is(200, `{"lessons":["a","b","c"],"sound":{"muted":true,"volume":1}}`)
	laptop.same(string(laptop.ask("GET /api/progress", nil).body), string(progress))
	phone.play(live, "b6", "f6") // With the token that it had.
	live.Tokens[game.First] = as[seats](laptop.ask(live.at("POST", "/tokens"), nil)).Tokens[game.First]
	laptop.same(laptop.play(live, "c5").Seats[0].Name, "Ada")
}

func TestARemovedDeviceIsOutAtOnce(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	first, me := r.member("Ada")
	s := first.friends("jaws")
	watching := first.watch(s, "", s.as(game.First))
	watching.until(atRev(0))
	key, second := first.code("POST /api/me/key"), first.secondDevice()
	kept := first.code("POST /api/me/codes")
	second.removeOtherDevices()

	r.same(<-watching.closing(), websocket.StatusGoingAway)
	first.ask(s.at("POST", "/resign"), nil, s.as(game.First)).is(401, "bad_token")
	first.ask("GET /api/games", nil).is(200, `"games":[]`)
	first.ask("POST /api/me/devices", kept).is(403)
	r.play(s, "start a1") // The friend's token is as good as ever.
	second.ask(s.at("POST", "/tokens"), nil).is(200, `"tokens":["`)

	r.stranger().ask("POST /api/me/devices", key).is(200, me.ID)
	r.stranger().ask("POST /api/me/devices", key).is(200, me.ID)
	second.code("POST /api/me/key")
	r.stranger().ask("POST /api/me/devices", key).is(403)
}

func TestTheHostKeepsTheDoorAndGivesAccountsBack(t *testing.T) {
	t.Parallel()
	r := serve(t, behindProxy)
	host := r.hostsBrowser()
	thief, me := r.member("Ada")
	host.ask("PUT /api/host/door", Closing{true}).is(204)
	r.friends("boop") // Guests play as before.
	invitation := host.code("POST /api/host/invitations").Code
	r.ask("PUT /api/me", `{"name": "Bo"}`).is(403, "club_closed")
	r.ask("PUT /api/me", app.Naming{Name: new("Bo"), Invitation: invitation}).is(200)
	r.stranger().ask("PUT /api/me", app.Naming{Name: new("Cy"), Invitation: invitation}).is(403, "has been used")
	self := as[app.Me](host.ask("PUT /api/me", `{"name": "Host"}`))
	host.ask("DELETE /api/host/members/"+self.ID, nil).is(409, "is_host")

	key := thief.code("POST /api/me/key")
	back := as[app.Code](host.ask("POST /api/host/members/"+me.ID+"/codes", app.Return{Alone: true}))
	thief.ask("GET /api/me", nil).is(403, "not_member")
	thief.ask("POST /api/me/devices", key).is(403, "bad_code")
	r.stranger().ask("POST /api/me/devices", app.Pass{Code: back.Code}).is(200, me.ID)
}

func TestEachProfileOfAHouseholdHasItsOwn(t *testing.T) {
	t.Parallel()
	r := serve(t)
	first := r.create(twoPeople)
	r.same(r.ask("GET /api/me/standing", nil).header.Get("Set-Cookie"), "")
	bo := as[app.Person](r.ask("POST /api/profiles", `{"name": "Bo"}`))
	r.ask("PUT /api/me/profile", app.Switch{ID: bo.ID}).is(204)
	r.restart()
	r.ask("GET /api/me/standing", nil).is(200, `"me":{"id":"`+bo.ID, `"name":"Guest"`)
	r.ask("GET /api/games", nil).is(200, `"games":[]`)
	r.stranger().ask("GET /api/games", nil).is(200, first.ID)
	r.ask("PUT /api/me/profile", app.Switch{ID: "nobody"}).is(404)
	r.ask("PUT /api/me/profile", app.Switch{}).is(204)
	r.ask("GET /api/games", nil).is(200, first.ID)
}

func TestTheFirstFormatsOwnersCanJoinTheClub(t *testing.T) {
	t.Parallel()
	fixture, err := os.ReadFile("testdata/format-1.db")
	folder := t.TempDir()
	if err != nil || os.WriteFile(filepath.Join(folder, sqlite.FileName), fixture, 0o600) != nil {
		t.Fatal("cannot copy the fixture:", err)
	}
	// A browser that the first release knew as its host's.
	secret := rand.Text()
	old := rawDatabase(t, folder)
	if _, err := old.Exec(`INSERT INTO hosts VALUES ($1)`, store.Hash(secret)); err != nil || old.Close() != nil {
		t.Fatal(err)
	}
	r := serveFrom(t, folder, behindProxy)
	r.ask("PUT /api/me", `{"name": "Zoë"}`, "Cookie: parlor="+secret).is(200)
	r.ask("GET /api/me/standing", nil).is(200, `"host":true`)
	r.same(len(as[app.Devices](r.ask("GET /api/me/devices", nil).is(200, `"this":true`)).Devices) > 0, true)
	phone := r.secondDevice()
	phone.ask("GET /api/games", nil).is(200, "baixoczoj3ef", "pv7pax5y7efg", "7f4gt62z2eja")
	phone.ask("GET /api/layouts/ataxx", nil).is(200, `"name":"Moat"`)
	phone.ask("GET /api/settings", nil).is(200, `{"sound":{"volume":0.5}}`)
}
