package tui

import (
	"context"

	"parlor/internal/app"
	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
)

// history is a finished game from its start, with nothing hidden.
func (s *sitting) history(ctx context.Context) (game.View, []table.Frame, error) {
	playback, err := s.parlor.Replay(ctx, app.Local(), s.id, app.Range{})
	if err != nil {
		return game.View{}, nil, err
	}
	return playback.Start, playback.Whole().Frames, nil
}

// judge reviews a finished game. Any goroutine may call it.
func (s *sitting) judge(ctx context.Context, progress func(done, total int)) (coach.Review, error) {
	reviewed, err := s.parlor.Review(ctx, app.Local(), s.id, progress)
	return reviewed.Review, err
}
