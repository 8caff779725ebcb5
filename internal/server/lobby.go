//go:build !js

package server

import "parlor/internal/app"

func lobbyRoutes() []route {
	return []route{
		on("GET /api/inbox", (*call).inbox, "See where it is the caller's move, and their challenges"),
		on("GET /api/lobby", (*call).lobby, "See who is here, the open challenges and the games in play"),
		on("POST /api/challenges", (*call).challenge, "Offer a game to a member, or to any").creates(),
		on("POST /api/challenges/{id}/accept", (*call).accept, "Accept a challenge, and so make its game"),
		on("DELETE /api/challenges/{id}", (*call).dropChallenge, "Withdraw a challenge, or decline one"),
		on("GET /api/games/{id}/club", (*call).clubGame, "See which members play a game, and what it did to their ratings"),
		on("POST /api/games/{id}/call-off", visiting((*call).callOff), "Delete a live game to which the other member has not come").token(required),
		on("GET /api/members", (*call).findMembers, "Find members by name").query(parameter{"name", "string", "Part of a name."}),
		on("GET /api/members/{id}", (*call).memberProfile, "See a member's ratings and games, and the caller's record against them"),
		on("GET /api/ratings/{game}", (*call).ranking, "List the members' ratings at a game, the highest first"),
	}
}

func (c *call) inbox(nothing) (app.Inbox, error) { return c.app.Inbox(c.ctx(), c.caller()) }

func (c *call) lobby(nothing) (app.Lobby, error) { return c.app.Lobby(c.ctx(), c.caller()) }

func (c *call) challenge(asked app.NewChallenge) (app.Challenge, error) {
	return c.app.Challenge(c.ctx(), c.caller(), asked)
}

func (c *call) accept(nothing) (app.Accepted, error) {
	return c.app.Accept(c.ctx(), c.caller(), c.id())
}

func (c *call) dropChallenge(nothing) (nothing, error) {
	return nothing{}, c.app.DropChallenge(c.ctx(), c.caller(), c.id())
}

func (c *call) clubGame(nothing) (app.ClubGame, error) {
	return c.app.ClubGame(c.ctx(), c.caller(), c.id())
}

func (c *call) callOff(visit *app.Visit, _ nothing) (nothing, error) {
	return nothing{}, visit.CallOff(c.ctx())
}

func (c *call) findMembers(nothing) (app.FoundMembers, error) {
	return c.app.FindMembers(c.ctx(), c.caller(), c.query("name"))
}

func (c *call) memberProfile(nothing) (app.MemberProfile, error) {
	return c.app.MemberProfile(c.ctx(), c.caller(), c.id())
}

func (c *call) ranking(nothing) (app.Ranking, error) {
	return c.app.Ranking(c.ctx(), c.caller(), c.r.PathValue("game"))
}
