//go:build !js

package server

import "slices"

// clubRoutes are those that need a club.
func clubRoutes() []route {
	return slices.Concat(
		memberRoutes(),
		pushRoutes(),
		hostRoutes(),
		lobbyRoutes(),
		tournamentRoutes(),
	)
}
