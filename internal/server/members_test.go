package server

import "parlor/internal/app"

// member is another browser at the same shared server, which has taken a name.
func (r *rig) member(name string) (*rig, app.Me) {
	r.Helper()
	browser := r.stranger()
	return browser, as[app.Me](browser.ask("PUT /api/me", app.Naming{Name: &name}))
}

func (r *rig) tourMembers() {
	r.ask("GET /api/me/standing", nil).is(200, `"club":true`)
	r.ask("PUT /api/me", `{"name": "Ada", "face": "owl-teal"}`).is(200, `"name":"Ada"`)
	r.ask("GET /api/me", nil).is(200, `"face":"owl-teal"`)
}
