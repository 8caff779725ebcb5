// Package tutor is the coach's knowledge of Boop: its words and its puzzles.
package tutor

import (
	"fmt"
	"slices"

	"parlor/internal/boop"
	"parlor/internal/boop/bot"
	"parlor/internal/coach"
	"parlor/internal/game"
)

// Tutor teaches Boop.
var Tutor = coach.Analyst{Rules: boop.Rules{}, NewEngine: bot.Brain.Engine, Commentator: commentator{}}

type commentator struct{}

func position(view game.View) boop.Position { return view.Board.(boop.Board).Position() }

func opponent(view game.View) string { return boop.Rules{}.Info().Seats[view.Turn.Other()] }

// play finds a legal move by its name, and the position after it.
func play(p boop.Position, name string) (boop.Move, boop.Position) {
	move, _ := p.ParseMove(name)
	return move, p.Play(move)
}

// win says in words how the mover can win at once, or is "".
func win(p boop.Position) string {
	moves := p.AppendMoves(nil)
	found := slices.IndexFunc(moves, boop.Move.Wins)
	if found < 0 {
		return ""
	}
	after := p.Play(moves[found])
	cats := after.Theirs & after.Cats
	for _, step := range boop.RowSteps {
		centres := cats & (cats << step) & (cats >> step)
		switch middle := centres.First(); {
		case centres == 0:
		case step == 1:
			return fmt.Sprintf("three cats on rank %d", middle.Rank()+1)
		case step == boop.Stride:
			return fmt.Sprintf("three cats on the %c file", 'a'+middle.File())
		default:
			return "three cats on the diagonal through " + middle.String()
		}
	}
	return "all eight cats on the bed"
}

func catsOwned(p boop.Position, seat game.Seat) int {
	return (p.Pieces(seat) & p.Cats).Count() + p.Hand(seat).Cats
}

// raised counts the kittens that a move turns into cats.
func raised(p boop.Position, move boop.Move) int {
	return catsOwned(p.Play(move), p.Turn()) - catsOwned(p, p.Turn())
}

// canRaise reports whether the mover can gain a cat at once.
func canRaise(p boop.Position) bool {
	return slices.ContainsFunc(p.AppendMoves(nil), func(move boop.Move) bool { return raised(p, move) > 0 })
}

// felled counts the opponent's pieces that a move boops off the bed.
func felled(p boop.Position, move boop.Move) int { return p.Theirs.Count() - p.Play(move).Mine.Count() }

func (commentator) Look(view game.View, name string) coach.Look {
	p := position(view)
	move, after := play(p, name)
	look := coach.Area(boop.Size, move.Square().String())
	switch {
	case move.Wins():
		look.Text = "You can win now. " + look.Text
	case win(p.Pass()) != "":
		look.Text = opponent(view) + " threatens to win. " + look.Text
	case raised(p, move) > 0:
		look.Text = "You can raise a cat now. " + look.Text
	case canRaise(p.Pass()) && !canRaise(after):
		look.Text = opponent(view) + " threatens to raise a cat. " + look.Text
	}
	return look
}

func (commentator) Merits(view game.View, best, rival []string) (merits []string) {
	say := func(format string, args ...any) { merits = append(merits, fmt.Sprintf(format, args...)) }
	p, them := position(view), opponent(view)
	move, after := play(p, best[0])
	if threat := win(p.Pass()); threat != "" && win(after) == "" {
		say("blocks %s", threat)
	}
	if cats := raised(p, move); cats > 0 {
		say("raises %s", coach.Count(cats, "cat"))
	}
	if threat := win(after.Pass()); threat != "" {
		say("threatens %s", threat)
	}
	if !canRaise(after) {
		if canRaise(p.Pass()) {
			say("stops %s raising a cat next turn", them)
		} else if len(rival) > 0 {
			if _, otherwise := play(p, rival[0]); canRaise(otherwise) {
				say("gives %s no chance to raise a cat, unlike %s", them, rival[0])
			}
		}
	}
	if fallen := felled(p, move); fallen > 0 {
		say("boops %d of %s's pieces off the bed", fallen, them)
	}
	if !move.Removes() && canRaise(after.Pass()) {
		say("threatens to raise a cat")
	}
	return append(merits, placing(p, move)...)
}

// placing says what is good about a quiet move's square.
func placing(p boop.Position, move boop.Move) (merits []string) {
	after, at := p.Play(move), move.Square()
	if !after.Theirs.Has(at) {
		return nil
	}
	const centre boop.Bitboard = 0x0000001818000000
	if centre.Has(at) {
		merits = append(merits, "takes a centre square, far from the edge")
	}
	if (after.Mine & centre).Count() < (p.Theirs & centre).Count() {
		merits = append(merits, "boops an opposing piece out of the centre")
	}
	if !slices.ContainsFunc(after.AppendMoves(nil), func(reply boop.Move) bool { return felled(after, reply) > 0 }) {
		merits = append(merits, "leaves no piece of yours that the reply can boop off the bed")
	}
	return merits
}

func (commentator) Flaw(view game.View, line []string) string {
	if len(line) < 2 {
		return ""
	}
	_, after := play(position(view), line[0])
	reply, then := play(after, line[1])
	switch them := opponent(view); {
	case raised(after, reply) > 0:
		return fmt.Sprintf("lets %s raise %s with %s", them, coach.Count(raised(after, reply), "cat"), reply)
	case win(then.Pass()) != "":
		return fmt.Sprintf("lets %s threaten %s with %s", them, win(then.Pass()), reply)
	case felled(after, reply) > 0:
		return fmt.Sprintf("lets %s boop %d of your pieces off the bed with %s", them, felled(after, reply), reply)
	default:
		return ""
	}
}

func (commentator) Knockout(game.View) bool { return true }
