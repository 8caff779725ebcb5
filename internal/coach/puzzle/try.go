package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// Attempt is how a solver's moves have gone.
type Attempt struct {
	// Moves are both sides' from the start, with the answer to the solver's last.
	Moves []string `json:"moves"`
	// Tried is the index in Moves of the solver's last move, or 0 before any.
	Tried  int    `json:"tried"`
	Status Status `json:"status" jsonschema:"enum=open,enum=solved,enum=wrong"`
	Text   string `json:"text"`
	// Solution is the puzzle's, with each move in words: "jump from a7 to c5".
	Solution []string `json:"solution"`
	// Next is given in a deduction, once the solver is aided, while it can be solved.
	Next *Advice `json:"next,omitempty"`
	// From is the state that Moves are played from. It shows only what the solver may know.
	From game.State `json:"-"`
}

// Status says whether an attempt goes on.
type Status string

// The statuses of an attempt.
const (
	Open   Status = "open"
	Solved Status = "solved"
	Wrong  Status = "wrong"
)

// Try plays the solver's moves, and the best defence to each. It accepts any
// move that is proved to meet the goal. An error names an illegal move, or is ctx's.
func (b Book) Try(ctx context.Context, p Puzzle, tries []string, aided bool) (Attempt, error) {
	if b.Deduction != nil {
		return b.Deduction.Try(p, tries, aided)
	}
	state, err := b.start(p)
	if err != nil {
		return Attempt{}, err
	}
	attempt, pr := Attempt{Moves: []string{}, Status: Open, Text: p.Text, From: state}, b.prove(state, p.Goal)
	for _, move := range p.Solution {
		attempt.Solution = append(attempt.Solution, b.name(move))
	}
	for i, try := range tries {
		if attempt.Status != Open {
			return Attempt{}, fmt.Errorf("the attempt was over after %s", prose.Count(i, "move"))
		}
		_, step, err := pr.state.Play(try)
		if err != nil {
			return Attempt{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		attempt.Tried, attempt.Moves = len(attempt.Moves), append(attempt.Moves, step.Move)
		if p.Goal.Kind == Improve {
			err = b.markImprovement(ctx, &attempt, p, state)
		} else {
			pr = b.mark(&attempt, p, pr.after(step.Move))
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return Attempt{}, err
		}
	}
	return attempt, nil
}

// mark judges the move just made, and answers it.
func (b Book) mark(attempt *Attempt, p Puzzle, pr proof) proof {
	info := b.Tutor.Rules.Info()
	onLine := func() bool {
		return len(attempt.Moves) <= len(p.Solution) && slices.Equal(attempt.Moves, p.Solution[:len(attempt.Moves)])
	}
	play := func(move string) { attempt.Moves, pr = append(attempt.Moves, move), pr.after(move) }
	if !onLine() && !pr.holds() {
		attempt.Status, attempt.Text = Wrong, "That falls short."
		if !pr.finished() {
			play(pr.defence())
			attempt.Text = fmt.Sprintf("That falls short: %s answers with a %s.", info.Seats[p.Turn.Other()], b.name(attempt.Moves[attempt.Tried+1]))
		}
		return pr
	}
	for !pr.finished() && p.Goal.Kind != Defend {
		switch {
		case pr.state.Turn() != p.Turn && onLine():
			play(p.Solution[len(attempt.Moves)])
		case pr.state.Turn() != p.Turn:
			play(pr.defence())
		case pr.state.Moves()[0] == info.Pass:
			play(info.Pass)
		default:
			attempt.Text = fmt.Sprintf("Right. %s to go.", prose.Count((pr.plies+1)/2, "move"))
			return pr
		}
	}
	attempt.Status, attempt.Text = Solved, "Solved."
	return pr
}

// markImprovement asks the review, which found the blunder, about the new move.
func (b Book) markImprovement(ctx context.Context, attempt *Attempt, p Puzzle, start game.State) error {
	review, err := b.Tutor.Review(ctx, start, attempt.Moves, func(int, int) {})
	if err != nil {
		return err
	}
	switch j := review.Moves[0]; {
	case j.Move == p.Slip.Played:
		attempt.Status, attempt.Text = Wrong, "That is the move that you played in the game."
	case j.Move == p.Solution[0] || j.Verdict.Sound():
		attempt.Status, attempt.Text = Solved, fmt.Sprintf("Solved: that is better than your %s.", b.name(p.Slip.Played))
	default:
		attempt.Status, attempt.Text = Wrong, "There is a better move than that."
	}
	return nil
}
