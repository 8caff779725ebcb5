package tui

import (
	"cmp"
	"context"
	"errors"

	"parlor/internal/app/think"
	"parlor/internal/coach"
	"parlor/internal/store"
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
	now, tutor, second := s.now, s.Tutor, s.hintedRev == s.now.Rev
	if now.Can.Hint {
		s.hintedRev = now.Rev
	}
	return func(ctx context.Context) (advice, error) {
		if !now.Can.Hint || tutor == nil {
			return advice{}, errors.New("there is no hint just now")
		}
		var found coach.Hint
		var err error
		queued := s.parlor.Hall.Pool().Run(ctx, think.Turns, store.LocalOwner, func() { found, err = tutor.Hint(ctx, now.View) })
		if !second {
			return advice{words: textfile.Printable(found.Look.Text) + " Ask again for the move.", cells: found.Look.Cells}, cmp.Or(queued, err)
		}
		return advice{words: textfile.Printable(found.Text + " " + found.Reason), cells: found.Cells, move: found.Move}, cmp.Or(queued, err)
	}
}
