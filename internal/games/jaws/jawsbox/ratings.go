package jawsbox

import "parlor/internal/game"

// ratings are each seat's, fitted to games on High Season: see docs/benchmarks.md.
// The idle crew cannot win, so it has none.
var ratings = [2]map[string]int{
	{"random": 400, "chaser": 900, "tracker": 1300, "best": 1700},
	{"drifter": 900, "router": 1200, "cunning": 1550, "best": 1750},
}

func rate(opponents []game.Opponent) {
	for i, opponent := range opponents {
		opponents[i].Rating = ratings[opponent.Seats[0]][opponent.Name]
	}
}
