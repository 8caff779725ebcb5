package jawsbox

import "parlor/internal/game"

var sharks = []game.Casting{
	{Name: "Nibbles", Face: "nibbles", Plays: []string{"drifter"}},
	{Name: "Gobbler", Face: "gobbler", Plays: []string{"router"}},
	{Name: "Sir Sly", Face: "sir-sly", Plays: []string{"cunning"}},
	{Name: "Old Scar", Face: "old-scar", Plays: []string{"best"}},
}

var crews = []game.Casting{
	{Name: "The Nap Club", Face: "nap-club", Plays: []string{"idle"}},
	{Name: "The Day Trip", Face: "day-trip", Plays: []string{"random"}},
	{Name: "The Posse", Face: "posse", Plays: []string{"chaser"}},
	{Name: "The Institute", Face: "institute", Plays: []string{"tracker"}},
	{Name: "The Old Guard", Face: "old-guard", Plays: []string{"best"}},
}
