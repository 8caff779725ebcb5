//go:build !js

package server

import "parlor/internal/app"

func pushRoutes() []route {
	return []route{
		on("GET /api/me/push", (*call).push, "Get the key to subscribe with, and the ids of the caller's subscriptions"),
		on("PUT /api/me/push", (*call).subscribe, "Have a browser notified of moves in slow games, and of challenges"),
		on("DELETE /api/me/push/{subscription}", (*call).unsubscribe, "Stop notifying a browser"),
	}
}

func (c *call) push(nothing) (app.Push, error) { return c.app.Push(c.ctx(), c.caller()) }

func (c *call) subscribe(asked app.Subscription) (nothing, error) {
	return nothing{}, c.app.Subscribe(c.ctx(), c.caller(), asked)
}

func (c *call) unsubscribe(nothing) (nothing, error) {
	return nothing{}, c.app.Unsubscribe(c.ctx(), c.caller(), c.path("subscription"))
}
