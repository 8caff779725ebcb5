package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// solving is someone's attempts at the puzzle of the day. Both frames play through it.
type solving struct {
	playable
	parlor Parlor
	daily  progress.Daily
	asked  app.Try
	tried  app.Tried
}

func (b playable) isPuzzle(goal Goal) bool {
	return goal == Today && b.Puzzles != nil && !progress.HasDailyGame(b.Box)
}

func (p Parlor) dailyPuzzle(ctx context.Context, b playable) (*solving, error) {
	// The date is fixed now, so that a puzzle begun before midnight still counts.
	s := &solving{playable: b, parlor: p, asked: app.Try{Calendar: progress.CalendarAt(time.Now())}}
	today, err := p.Today(ctx, p.caller(), s.asked.Calendar)
	if err != nil {
		return nil, err
	}
	s.daily = today[b.Info().Name]
	return s, s.reset(ctx)
}

func (s *solving) reset(ctx context.Context) error { return s.try(ctx, nil) }

func (s *solving) move(ctx context.Context, typed, move string) error {
	state, err := s.Start(game.Setup{Position: s.now().Position})
	if err == nil {
		_, _, err = state.Play(move)
	}
	if err != nil {
		return fmt.Errorf("%s is not allowed: %w", textfile.Quote(typed), err)
	}
	return s.try(ctx, append(slices.Clip(s.asked.Moves), move))
}

func (s *solving) try(ctx context.Context, moves []string) error {
	asked := s.asked
	asked.Moves = moves
	tried, err := s.parlor.TryPuzzle(ctx, s.parlor.caller(), s.Info().Name, s.daily.ID, asked)
	if err == nil {
		s.asked, s.tried = asked, tried
	}
	return err
}

func (s *solving) now() game.View {
	if frames := s.tried.Replay.Frames; len(frames) > 0 {
		return frames[len(frames)-1].View
	}
	return s.tried.Replay.Start
}

func (s *solving) open() bool { return s.tried.Status == puzzle.Open }

// reveal gives the solution away, which the day's result then says.
func (s *solving) reveal() string {
	s.asked.Aided = true
	return "The solution: " + strings.Join(s.tried.Solution, "; ") + "."
}

// news says how the attempt stands, and what it has brought.
func (s *solving) news() string {
	return strings.Join(append([]string{s.tried.Text}, gains(progress.Earned{Daily: s.tried.Daily, Medals: s.tried.Medals})...), " ")
}

// solve plays the puzzle of the day a line at a time, until it is solved or the input ends.
func (f *plainFrame) solve(ctx context.Context, s *solving) error {
	f.say("%s, today's puzzle. Type a move, such as %s, or hint for the solution, or quit.", s.Info().Title, s.Example)
	f.say("%s\n%s", s.Print(s.now()), s.news())
	for s.tried.Status != puzzle.Solved && f.broken == nil {
		line, more := f.readLine(ctx)
		switch command := commandFor(line); {
		case !more || command == quit:
			return f.broken
		case command == hint:
			f.say("%s", s.reveal())
			continue
		case line == "" || line[0] == '#':
			continue
		}
		if err := s.move(ctx, line, cmp.Or(s.Spell(s.now(), line), line)); err != nil {
			f.say("%s", sentence(err))
			continue
		}
		for _, frame := range s.tried.Replay.Frames[s.tried.Tried:] {
			f.say("%s", frame.Text)
		}
		if f.say("%s\n%s", s.Print(s.now()), s.news()); s.tried.Status == puzzle.Wrong {
			if err := s.reset(ctx); err != nil {
				return err
			}
			f.say("Try again.\n%s\n%s", s.Print(s.now()), s.news())
		}
	}
	return f.broken
}
