//go:build !js

package server

import "parlor/internal/app"

func memberRoutes() []route {
	return []route{
		on("GET /api/me", (*call).me, "Get the caller's membership"),
		on("PUT /api/me", (*call).takeName, "Become a member, or change name or face"),
		on("GET /api/me/standing", (*call).standing, "Say whether there is a club, and what the caller is to it"),
	}
}

func (c *call) me(nothing) (app.Me, error) { return c.app.Me(c.ctx(), c.caller()) }

func (c *call) takeName(asked app.Naming) (app.Me, error) {
	return c.app.TakeName(c.ctx(), c.caller(), asked)
}

func (c *call) standing(nothing) (app.Standing, error) { return c.app.Standing(c.ctx(), c.caller()) }
