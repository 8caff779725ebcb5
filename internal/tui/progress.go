package tui

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/game"
	"parlor/internal/prose"
)

// Goal is a game or a puzzle that Parlor sets up.
type Goal string

// The goals.
const (
	Fair   Goal = "fair"
	Today  Goal = "today"
	Quest  Goal = "quest"
	Puzzle Goal = "puzzle"
)

// standing is all that the terminal shows of a player's progress.
type standing struct {
	progress.Progress
	today map[string]progress.Daily
}

func (p Parlor) standing(ctx context.Context) (s standing, err error) {
	if s.Progress, err = p.Progress(ctx, p.caller(), progress.Calendar{}); err == nil {
		s.today, err = p.Today(ctx, p.caller(), progress.Calendar{})
	}
	return s, err
}

// ratingsAt are a game's: one, or one for each side.
func (s standing) ratingsAt(name string) (ratings []progress.Rating) {
	for _, key := range slices.Sorted(maps.Keys(s.Ratings)) {
		if s.Ratings[key].Game == name {
			ratings = append(ratings, s.Ratings[key])
		}
	}
	return ratings
}

// pursue seats the player at a goal that is a game. Stop 0 is the next.
func (p Parlor) pursue(ctx context.Context, name string, goal Goal, seat game.Seat, stop int) (*sitting, error) {
	var seating app.Seating
	var err error
	switch goal {
	case Fair:
		seating, err = p.FairMatch(ctx, p.caller(), app.FairMatch{Game: name, Seat: seat})
	case Today:
		seating, err = p.StartDaily(ctx, p.caller(), name, progress.Calendar{})
	case Quest:
		var id string
		if id, err = p.stopID(ctx, name, stop); err == nil {
			seating, err = p.StartStop(ctx, p.caller(), name, id)
		}
	}
	if err != nil {
		return nil, err
	}
	return p.sit(ctx, seating)
}

func (p Parlor) stopID(ctx context.Context, name string, number int) (string, error) {
	trail, err := p.Quest(ctx, p.caller(), name)
	switch stops := trail.Stops(); {
	case err != nil:
		return "", err
	case number < 0 || number > len(stops):
		return "", fmt.Errorf("the quest's stops are numbered 1 to %d, not %d", len(stops), number)
	case number > 0:
		return stops[number-1].ID, nil
	case trail.Next == "":
		return "", fmt.Errorf("you have every star: choose a stop from 1 to %d to play again", len(stops))
	}
	return trail.Next, nil
}

// ratingText marks a provisional rating as chess does.
func ratingText(rating int, provisional bool) string {
	if provisional {
		return fmt.Sprintf("%d?", rating)
	}
	return fmt.Sprint(rating)
}

func dailyText(daily progress.Daily) string {
	if daily.Done {
		return prose.Capital(daily.Result) + "."
	}
	return daily.Text
}

// briefing is a stop's lesson and its feats, a line each.
func briefing(stop progress.Stop) []string {
	lines := []string{stop.Lesson}
	for _, feat := range stop.Feats {
		if feat.Earned {
			lines = append(lines, "Star earned: "+feat.Text+".")
		} else {
			lines = append(lines, "For a star: "+feat.Text+".")
		}
	}
	return lines
}

// reckon asks what the game has brought. A failure only leaves it untold.
func (s *sitting) reckon(ctx context.Context) (earned progress.Earned) {
	if !s.watching() {
		earned, _ = s.visit.Earned(ctx)
	}
	return earned
}

// gains are sentences on what a finished game brought.
func gains(earned progress.Earned) (lines []string) {
	if r := earned.Rating; r != nil {
		line := fmt.Sprintf("Your rating is %s (%+d)", ratingText(r.After, r.Provisional), r.After-r.Before)
		if r.Best {
			line += ", your best yet"
		}
		lines = append(lines, line+".")
	}
	for _, i := range earned.NewStars {
		lines = append(lines, "New star: "+earned.Stop.Feats[i].Text+".")
	}
	if earned.Daily != nil && earned.Daily.Done {
		lines = append(lines, "Today: "+earned.Daily.Result+".")
	}
	for _, medal := range earned.Medals {
		lines = append(lines, "New medal: "+medal.Title+".")
	}
	return lines
}

// Report prints the player's progress in plain text: all of it in brief, or one game's quest.
func (p Parlor) Report(ctx context.Context, name string, out io.Writer) error {
	var text strings.Builder
	write := p.writeStanding
	if name != "" {
		write = func(ctx context.Context, text *strings.Builder) error { return p.writeQuest(ctx, name, text) }
	}
	if err := write(ctx, &text); err != nil {
		return err
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func (p Parlor) writeStanding(ctx context.Context, text *strings.Builder) error {
	s, err := p.standing(ctx)
	if s.CatchingUp {
		fmt.Fprintln(text, "Your older games are still being counted: run this again.")
	}
	for _, name := range p.Games().Names() {
		for _, r := range s.ratingsAt(name) {
			fmt.Fprintf(text, "%s: %s, from %s\n", r.Title, ratingText(r.Rating, r.Provisional), prose.Count(r.Games, "rated game"))
		}
		if trail, has := s.Quests[name]; has {
			fmt.Fprintf(text, "  %s: %d of %d stars\n", trail.Title, trail.Stars, trail.StarsInAll)
		}
		if daily, has := s.today[name]; has {
			fmt.Fprintf(text, "  Today: %s\n", dailyText(daily))
		}
	}
	fmt.Fprintf(text, "Streak: %s\nMedals: %d of %d\n", prose.Count(s.Streak, "day"), len(s.Medals), len(s.Medals)+len(s.MedalsLeft))
	for _, medal := range s.Medals {
		fmt.Fprintf(text, "  %s: %s\n", medal.Title, medal.Text)
	}
	if s.Share != "" {
		fmt.Fprintf(text, "\n%s\n", s.Share)
	}
	return err
}

func (p Parlor) writeQuest(ctx context.Context, name string, text *strings.Builder) error {
	trail, err := p.Quest(ctx, p.caller(), name)
	fmt.Fprintf(text, "%s: %d of %d stars\n", trail.Title, trail.Stars, trail.StarsInAll)
	for _, chapter := range trail.Chapters {
		fmt.Fprintln(text, chapter.Title)
		for _, stop := range chapter.Stops {
			fmt.Fprintf(text, "%4d. %s, against %s: %s\n", stop.Number, stop.Title, stop.Opponent.Called(), prose.Count(stop.Stars, "star"))
		}
	}
	return err
}
