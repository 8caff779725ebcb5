// Package games lists Parlor's games. Only main, the tools and tests import it:
// all other code is handed the list.
package games

import (
	"parlor/internal/box"
	"parlor/internal/games/ataxx/ataxxbox"
	"parlor/internal/games/boop/boopbox"
	"parlor/internal/games/jaws/jawsbox"
)

// All is every game that Parlor ships. A PGN that names no game holds the first.
func All() box.Boxes {
	return box.Boxes{
		ataxxbox.Box(),
		boopbox.Box(),
		jawsbox.Box(),
	}
}
