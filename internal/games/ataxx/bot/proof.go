package bot

import (
	"cmp"
	"slices"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/engine/yield"
	"parlor/internal/game"
	"parlor/internal/games/ataxx"
)

const (
	// proofNodes bounds the work to a few hundredths of a second.
	proofNodes = 30_000
	// proofEmpties is the most empty cells at which a proof is likely enough to look for.
	proofEmpties = 5
	// proofWidth is how many of the winner's moves are tried in each position.
	proofWidth = 3
	proofDepth = 12
	// unlikely is a score against the winner that is not worth the nodes.
	unlikely = 2 * nn.ScoreUnit
)

// Prove is Ataxx's game.Game.Prove. It looks only if few cells are empty or one
// side is shut in.
func Prove(view game.View) *game.Proof {
	now := view.Board.(ataxx.Board).Position()
	shutIn := now.Reach(now.Mine) == 0 || now.Reach(now.Theirs) == 0
	if now.Over() || now.Empty.Count() > proofEmpties && !shutIn {
		return nil
	}
	pos := newPosition(Neural.Rated())
	pos.start(now)
	proof := (&prover{pos: pos, known: map[claim]finding{}}).prove(view.Turn)
	if proof == nil {
		return nil
	}
	return cmp.Or((&prover{pos: pos, known: map[claim]finding{}, plain: true}).prove(view.Turn), proof)
}

func (p *prover) prove(turn game.Seat) *game.Proof {
	for depth := 0; depth <= proofDepth && p.nodes < proofNodes; depth++ {
		for _, winner := range game.BothSeats() {
			if moverWins := winner == turn; p.proves(moverWins, depth) {
				return &game.Proof{Winner: winner, Plain: p.plain, Moves: p.playOut(moverWins)}
			}
		}
	}
	return nil
}

// prover shows that one side wins against every defence. The model only
// chooses what to try, and whole positions are remembered, not
// hashes, so a proof is exact.
type prover struct {
	pos   *position
	known map[claim]finding
	nodes int
	// plain allows the winner only the move that gains the most at once.
	plain bool
	// stack has the candidates of each position on the way to the present one.
	stack []search.Candidate
}

// claim is that the side to move wins, or that it loses.
type claim struct {
	ataxx.Position
	moverWins bool
}

type finding struct {
	// move is set once the claim is proved: the winning move, or the likeliest defence.
	move search.Move
	// tried is the deepest search that failed to prove it.
	tried int
}

// proves reports whether the claim holds within so many of the winner's moves,
// besides those that fill the board while the loser is shut in.
func (p *prover) proves(moverWins bool, depth int) bool {
	now := p.pos.now
	if now.Over() {
		return now.Margin() != 0 && (now.Margin() > 0) == moverWins
	}
	c := claim{now, moverWins}
	known, seen := p.known[c]
	if p.nodes++; known.move != 0 || seen && known.tried >= depth || p.nodes > proofNodes {
		return known.move != 0
	}
	yield.IfDue()
	found := finding{tried: depth}
	if moverWins {
		found.move = p.winningMove(depth)
	} else {
		found.move = p.vainDefence(depth)
	}
	p.known[c] = found
	return found.move != 0
}

func (p *prover) provesAfter(move search.Move, moverWins bool, depth int) bool {
	p.pos.Play(move)
	defer p.pos.Undo()
	return p.proves(moverWins, depth)
}

func (p *prover) winningMove(depth int) search.Move {
	if fill := search.Move(filling(&p.pos.now)); fill != 0 && p.provesAfter(fill, false, depth) {
		return fill
	}
	if depth == 0 || p.unpromising() {
		return 0
	}
	moves := p.push()
	defer p.pop(moves)
	tried := moves[:min(len(moves), proofWidth)]
	if p.plain {
		tried = []search.Candidate{p.greediest(moves)}
	}
	for _, c := range tried {
		if p.provesAfter(c.Move(), false, depth-1) {
			return c.Move()
		}
	}
	return 0
}

// greediest is the move that leaves the best lead. A tie goes by the move's
// number, so that the model has no say in it.
func (p *prover) greediest(moves []search.Candidate) search.Candidate {
	lead := func(c search.Candidate) int {
		after := p.pos.now
		after.Play(ataxx.Move(c.Move()))
		return -after.Lead()
	}
	return slices.MaxFunc(moves, func(a, b search.Candidate) int {
		return cmp.Or(cmp.Compare(lead(a), lead(b)), cmp.Compare(a.Move(), b.Move()))
	})
}

// vainDefence is the likeliest move, if all of them lose.
func (p *prover) vainDefence(depth int) search.Move {
	moves := p.push()
	defer p.pop(moves)
	for _, c := range moves {
		if !p.provesAfter(c.Move(), true, depth) {
			return 0
		}
	}
	return moves[0].Move()
}

// push lists the present position's moves, the likeliest first.
func (p *prover) push() []search.Candidate {
	first := len(p.stack)
	p.stack = p.pos.AppendCandidates(p.stack)
	moves := p.stack[first:]
	slices.Sort(moves)
	slices.Reverse(moves)
	return moves
}

func (p *prover) pop(moves []search.Candidate) { p.stack = p.stack[:len(p.stack)-len(moves)] }

// playOut follows a proved claim to the end of the game.
func (p *prover) playOut(moverWins bool) (moves []string) {
	for now := p.pos.now; !now.Over(); moverWins = !moverWins {
		move := ataxx.Move(p.known[claim{now, moverWins}].move)
		moves = append(moves, move.String())
		now.Play(move)
	}
	return moves
}

// filling is a move that takes more room and leaves a shut-in opponent shut in,
// or none.
func filling(p *ataxx.Position) ataxx.Move {
	if p.Reach(p.Theirs) != 0 {
		return 0
	}
	if clones := p.Mine.Grown() & p.Empty; clones != 0 {
		return ataxx.Clone(clones.First())
	}
	for free := p.Mine &^ p.Theirs.Grown().Grown(); free != 0; free = free.Rest() {
		if landings := free.First().Far() & p.Empty; landings != 0 {
			return ataxx.Jump(free.First(), landings.First())
		}
	}
	return 0
}

func (p *prover) unpromising() bool {
	score, _ := p.pos.Evaluate()
	return score < -unlikely
}
