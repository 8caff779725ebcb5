//go:build !js

package server

import (
	"context"

	"parlor/internal/app"
)

func tournamentRoutes() []route {
	return []route{
		on("GET /api/tournaments", (*call).tournaments, "List the club's tournaments"),
		on("POST /api/tournaments", (*call).makeTournament, "Open a tournament for members to join").creates(),
		on("GET /api/tournaments/{id}", atTournament((*app.App).Tournament), "See a tournament's standings and rounds"),
		on("POST /api/tournaments/{id}/join", atTournament((*app.App).JoinTournament), "Join a tournament, or come back to it"),
		on("POST /api/tournaments/{id}/withdraw", atTournament((*app.App).LeaveTournament), "Withdraw from a tournament"),
		on("POST /api/tournaments/{id}/start", atTournament((*app.App).StartTournament), "Pair a tournament's first round, as its maker or the host"),
		on("POST /api/tournaments/{id}/cancel", atTournament((*app.App).CancelTournament), "Cancel a tournament, as its maker or the host"),
	}
}

func (c *call) tournaments(nothing) (app.TournamentList, error) {
	return c.app.Tournaments(c.ctx(), c.caller())
}

func (c *call) makeTournament(asked app.NewTournament) (app.Tournament, error) {
	return c.app.MakeTournament(c.ctx(), c.caller(), asked)
}

func atTournament(use func(*app.App, context.Context, app.Caller, string) (app.Tournament, error)) func(*call, nothing) (app.Tournament, error) {
	return func(c *call, _ nothing) (app.Tournament, error) { return use(c.app, c.ctx(), c.caller(), c.id()) }
}
