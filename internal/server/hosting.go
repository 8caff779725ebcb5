//go:build !js

package server

import (
	"cmp"

	"parlor/internal/app"
)

func hostRoutes() []route {
	return []route{
		on("GET /api/host/door", hosting((*call).door), "Say whether the club is closed, and list its invitations"),
		on("PUT /api/host/door", hosting((*call).closeClub), "Close the club to those without an invitation, or open it"),
		on("POST /api/host/invitations", hosting((*call).inviteToClub), "Make an invitation to the club").creates(),
		on("DELETE /api/host/invitations/{id}", hosting((*call).withdrawInvitation), "Void an invitation"),
		on("GET /api/host/members", hosting((*call).roll), "List the members by name, 50 at a time").query(
			parameter{"name", "string", "Only those whose names hold this."},
			parameter{"skip", "integer", "How many to pass over."}),
		on("PATCH /api/host/members/{id}", hosting((*call).rule), "Rename a member, suspend them or let them back"),
		on("DELETE /api/host/members/{id}", hosting((*call).removeMember), "Remove a member, and erase all that is theirs"),
		on("POST /api/host/members/{id}/codes", hosting((*call).giveBack), "Get a code that gives a member their account back"),
	}
}

// hosting makes a handler of one that needs the host.
func hosting[In, Out any](handler func(*call, app.Host, In) (Out, error)) func(*call, In) (Out, error) {
	return func(c *call, in In) (out Out, _ error) {
		host, err := c.app.Host(c.caller())
		if err != nil {
			return out, err
		}
		return handler(c, host, in)
	}
}

// Closing says whether a new member needs an invitation.
type Closing struct {
	Closed bool `json:"closed"`
}

// Inviting says how many people an invitation is for. The default is one.
type Inviting struct {
	Uses int `json:"uses,omitempty"`
}

func (c *call) door(host app.Host, _ nothing) (app.Door, error) { return host.Door(c.ctx()) }

func (c *call) closeClub(host app.Host, asked Closing) (nothing, error) {
	return nothing{}, host.CloseClub(c.ctx(), asked.Closed)
}

func (c *call) inviteToClub(host app.Host, asked Inviting) (app.Code, error) {
	return host.Invite(c.ctx(), cmp.Or(asked.Uses, 1))
}

func (c *call) withdrawInvitation(host app.Host, _ nothing) (nothing, error) {
	return nothing{}, host.Withdraw(c.ctx(), c.id())
}

func (c *call) roll(host app.Host, _ nothing) (app.Roll, error) {
	skip := c.number("skip", "a whole number from 0", 0)
	if c.badQuery != nil {
		return app.Roll{}, c.badQuery
	}
	return host.Members(c.ctx(), c.query("name"), orZero(skip))
}

func (c *call) rule(host app.Host, ruling app.Ruling) (app.Listed, error) {
	return host.Rule(c.ctx(), c.id(), ruling)
}

func (c *call) removeMember(host app.Host, _ nothing) (nothing, error) {
	return nothing{}, host.Remove(c.ctx(), c.id())
}

func (c *call) giveBack(host app.Host, asked app.Return) (app.Code, error) {
	return host.GiveBack(c.ctx(), c.id(), asked)
}
