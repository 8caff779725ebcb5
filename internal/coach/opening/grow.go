package opening

import (
	"context"
	"errors"
	"math"

	"parlor/internal/coach"
	"parlor/internal/game"
)

const (
	// breadth is how many moves are kept for a position, not counting mirror images.
	breadth = 6
	// plyWorth is the chances that a line can give up for the price of one more move.
	plyWorth = 0.02
)

// Grow searches one more position for so many nodes, and returns its entry. The
// same book, engine and nodes always give the same entry.
func (b *Book) Grow(ctx context.Context, engine game.Engine, nodes int64) (Entry, error) {
	state, err := b.next()
	if err != nil {
		return Entry{}, err
	}
	view := state.View(state.Turn())
	choices := choicesAmong(b.spec.Board(view), view.Moves)
	view.Moves = nil
	for _, c := range choices {
		view.Moves = append(view.Moves, c.moves[0])
	}
	// Only at a finished depth can the lines be compared.
	var lines []game.Line
	engine.Forget()
	engine.Analyse(ctx, view, game.Limits{Nodes: nodes}, breadth, func(sofar game.Analysis) { lines = sofar.Lines })
	if ctx.Err() != nil {
		return Entry{}, ctx.Err()
	}
	entry := Entry{Position: view.Position}
	for _, line := range lines {
		entry.Moves, entry.Chances = append(entry.Moves, line.Moves[0]), append(entry.Chances, coach.Round(line.Chances))
	}
	err = b.add(entry)
	b.backUp()
	return entry, err
}

// next is the position just outside the book that is cheapest to reach, where a
// move costs one, and more the worse it is than the best. So the book goes deep
// along good lines, and a little way along poor ones.
func (b *Book) next() (game.State, error) {
	if len(b.order) == 0 {
		return b.spec.Rules.Start(game.Setup{})
	}
	var from *page
	var move string
	least, costs := math.Inf(1), map[*page]float64{}
	var visit func(*page, float64)
	visit = func(p *page, cost float64) {
		if known, seen := costs[p]; seen && known <= cost {
			return
		}
		costs[p] = cost
		best := p.best()
		for _, br := range p.branches {
			onward, decided := cost+1+(best-br.chances)/plyWorth, br.searched == 0 || br.searched == 1
			switch next := b.pages[br.to]; {
			case decided || onward >= least:
			case next != nil:
				visit(next, onward)
			default:
				from, move, least = p, br.move, onward
			}
		}
	}
	if visit(b.order[0], 0); from == nil {
		return nil, errors.New("every line of the book is decided")
	}
	state, err := b.spec.Rules.Start(game.Setup{Position: from.position})
	if err == nil {
		state, _, err = state.Play(move)
	}
	return state, err
}
