package ataxxbox

import "parlor/internal/game"

var aliens = []game.Casting{
	{Name: "Mibbit", Face: "mibbit", Plays: []string{"level:1", "level:2", "random"}},
	{Name: "Oolu", Face: "oolu", Plays: []string{"level:3", "level:4", "greedy"}},
	{Name: "Dr Zenk", Face: "zenk", Plays: []string{"level:5", "level:6", "mcts"}},
	{Name: "Karvox", Face: "karvox", Plays: []string{"level:7", "level:8"}},
}
