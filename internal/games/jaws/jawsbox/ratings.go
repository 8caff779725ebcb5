package jawsbox

import "parlor/internal/game"

// ratings are each seat's, fitted to games on High Season: see docs/benchmarks.md.
// The idle crew cannot win, so it has none.
var ratings = [2]map[string]int{
	{"random": 100, "chaser": 830, "tracker": 1330, "best": 1770},
	{"drifter": 1000, "router": 1220, "cunning": 1650, "best": 1700},
}

func rate(opponents []game.Opponent) {
	for i, opponent := range opponents {
		opponents[i].Rating = ratings[opponent.Seats[0]][opponent.Name]
	}
}
