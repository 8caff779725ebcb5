package jawsbox

import "parlor/internal/game"

// ratings are each seat's, fitted to games on High Season: see docs/benchmarks.md.
// The idle crew cannot win, so it has none.
var ratings = [2]map[string]int{
	{"random": 120, "chaser": 810, "tracker": 1300, "best": 1650},
	{"drifter": 1000, "router": 1240, "cunning": 1490, "best": 1640},
}

func rate(opponents []game.Opponent) {
	for i, opponent := range opponents {
		opponents[i].Rating = ratings[opponent.Seats[0]][opponent.Name]
	}
}
