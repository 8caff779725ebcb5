package boopbox

import "parlor/internal/game"

var cats = []game.Casting{
	{Name: "Dozy", Face: "dozy", Plays: []string{"level:1", "level:2", "random"}},
	{Name: "Purl", Face: "purl", Plays: []string{"level:3", "level:4", "greedy"}},
	{Name: "Bolster", Face: "bolster", Plays: []string{"level:5", "level:6", "mcts"}},
	{Name: "Vesper", Face: "vesper", Plays: []string{"level:7", "level:8", "baseline"}},
}
