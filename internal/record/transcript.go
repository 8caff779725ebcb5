package record

import (
	"strings"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// openers are the first words of transcripts, by which one without tags is known.
func openers(games []game.Game) []string {
	var words []string
	for _, g := range games {
		if start, err := g.Start(game.Setup{}); err == nil && transcribed(g) {
			first, _, _ := strings.Cut(start.Moves()[0], " ")
			words = append(words, first)
		}
	}
	return words
}

// guesses are the set-ups that a transcript may have. A bare one, which names
// not even its game, is tried on each shipped layout and with each variant.
func guesses(g game.Game, stated game.Setup, bare bool) []game.Setup {
	if !bare || g.Layouts == nil {
		return []game.Setup{stated}
	}
	layouts, variants := []game.Layout{stated.Layout}, []string{stated.Variant}
	if stated.Layout.Data == "" {
		layouts = g.Layouts.Shipped()
	}
	if stated.Variant == "" && len(g.Info().Variants) > 0 {
		variants = g.Info().Variants
	}
	var setups []game.Setup
	for _, stated.Layout = range layouts {
		for _, stated.Variant = range variants {
			setups = append(setups, stated)
		}
	}
	return setups
}

// readTranscript gives errors the lines of the file, and not those of the game.
func (d *draft) readTranscript(g game.Game, start game.State) ([]string, error) {
	moves, err := g.ReadRecord(start, strings.Join(d.body, "\n"))
	if err != nil {
		return nil, textfile.MoveFault(err, d.bodyLine)
	}
	return moves, nil
}
