package tui

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/coach/puzzle"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// solving is someone's attempts at a puzzle. Both frames play through it.
type solving struct {
	playable
	parlor Parlor
	// goal is Today or Puzzle.
	goal  Goal
	posed puzzle.Puzzle
	title string
	asked app.Try
	tried app.Tried
}

func (b playable) isPuzzle(goal Goal) bool {
	return goal == Puzzle || goal == Today && b.Puzzles != nil && !progress.HasDailyGame(b.Box)
}

// solvedSetting lists the ids of a game's solved puzzles, for the browser too.
func solvedSetting(b playable) string { return "puzzles." + b.Info().Name }

// solved marks which of a game's puzzles have been. If that cannot be read, none have.
func (p Parlor) solved(ctx context.Context, b playable) []bool {
	var ids []string
	settings, _ := p.Settings(ctx, p.caller())
	_ = json.Unmarshal(settings[solvedSetting(b)], &ids)
	marks := make([]bool, len(b.Puzzles.Shipped()))
	for i, each := range b.Puzzles.Shipped() {
		marks[i] = slices.Contains(ids, each.ID)
	}
	return marks
}

// pose sets up today's puzzle, or the one with a number. Number 0 is the easiest that is unsolved.
func (p Parlor) pose(ctx context.Context, b playable, goal Goal, number int) (*solving, error) {
	// The date is fixed now, so that a puzzle begun before midnight still counts.
	s := &solving{playable: b, parlor: p, goal: goal, title: "Today's puzzle", asked: app.Try{Calendar: progress.CalendarAt(time.Now())}}
	if b.Puzzles == nil {
		return nil, fmt.Errorf("%s has no puzzles", b.Info().Title)
	}
	all := b.Puzzles.Posed()
	switch {
	case goal == Today:
		today, err := p.Today(ctx, p.caller(), s.asked.Calendar)
		if err != nil {
			return nil, err
		}
		s.posed = puzzle.Puzzle{ID: today[b.Info().Name].ID, Text: today[b.Info().Name].Text}
	case number < 0 || number > len(all):
		return nil, fmt.Errorf("the puzzles are numbered 1 to %d, not %d", len(all), number)
	default:
		number = cmp.Or(number, slices.Index(p.solved(ctx, b), false)+1, 1)
		s.posed, s.title = all[number-1], fmt.Sprintf("Puzzle %d of %d", number, len(all))
	}
	return s, s.reset(ctx)
}

func (s *solving) reset(ctx context.Context) error { return s.try(ctx, nil) }

// locating reports whether the answer is a list of cells, and not a move.
func (s *solving) locating() bool { return s.posed.Goal.Kind == puzzle.Locate }

// prompt says what to type.
func (s *solving) prompt() string {
	if s.locating() {
		return "the cells, such as c3 d4"
	}
	return "a move, such as " + s.Example
}

func (s *solving) move(ctx context.Context, typed, move string) (err error) {
	if s.locating() {
		move = "at " + strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(typed, ",", " ")), "at ")
	} else if position := s.now().Position; position != "" {
		var state game.State
		if state, err = s.Start(game.Setup{Position: position}); err == nil {
			_, _, err = state.Play(move)
		}
	}
	if err == nil {
		err = s.try(ctx, append(slices.Clip(s.asked.Moves), move))
	}
	if errors.Is(err, problem.Invalid) {
		return fmt.Errorf("%s is not allowed: %w", textfile.Quote(typed), err)
	}
	return err
}

func (s *solving) try(ctx context.Context, moves []string) error {
	asked := s.asked
	asked.Moves = moves
	tried, err := s.parlor.TryPuzzle(ctx, s.parlor.caller(), s.Info().Name, s.posed.ID, asked)
	if err != nil {
		return err
	}
	if s.asked, s.tried = asked, tried; tried.Status == puzzle.Solved && !asked.Aided {
		id, _ := json.Marshal(s.posed.ID) // It is a string.
		_, err = s.parlor.ChangeSetting(ctx, s.parlor.caller(), solvedSetting(s.playable), app.SettingChange{Add: []json.RawMessage{id}})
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

// reveal gives the solution away, which the day's result then says. A deduction gives
// only its next step.
func (s *solving) reveal(ctx context.Context) string {
	if s.asked.Aided = true; s.Puzzles.Deduction != nil {
		if err := s.try(ctx, s.asked.Moves); err != nil {
			return sentence(err)
		}
		if next := s.tried.Next; next != nil {
			return next.Text + " Type: " + next.Move
		}
		return "It is too late for that now."
	}
	return "The solution: " + strings.Join(s.tried.Solution, "; ") + "."
}

// news says how the attempt stands, and what it has brought.
func (s *solving) news() string {
	return strings.Join(append([]string{s.tried.Text}, gains(progress.Earned{Daily: s.tried.Daily, Medals: s.tried.Medals})...), " ")
}

// solve plays a puzzle a line at a time, until it is solved or the input ends.
func (f *plainFrame) solve(ctx context.Context, s *solving) error {
	f.say("%s, %s. Type %s, or hint for the solution, or quit.", s.Info().Title, strings.ToLower(s.title), s.prompt())
	if s.Clue != nil {
		f.say("%s", s.Clue(s.now()))
	}
	f.say("%s\n%s", s.Print(s.now()), s.news())
	for s.tried.Status != puzzle.Solved && f.broken == nil {
		line, more := f.readLine(ctx)
		switch command := commandFor(line); {
		case !more || command == quit:
			return f.broken
		case command == hint:
			f.say("%s", s.reveal(ctx))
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
