package tui

import (
	"context"
	"errors"

	"parlor/internal/textfile"
)

// advice is one step of a hint. Only the second has a move.
type advice struct {
	words string
	cells []string
	move  string
}

// hint takes the next step of a hint: first where to look, and then the move.
// The thinking is left to the function that it returns, which any goroutine may call.
func (s *sitting) hint() func(context.Context) (advice, error) {
	now, second := s.now, s.hintedRev == s.now.Rev
	if now.Can.Hint {
		s.hintedRev = now.Rev
	}
	return func(ctx context.Context) (advice, error) {
		if !now.Can.Hint {
			return advice{}, errors.New("there is no hint just now")
		}
		found, err := s.visit.Hint(ctx)
		if !second {
			return advice{words: textfile.Printable(found.Look.Text) + " Ask again for the move.", cells: found.Look.Cells}, err
		}
		return advice{words: textfile.Printable(found.Text + " " + found.Reason), cells: found.Cells, move: found.Move}, err
	}
}
