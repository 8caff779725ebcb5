// Package tutor is the coach's knowledge of Boop: its words and its puzzles.
package tutor

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/boop"
	"parlor/internal/games/boop/bot"
	"parlor/internal/prose"
)

// Tutor teaches Boop.
var Tutor = coach.Analyst{Rules: boop.Rules{}, NewEngine: bot.Search.Engine, Commentator: commentator{}}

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

// raising is a move by which the mover gains a cat at once, if there is one.
func raising(p boop.Position) (boop.Move, bool) {
	for _, move := range p.AppendMoves(nil) {
		if raised(p, move) > 0 {
			return move, true
		}
	}
	return 0, false
}

func canRaise(p boop.Position) bool {
	_, ok := raising(p)
	return ok
}

// felled counts the opponent's pieces that a move boops off the bed.
func felled(p boop.Position, move boop.Move) int { return p.Theirs.Count() - p.Play(move).Mine.Count() }

func (commentator) Name(move string) string {
	placement, taken, _ := strings.Cut(move, ":")
	name := strings.NewReplacer("K@", "kitten on ", "C@", "cat on ").Replace(placement)
	switch len(taken) {
	case 0:
		return name
	case len("c3"):
		return fmt.Sprintf("%s (taking back %s)", name, taken)
	default:
		return fmt.Sprintf("%s (taking the row from %s to %s)", name, taken[:2], taken[len(taken)-2:])
	}
}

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
		say("raises %s", prose.Count(cats, "cat"))
	}
	if threat := win(after.Pass()); threat != "" {
		say("threatens %s", threat)
	}
	if !canRaise(after) {
		if canRaise(p.Pass()) {
			say("stops %s raising a cat next turn", them)
		} else if len(rival) > 0 {
			if _, otherwise := play(p, rival[0]); canRaise(otherwise) {
				say("gives %s no chance to raise a cat", them)
			}
		}
	}
	if fallen := felled(p, move); fallen > 0 {
		say("boops %d of %s's pieces off the bed", fallen, them)
	}
	if next, ok := raising(after.Pass()); ok && !move.Removes() {
		say("threatens to raise %s by playing on %s", prose.Count(raised(after.Pass(), next), "cat"), next.Square())
	}
	return append(merits, placing(p, move, them)...)
}

// placing says what is good about a quiet move's square.
func placing(p boop.Position, move boop.Move, them string) (merits []string) {
	after, at := p.Play(move), move.Square()
	if !after.Theirs.Has(at) {
		return nil
	}
	const centre boop.Bitboard = 0x0000001818000000
	if centre.Has(at) {
		merits = append(merits, "takes a centre square")
	}
	if (after.Mine & centre).Count() < (p.Theirs & centre).Count() {
		merits = append(merits, "boops a "+them+" piece out of the centre")
	}
	if !slices.ContainsFunc(after.AppendMoves(nil), func(reply boop.Move) bool { return felled(after, reply) > 0 }) {
		merits = append(merits, "leaves "+them+" nothing to boop off the bed")
	}
	return merits
}

func (c commentator) Flaw(view game.View, line []string) string {
	if len(line) < 2 {
		return ""
	}
	_, after := play(position(view), line[0])
	reply, then := play(after, line[1])
	us, them, name := boop.Rules{}.Info().Seats[view.Turn], opponent(view), c.Name(line[1])
	switch {
	case raised(after, reply) > 0:
		return fmt.Sprintf("lets %s raise %s with a %s", them, prose.Count(raised(after, reply), "cat"), name)
	case win(then.Pass()) != "":
		return fmt.Sprintf("lets %s threaten %s with a %s", them, win(then.Pass()), name)
	case felled(after, reply) > 0:
		return fmt.Sprintf("lets %s boop %d of %s's pieces off the bed with a %s", them, felled(after, reply), us, name)
	default:
		return ""
	}
}

func (commentator) Knockout(game.View) bool { return true }
