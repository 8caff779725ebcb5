package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
)

// Analyst is the tutor of a game with no secrets: an engine finds the moves,
// and a commentator the words.
type Analyst struct {
	Rules       game.Rules
	NewEngine   func(game.EngineOptions) game.Engine
	Commentator Commentator
	Prove       Prover
	// ReviewNodes, if set, take the place of UsualNodes.
	ReviewNodes int64
}

// Commentator knows what matters on one game's board. All that it says is a
// fact that it has checked. Its lines are legal, and begin with the viewer's move.
type Commentator interface {
	// Name puts a move into words that follow "a": "jump from a7 to c5".
	Name(move string) string
	// Look says where to look for a move.
	Look(view game.View, move string) Look
	// Merits say what the best line's first move does, the most telling first,
	// each to follow "it": "converts 3 pieces". They name sides, since either may
	// be the reader's. The rival is a line to compare it with, or is empty.
	Merits(view game.View, best, rival []string) []string
	// Flaw says in the same way what a line's first move gives away, or is "".
	Flaw(view game.View, line []string) string
	// Knockout reports whether a game was won at a stroke, and not by running
	// its course.
	Knockout(end game.View) bool
}

const (
	// hintNodes take a fraction of a second.
	hintNodes = 200_000
	// maxMerits are as many as a sentence can carry.
	maxMerits = 2
)

// Hint compares the best move with the next best.
func (a Analyst) Hint(ctx context.Context, view game.View) (Hint, error) {
	if len(view.Moves) == 0 {
		return Hint{}, ErrNoMove
	}
	// The history that this leaves out bears on draws, and the engine sees it.
	state, err := a.Rules.Start(game.Setup{Position: view.Position})
	if err != nil {
		return Hint{}, err
	}
	// Only at a finished depth is the second line known to be the best of the rest.
	var lines []game.Line
	a.NewEngine(game.EngineOptions{HashMB: 4}).Analyse(ctx, view, game.Limits{Nodes: hintNodes}, 2, func(sofar game.Analysis) {
		lines = sofar.Lines
	})
	if ctx.Err() != nil {
		return Hint{}, ctx.Err()
	}
	best, certain := a.Prove.settle(view, lines[0])
	var rival game.Line
	if i := slices.IndexFunc(lines, func(line game.Line) bool { return line.Moves[0] != best.Moves[0] }); i >= 0 {
		rival = candid(lines[i])
	}
	var proved *Proved
	if certain {
		proved = provedBy(a.Rules.Info(), view.Turn, best)
	}
	move := best.Moves[0]
	_, step, err := state.Play(move)
	if err != nil {
		return Hint{}, err
	}
	told, merits := step.Told[view.Turn], a.Commentator.Merits(view, best.Moves, rival.Moves)
	return Hint{
		Look: a.Commentator.Look(view, move), Move: move, Text: "Try a " + a.Commentator.Name(move) + ".", Events: told.Events,
		Cells:   slices.DeleteFunc([]string{told.Events[0].From, told.Events[0].To}, func(cell string) bool { return cell == "" }),
		Reason:  strings.TrimSpace("It " + a.praise(view, best, merits) + ". " + standing(best, rival, proved)),
		Chances: new(Round(best.Chances)), Proved: proved,
	}, nil
}

// praise says what the best move does, in words that follow "it".
func (a Analyst) praise(view game.View, best game.Line, merits []string) string {
	switch {
	case len(view.Moves) == 1:
		return "is the only legal move"
	case best.WinIn == 1:
		return "wins at once"
	case len(merits) == 0:
		return "leaves " + a.Rules.Info().Seats[view.Turn] + " best placed for the moves to come"
	}
	return strings.Join(merits[:min(len(merits), maxMerits)], ", and ")
}

// standing is a sentence on how much the choice matters.
func standing(best, rival game.Line, proved *Proved) string {
	switch {
	case best.WinIn == 1:
		return ""
	case proved != nil && best.Chances == 0 && len(rival.Moves) > 0:
		return proved.Text + " Still, this move puts up a fight."
	case proved != nil:
		return proved.Text
	case len(rival.Moves) == 0:
		return ""
	case rival.WinIn < 0:
		return "Every other move loses by force."
	case best.Chances-rival.Chances >= inaccuracyLoss:
		return fmt.Sprintf("Your chances are %s, against %s with the next best.", Percent(best.Chances), Percent(rival.Chances))
	default:
		return ""
	}
}

// turns counts one side's moves in a number of plies, either way.
func turns(plies int) int { return (max(plies, -plies) + 1) / 2 }

// FirstChances turns a seat's chances into First's.
func FirstChances(seat game.Seat, chances float64) float64 {
	if seat == game.Second {
		chances = 1 - chances
	}
	return Round(chances)
}
