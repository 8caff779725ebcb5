package gametest

import (
	"fmt"
	"slices"

	"parlor/internal/game"
)

// checkEvents holds every viewer's events to the kinds that the game declares.
func (s *suite) checkEvents(step game.Step) error {
	for _, account := range step.Told {
		for _, event := range account.Events {
			i := slices.IndexFunc(s.game.Events, func(kind game.EventKind) bool { return kind.Kind == event.Kind })
			if i < 0 {
				return fmt.Errorf("the kind %q is not among the game's Events", event.Kind)
			}
			kind := s.game.Events[i]
			knownPiece := slices.Contains(kind.Pieces, event.Piece) || kind.Pieces == nil && event.Piece == ""
			if fieldsOf(event)&^kind.Sometimes != kind.Always || !knownPiece {
				return fmt.Errorf("the event %s has other fields than its kind declares", encode(event))
			}
		}
	}
	return nil
}

func fieldsOf(event game.Event) (fields game.Fields) {
	for field, has := range map[game.Fields]bool{
		game.From: event.From != "", game.To: event.To != "", game.Cells: len(event.Cells) > 0, game.Count: event.Count != 0,
	} {
		if has {
			fields |= field
		}
	}
	return fields
}
