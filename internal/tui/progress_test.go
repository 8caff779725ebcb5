package tui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/coach/puzzle"
)

func openAt(t *testing.T, request Request) seated {
	t.Helper()
	a := &model{ctx: t.Context(), parlor: newParlor(t), size: image.Pt(80, 24)}
	if err := a.begin(request); err != nil {
		t.Fatal(err)
	}
	return seated{a, t}
}

func TestAFairMatchShowsTheRatingThatItLeaves(t *testing.T) {
	s := openAt(t, Request{})
	s.press("lt")
	s.shows("The House of Beds", "First Pounce", "Win within 12 moves")
	s.press("kkk\r!y")
	s.shows("Your rating is 825? (-175).")
	s.press("m\r")
	s.shows(" 825? ")
}

func TestAStopKeepsItsLessonAtHandAndLeadsBackToTheQuest(t *testing.T) {
	s := openAt(t, Request{Game: "ataxx", Goal: Quest, Stop: 3})
	s.shows("Stop 3, Big Bite")
	s.press("?")
	s.shows("For a star: Convert every last piece.")
	s.press("\x1bm\r")
	s.shows("The Star Map", "Lift-off")
}

// dailyMoves are the solver's in today's Ataxx puzzle, and a first move that fails.
func dailyMoves(t *testing.T, p Parlor) (right, wrong string) {
	b, _ := p.box("ataxx")
	s, err := p.pose(t.Context(), b, Today, 0)
	if err != nil {
		t.Fatal(err)
	}
	solution := b.Puzzles.Daily(time.Now()).Solution
	for pair := range slices.Chunk(solution, 2) {
		right += pair[0] + "\r"
	}
	moves := s.now().Moves
	return right, moves[slices.IndexFunc(moves, func(move string) bool { return move != solution[0] })] + "\r"
}

func TestTheDailyPuzzleIsPlayedOnTheFullScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openAt(t, Request{Game: "ataxx", Goal: Today})
		right, wrong := dailyMoves(t, s.parlor)
		s.press("z9\r" + wrong)
		s.shows("That falls short", "try again")
		s.press("\r" + right)
		s.shows("solved in 2")
		s.press("\r")
		s.shows("done", "Your streak is 1 day.")
	})
}

func TestTheDailyPuzzleIsPlayedInPlainText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newParlor(t)
		right, wrong := dailyMoves(t, p)
		typed := strings.ReplaceAll("z9\r"+wrong+"hint\r"+right, "\r", "\n")
		var out strings.Builder
		if err := p.Plain(t.Context(), Request{Game: "ataxx", Goal: Today}, strings.NewReader(typed), &out); err != nil {
			t.Fatal(err)
		}
		if err := p.Report(t.Context(), "", &out); err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{`"z9" is not allowed`, "Try again.", "The solution: ", "Streak: 1 day", "🟥🟩 Ataxx: solved with help"} {
			if !strings.Contains(out.String(), want) {
				t.Errorf("the output lacks %q:\n%s", want, &out)
			}
		}
	})
}

func TestADeductionIsSolvedByItsCellsOrItsActions(t *testing.T) {
	p := newParlor(t)
	b, _ := p.box("jaws")
	all := b.Puzzles.Shipped()
	locate := slices.IndexFunc(all, func(each puzzle.Puzzle) bool { return each.Goal.Kind == puzzle.Locate })
	s := openAt(t, Request{Game: "jaws", Goal: Puzzle, Stop: locate + 1})
	s.shows("Where must it be?", "Gazette")
	s.press("z99\r")
	s.shows("not allowed")
	s.press(strings.TrimPrefix(all[locate].Solution[0], "at ") + "\r")
	s.shows("Solved.")
	s.press("\x1b")
	s.shows("1 of 70")

	catch := slices.IndexFunc(all, func(each puzzle.Puzzle) bool { return each.Goal.Kind == puzzle.Catch })
	var out strings.Builder
	typed := strings.NewReader("hint\n" + strings.Join(all[catch].Solution, "\n"))
	must(t, p.Plain(t.Context(), Request{Game: "jaws", Goal: Puzzle, Stop: catch + 1}, typed, &out))
	if text := out.String(); !strings.Contains(text, "Type: "+all[catch].Solution[0]) || !strings.Contains(text, "Solved: it could") {
		t.Error(text)
	}
}

func TestTheQuestAndThePuzzleFitEveryWindow(t *testing.T) {
	for _, request := range []Request{{Game: "jaws", Goal: Quest}, {Game: "boop", Goal: Today}, {Game: "ataxx", Goal: Today}} {
		s := openAt(t, request)
		for _, s.size = range []image.Point{smallest, {60, 20}, {80, 24}, {200, 60}} {
			s.shows("Esc", map[Goal]string{Quest: "Win within 6 rounds", Today: "to play"}[request.Goal])
		}
	}
}
