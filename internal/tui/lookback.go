package tui

import (
	"context"
	"fmt"

	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
)

// history is a finished game from its start, with nothing hidden.
func (s *sitting) history(context.Context) (game.View, []table.Frame, error) {
	playback, err := s.table.Playback(game.Referee)
	return playback.Start, playback.Frames, err
}

// judge reviews a finished game. Any goroutine may call it.
func (s *sitting) judge(ctx context.Context, progress func(done, total int)) (review coach.Review, err error) {
	if s.Tutor == nil {
		return review, fmt.Errorf("%s has no reviews", s.Info().Title)
	}
	saved := s.table.Saved()
	start, err := s.Start(saved.Setup)
	if err != nil {
		return review, err
	}
	var moves []string
	for _, move := range saved.Moves {
		moves = append(moves, move.Move)
	}
	return s.Tutor.Review(ctx, start, moves, progress)
}
