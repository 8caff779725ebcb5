package record

import (
	"strings"

	"parlor/internal/game"
)

// position is the FEN tag, or empty for the usual start.
func (d *draft) position() string {
	if fen := d.tags.value("FEN"); !strings.EqualFold(fen, "startpos") {
		return fen
	}
	return ""
}

// whiteIsFirst reports whether the program that wrote a game calls the first
// seat White. Every program scores that seat first.
func (d *draft) whiteIsFirst(start game.State, played Record) bool {
	// cutegames lists the first seat first, as we do when we export its games.
	if strings.EqualFold(d.tags.value("Site"), "CuteGames") {
		return d.tags["white"].order < d.tags["black"].order
	}
	// Chess's programs give themselves away by a position or a move that is not
	// spelt as ours: the first seat is "w", and its pieces are "P".
	if fields := strings.Fields(strings.ToLower(d.position())); len(fields) > 1 {
		return d.position() != played.Setup.Position && map[game.Seat]string{game.First: "w", game.Second: "b"}[start.Turn()] == fields[1]
	}
	return len(d.moves) > 0 && strings.HasPrefix(d.moves[0].Move, "P") && d.moves[0].Move != played.Moves[0]
}

// withColoursSwapped renames White, WhiteElo and the like as Black's, and Black's as White's.
func (t tags) withColoursSwapped() tags {
	swapped := tags{}
	for key, renamed := range t {
		for seat, colour := range colours {
			if strings.HasPrefix(key, strings.ToLower(colour)) {
				renamed.name = colours[1-seat] + renamed.name[len(colour):]
			}
		}
		swapped[strings.ToLower(renamed.name)] = renamed
	}
	return swapped
}
