package tui

import (
	"context"
	"fmt"

	"parlor/internal/game"
)

// playOutSpeed is how much faster than usual the rest of a finished game is
// shown, if more than longestEnding moves come at once.
const (
	playOutSpeed  = 5
	longestEnding = 3
)

// offerToFinish finds the words for a settled result, or "". The thinking is
// left to the function that it returns, which any goroutine may call.
func (s *sitting) offerToFinish() func(context.Context) string {
	rev, names := s.now.Rev, [2]string{s.called(game.First), s.called(game.Second)}
	return func(ctx context.Context) string {
		settled, err := s.visit.Settled(ctx)
		if err != nil || settled.Winner == nil || settled.Rev != rev {
			return ""
		}
		return fmt.Sprintf("%s has a sure win. Type finish to play it out, or go on.", names[*settled.Winner])
	}
}
