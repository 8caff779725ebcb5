package coach

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// A review's nodes are spent on each position, and again after each better move.
const (
	UsualNodes = 15_000
	MostNodes  = 100_000_000
)

func (a Analyst) reviewNodes() int64 { return cmp.Or(a.ReviewNodes, UsualNodes) }

// opinion is what a search made of a state, for the seat to move.
type opinion struct {
	state game.State
	view  game.View
	// byDepth has the best line at each depth that was finished, from 1.
	byDepth []game.Line
	// line is the last word. In a finished game it has no moves.
	line game.Line
	// proved is set if that is certain, so that its chances are 0 or 1.
	proved bool
	// win is a move that wins at once, if there is one, and end is its result.
	win string
	end game.State
}

// consider starts afresh each time, so that an opinion depends on its state alone.
func (a Analyst) consider(ctx context.Context, state game.State) opinion {
	seat := state.Turn()
	o := opinion{state: state, view: state.View(seat)}
	if o.view.Outcome != nil {
		o.line.Chances = o.view.Outcome.Points(seat)
		return o
	}
	const nodesPerMB, mostMB = 100_000, 64
	engine := a.NewEngine(game.EngineOptions{HashMB: int(min(1+a.reviewNodes()/nodesPerMB, mostMB))})
	o.line = engine.Analyse(ctx, o.view, game.Limits{Nodes: a.reviewNodes()}, 1, func(sofar game.Analysis) {
		o.byDepth = append(o.byDepth, sofar.Lines[0])
	}).Lines[0]
	// A search always finishes its first depth, which tries every move. One that
	// it left unfinished may have found a loss, and not yet the way out.
	if o.line.WinIn < 0 {
		o.line = o.byDepth[len(o.byDepth)-1]
	}
	o.line, o.proved = a.Prove.settle(o.view, o.line)
	if o.line.WinIn == 1 {
		o.win = o.line.Moves[0]
		o.end, _, _ = state.Play(o.win)
	}
	return o
}

// chances are First's. Only a proven result is 0 or 1.
func (o opinion) chances() float64 { return FirstChances(o.state.Turn(), o.line.Chances) }

// behind is the line of the move that led here, for the seat that made it, as
// it looked at a depth. A forced result holds at any depth.
func (o opinion) behind(move string, depth int) game.Line {
	reply := o.line
	if !o.proved && depth > 0 && depth <= len(o.byDepth) {
		reply = candid(o.byDepth[depth-1])
	}
	line := game.Line{Moves: append([]string{move}, reply.Moves...), Chances: 1 - reply.Chances}
	switch {
	case reply.WinIn > 0 || o.view.Outcome != nil && reply.Chances == 1:
		line.WinIn, line.Chances = -reply.WinIn-1, 0
	case reply.WinIn < 0 || o.view.Outcome != nil && reply.Chances == 0:
		line.WinIn, line.Chances = -reply.WinIn+1, 1
	}
	return line
}

