// Package tutor is the coach's knowledge of Ataxx: its words and its puzzles.
package tutor

import (
	"fmt"
	"slices"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
	"parlor/internal/games/ataxx/bot"
	"parlor/internal/prose"
)

// Tutor teaches Ataxx.
var Tutor = coach.Analyst{Rules: ataxx.Rules{}, NewEngine: bot.Search.Engine, Commentator: commentator{}, Prove: bot.Prove}

// bigCatch is the fewest conversions that are worth a warning.
const bigCatch = 3

type commentator struct{}

func position(view game.View) ataxx.Position { return view.Board.(ataxx.Board).Position() }

func opponent(view game.View) string { return ataxx.Rules{}.Info().Seats[view.Turn.Other()] }

// play finds a legal move by its name, and the position after it.
func play(p ataxx.Position, name string) (ataxx.Move, ataxx.Position) {
	for _, move := range p.AppendMoves(nil) {
		if move.String() == name {
			p.Play(move)
			return move, p
		}
	}
	return ataxx.Pass, p
}

// catch counts the pieces that the mover converts by landing on a cell.
func catch(p ataxx.Position, to ataxx.Cell) int {
	if !p.Reach(p.Mine).Has(to) || p.Over() {
		return 0
	}
	return (to.Near() & p.Theirs).Count()
}

// biggestCatch is the most pieces that the mover can convert.
func biggestCatch(p ataxx.Position) (most int) {
	for cells := p.Empty; cells != 0; cells = cells.Rest() {
		most = max(most, catch(p, cells.First()))
	}
	return most
}

// swapped is the position if it were the other side's turn.
func swapped(p ataxx.Position) ataxx.Position {
	p.Mine, p.Theirs = p.Theirs, p.Mine
	return p
}

// sheltered counts the pieces with no empty cell beside them.
func sheltered(p ataxx.Position, pieces ataxx.Cells) int { return (pieces &^ p.Empty.Grown()).Count() }

func pieces(n int) string { return prose.Count(n, "piece") }

func (commentator) Name(move string) string {
	switch {
	case move == ataxx.Pass.String():
		return "pass"
	case len(move) == len("b6"):
		return "clone to " + move
	default:
		return fmt.Sprintf("jump from %s to %s", move[:2], move[2:])
	}
}

func (commentator) Look(view game.View, name string) coach.Look {
	p := position(view)
	move, after := play(p, name)
	if move == ataxx.Pass {
		return coach.Look{Cells: []string{}, Text: "None of your pieces can reach an empty cell."}
	}
	look := coach.Area(ataxx.Size, move.To().String())
	if threat := biggestCatch(swapped(p)); threat >= bigCatch && biggestCatch(after) < threat {
		look.Text = fmt.Sprintf("%s threatens to convert %s. %s", opponent(view), pieces(threat), look.Text)
	}
	return look
}

func (commentator) Merits(view game.View, best, rival []string) (merits []string) {
	say := func(format string, args ...any) { merits = append(merits, fmt.Sprintf(format, args...)) }
	p, them := position(view), opponent(view)
	move, after := play(p, best[0])
	if !after.Over() && after.Reach(after.Mine) == 0 {
		say("leaves %s with no move", them)
	}
	switch caught := catch(p, move.To()); {
	case caught >= bigCatch && caught == biggestCatch(p):
		say("converts %s, the most on offer", pieces(caught))
	case caught > 0:
		say("converts %s", pieces(caught))
	}
	if hole := catch(swapped(p), move.To()); hole >= bigCatch {
		say("fills the hole where %s could convert %d", them, hole)
	}
	if len(rival) > 0 {
		merits = append(merits, contrasts(p, them, best[0], rival[0])...)
	}
	if gained := sheltered(after, after.Theirs) - sheltered(p, p.Mine); gained > 0 {
		say("shelters %s, with no empty cell to attack from", prose.Count(gained, "more piece"))
	}
	if !move.Jumps() {
		say("adds a piece")
	}
	// A small reply is worth a word even when the rival allows no more.
	if safety := exposure(after, them); biggestCatch(after) < bigCatch && !slices.Contains(merits, safety) {
		merits = append(merits, safety)
	}
	return merits
}

// exposure says how much the reply to a move can convert.
func exposure(after ataxx.Position, them string) string {
	if most := biggestCatch(after); most > 0 {
		return fmt.Sprintf("leaves %s at most %s to convert", them, pieces(most))
	}
	return fmt.Sprintf("leaves %s nothing to convert", them)
}

// contrasts say how a move leaves the opponent less than its rival does.
func contrasts(p ataxx.Position, them, name, rivalName string) []string {
	move, after := play(p, name)
	rival, otherwise := play(p, rivalName)
	switch {
	case !move.Jumps() && rival.Jumps() && catch(otherwise, rival.From()) >= bigCatch:
		return []string{"leaves no hole to jump into"}
	case biggestCatch(after) < biggestCatch(otherwise):
		return []string{exposure(after, them)}
	default:
		return nil
	}
}

func (c commentator) Flaw(view game.View, line []string) string {
	if len(line) < 2 {
		return ""
	}
	move, after := play(position(view), line[0])
	reply, _ := play(after, line[1])
	switch caught := catch(after, reply.To()); {
	case reply == ataxx.Pass || caught < bigCatch:
		return ""
	case move.Jumps() && reply.To() == move.From():
		return fmt.Sprintf("opens a hole on %s, where %s converts %s", reply.To(), opponent(view), pieces(caught))
	default:
		return fmt.Sprintf("lets %s convert %s with a %s", opponent(view), pieces(caught), c.Name(line[1]))
	}
}

func (commentator) Knockout(end game.View) bool {
	p := position(end)
	return p.Mine == 0 || p.Theirs == 0
}
