package puzzle

import (
	"slices"

	"parlor/internal/engine/yield"
	"parlor/internal/game"
)

// Position is a game as the prover plays it: by the rules alone, with no
// evaluation, no hash table and no move left out.
type Position[P any] interface {
	// AppendNext adds the position after each legal move.
	AppendNext([]P) []P
	// Result is above 0 if the game is over and the side to move has won, and
	// below 0 if it has lost.
	Result() (result int, over bool)
	// Pieces counts those of the side to move, and then the other's.
	Pieces() (mine, theirs int)
}

// won is the least score of a win. Each ply to spare adds one, and a loss is
// the negative. Any other position scores the solver's pieces, or 0.
const (
	won      = 1000
	infinity = 2 * won
)

// question asks for the solver's score, so many plies on. An answer outside the
// window from low to high is only a bound.
type question struct {
	solver    game.Seat
	counts    bool
	plies     int
	low, high int
}

// Prover answers questions about a position by plain minimax, with only the
// cut-offs that cannot change the answer.
type Prover func(game.View, question) int

// NewProver makes a Prover from the function that reads a game's views.
func NewProver[P Position[P]](read func(game.View) P) Prover {
	return func(view game.View, q question) int {
		m := minimax[P]{counts: q.counts, next: make([][]P, q.plies+1)}
		if view.Turn == q.solver {
			return m.score(read(view), true, q.plies, q.low, q.high)
		}
		return -m.score(read(view), false, q.plies, -q.high, -q.low)
	}
}

type minimax[P Position[P]] struct {
	counts bool
	// next is room for each ply's positions.
	next [][]P
}

// score is for the side to move, who may be the solver.
func (m *minimax[P]) score(p P, solver bool, plies, low, high int) int {
	result, over := p.Result()
	switch {
	case result > 0:
		return won + plies
	case result < 0:
		return -won - plies
	case plies > 0 && !over:
	case !m.counts:
		return 0
	case solver:
		mine, _ := p.Pieces()
		return mine
	default:
		_, theirs := p.Pieces()
		return -theirs
	}
	if plies > 2 {
		yield.IfDue()
	}
	best := -infinity
	m.next[plies] = p.AppendNext(m.next[plies][:0])
	for _, next := range m.next[plies] {
		if best = max(best, -m.score(next, !solver, plies-1, -high, -max(low, best))); best >= high {
			break
		}
	}
	return best
}

// proof is a puzzle under way.
type proof struct {
	prover Prover
	goal   Goal
	solver game.Seat
	state  game.State
	// plies are those left before the goal is due.
	plies int
}

func (b Book) prove(state game.State, goal Goal) proof {
	return proof{prover: b.Prover, goal: goal, solver: state.Turn(), state: state, plies: goal.plies()}
}

// after plays a legal move.
func (p proof) after(move string) proof {
	p.state, _, _ = p.state.Play(move)
	p.plies--
	return p
}

func (p proof) ask(low, high int) int {
	return p.prover(p.state.View(game.Spectator), question{p.solver, p.goal.Kind == Gain, p.plies, low, high})
}

func (p proof) score() int { return p.ask(-infinity, infinity) }

// holds reports whether the solver can still meet the goal.
func (p proof) holds() bool {
	target := p.goal.target()
	return p.ask(target-1, target) >= target
}

// finished reports whether there is nothing left to play for.
func (p proof) finished() bool { return p.plies == 0 || p.state.Outcome() != nil }

// solutions lists the solver's moves that meet the goal, up to a number of them.
func (p proof) solutions(most int) (found []string) {
	for _, move := range p.state.Moves() {
		if len(found) < most && p.after(move).holds() {
			found = append(found, move)
		}
	}
	return found
}

// defence is the opponent's best move. Among equals before the solver's last
// move, it is the one that leaves the fewest ways to succeed.
func (p proof) defence() string {
	var best []string
	lowest := infinity
	for _, move := range p.state.Moves() {
		switch score := p.after(move).ask(-infinity, lowest+1); {
		case score < lowest:
			best, lowest = []string{move}, score
		case score == lowest:
			best = append(best, move)
		}
	}
	if p.plies != 2 || lowest < p.goal.target() {
		return best[0]
	}
	ways := make([]int, len(best))
	for i, move := range best {
		ways[i] = len(p.after(move).solutions(infinity))
	}
	return best[slices.Index(ways, slices.Min(ways))]
}

// line plays out a first move against the best defence.
func (p proof) line(first string) []string {
	moves := []string{first}
	for p = p.after(first); !p.finished() && p.goal.Kind != Defend; p = p.after(moves[len(moves)-1]) {
		if p.state.Turn() == p.solver {
			moves = append(moves, p.solutions(1)[0])
		} else {
			moves = append(moves, p.defence())
		}
	}
	return moves
}