// Review judges each move beside the best.
func (a Analyst) Review(ctx context.Context, start game.State, moves []string, progress func(done, total int)) (Review, error) {
	before := a.consider(ctx, start)
	review := Review{Moves: make([]Judgement, len(moves)), Chances: new(before.chances()), Nodes: a.reviewNodes()}
	for i, move := range moves {
		var err error
		if review.Moves[i], before, err = a.judge(ctx, before, move); err != nil {
			return Review{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		review.Moves[i].Ply = i + 1
		progress(i+1, len(moves))
	}
	review.Accuracy = &[2]float64{accuracy(review.Moves, game.First), accuracy(review.Moves, game.Second)}
	review.Summary = a.summarise(review)
	return review, ctx.Err()
}

// judge also returns its opinion of the state after the move.
func (a Analyst) judge(ctx context.Context, before opinion, move string) (Judgement, opinion, error) {
	next, step, err := before.state.Play(move)
	if err != nil {
		return Judgement{}, opinion{}, err
	}
	seat, after := before.view.Turn, a.consider(ctx, next)
	j := Judgement{
		Seat: seat, Move: step.Move, Name: a.Commentator.Name(step.Move), Best: step.Move, BestEvents: step.Told[seat].Events, Verdict: Best,
		Forced: len(before.view.Moves) == 1, Position: before.view.Position,
		Chances: after.chances(),
	}
	if after.proved {
		j.Proved = provedBy(a.Rules.Info(), next.Turn(), after.line)
	}
	if choice := before.line.Moves[0]; choice != step.Move {
		err = a.compare(ctx, &j, before, after, choice)
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return j, after, err
}

// compare weighs the move played against the engine's choice. Both are judged
// from the position that follows and at one depth, since scores sway with depth.
func (a Analyst) compare(ctx context.Context, j *Judgement, before, after opinion, choice string) error {
	next, step, err := before.state.Play(choice)
	if err != nil {
		return err
	}
	instead := a.consider(ctx, next)
	depth := min(len(after.byDepth), len(instead.byDepth))
	best, played := instead.behind(choice, depth), after.behind(j.Move, depth)
	loss := Round(best.Chances - played.Chances)

	hope := Round(min(before.line.Chances, best.Chances))
	missesWin := before.win != "" && played.WinIn != 1
	allowsWin := after.win != "" && a.Commentator.Knockout(after.end.View(game.Referee))
	switch {
	case before.line.Chances == 0 || best.Chances == 0:
		// A game that is lost by force has nothing left to give away.
		loss = 0
	case hope < inaccuracyLoss:
		// One that is all but lost has too little for a slip, though to end it is not the best.
		if loss = min(loss, hope); allowsWin {
			loss = max(loss, slim)
		}
	case missesWin || allowsWin:
		loss = max(loss, blunderLoss)
	}
	if loss > 0 {
		j.Best, j.BestEvents = choice, step.Told[j.Seat].Events
		j.Loss, j.Verdict = loss, VerdictOn(loss)
		j.Reason = a.correction(before.view, best, played, j.Verdict)
	}
	return nil
}

// correction says what the move played gives away, and what the best does that it does not.
func (a Analyst) correction(view game.View, best, played game.Line, verdict Verdict) string {
	name := a.Commentator.Name(best.Moves[0])
	if verdict.Sound() && played.WinIn < 0 {
		return "The game was all but lost already, though a " + name + " would have held out longer."
	}
	if verdict.Sound() {
		return "A " + name + " was a shade better."
	}
	shared := a.Commentator.Merits(view, played.Moves, nil)
	merits := slices.DeleteFunc(a.Commentator.Merits(view, best.Moves, played.Moves), func(merit string) bool {
		return slices.Contains(shared, merit)
	})
	if best.WinIn > 0 {
		merits = slices.Insert(merits, 0, "forces a win in "+prose.Count(turns(best.WinIn), "move"))
	} else if best.Chances == 1 {
		merits = slices.Insert(merits, 0, "forces a win")
	}
	better := fmt.Sprintf("Better was a %s, which %s.", name, a.praise(view, best, merits))
	if best.WinIn == 1 && played.WinIn >= 0 {
		return "It misses a win. " + better
	}
	if flaw := a.flaw(view, played); flaw != "" {
		return "It " + flaw + ". " + better
	}
	return better
}

// flaw says what the move played gives away, in words that follow "it", or is "".
func (a Analyst) flaw(view game.View, played game.Line) string {
	other := a.Rules.Info().Seats[view.Turn.Other()]
	switch {
	case played.WinIn == -1:
		return "ends the game with " + other + " the winner"
	case played.WinIn == -2:
		return fmt.Sprintf("lets %s win at once with a %s", other, a.Commentator.Name(played.Moves[1]))
	case played.WinIn < 0:
		return fmt.Sprintf("lets %s force a win in %s, starting with a %s",
			other, prose.Count(turns(played.WinIn+1), "move"), a.Commentator.Name(played.Moves[1]))
	default:
		return a.Commentator.Flaw(view, played.Moves)
	}
}

// accuracy is the mean mark of a seat's unforced moves. The best move earns
// 100, and each blunder's worth of loss halves that.
func accuracy(moves []Judgement, seat game.Seat) float64 {
	var marks, count float64
	for _, j := range moves {
		if j.Seat == seat && !j.Forced {
			marks += math.Exp2(-j.Loss / blunderLoss)
			count++
		}
	}
	if count == 0 {
		return 100
	}
	return math.Round(1000*marks/count) / 10
}

func (a Analyst) summarise(review Review) string {
	var sentences []string
	for _, seat := range game.BothSeats() {
		if !slices.ContainsFunc(review.Moves, func(j Judgement) bool { return j.Seat == seat && !j.Forced }) {
			sentences = append(sentences, a.Rules.Info().Seats[seat]+" had no move to choose.")
			continue
		}
		count := func(verdict Verdict) string {
			return prose.Count(len(slices.DeleteFunc(slices.Clone(review.Moves), func(j Judgement) bool {
				return j.Seat != seat || j.Verdict != verdict
			})), string(verdict))
		}
		sentences = append(sentences, fmt.Sprintf("%s: %.1f%% accuracy, with %s, %s and %s.",
			a.Rules.Info().Seats[seat], review.Accuracy[seat], count(Inaccuracy), count(Mistake), count(Blunder)))
	}
	return strings.Join(sentences, "\n")
}
