package tui

import (
	"strings"
	"testing"

	"parlor/internal/game"
)

// missedWin is a game in which Ginger passes over a win, and then resigns.
func missedWin(t *testing.T) seated {
	s := sitDown(t, Request{Game: "boop", Setup: game.Setup{Position: "6/6/6/6/6/XX4 x 1 0"}})
	s.press("k f6\rb2\r!y")
	return s
}

func TestAFinishedGameIsSteppedThroughAndJudged(t *testing.T) {
	s := missedWin(t)
	judge := s.play.openReview()
	s.shows("Review, 2 of 2", "judging", "K@f6", "K@b2")
	s.press("hhh")
	s.shows("Review, 0 of 2", "The start of the game.")
	s.Update(judge())
	s.press("j")
	s.shows("Review, 1 of 2", "A blunder.", "c1")
	s.press("\x1b")
	s.shows("Grey wins: resignation")
	s.press("review\r")
	s.shows("Review, 1 of 2")
}

func TestTheMenuOffersAFinishedGameForReview(t *testing.T) {
	s := missedWin(t)
	s.press("m\r")
	s.shows("Two players · Grey won · 2 moves")
	s.press("c\t\t\t\r")
	s.shows("Review, 2 of 2")
}

func TestTheOpponentHasOneNameOnEveryScreen(t *testing.T) {
	s := sitDown(t, Request{Game: "jaws", Versus: "cunning"})
	s.shows("Sir Sly")
	s.press("!y")
	s.shows("Sir Sly wins: resignation")
	s.press("m\r")
	if s.shows("Crew against Sir Sly, hard · lost"); strings.Contains(s.screen(), " moves") {
		t.Errorf("a game of Jaws is counted in moves:\n%s", s.screen())
	}
}
