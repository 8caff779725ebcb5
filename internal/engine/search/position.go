// Package search finds good moves in games of two players with no secrets. One
// alpha-beta search serves as the engine and as every level and rating; the plainer
// opponents, greedy and mcts, are here too.
package search

import "parlor/internal/game"

// Position is a game in the form that search uses: one in which moves can be
// played and taken back. Once it has grown to the depth of a search it does not
// allocate. Every score is for the side to move.
type Position interface {
	// Load starts again from a view of the game.
	Load(view game.View)
	Play(Move)
	// Undo takes back the last move played since Load.
	Undo()
	// Key is a hash of all that the position's worth depends on.
	Key() uint64
	// Verdict says how the game stands. It may call a repeated position drawn
	// before the rules do, but never the position that was loaded.
	Verdict() Verdict
	// AppendMoves adds the legal moves of an open position to a list.
	AppendMoves([]Move) []Move
	// AppendCandidates adds the same moves, each with its prior.
	AppendCandidates([]Candidate) []Candidate
	// Evaluate guesses an open position's score, within MaxEvaluation. Its doubt is the
	// logarithm, in 32nds, of how much more volatile than usual the position is.
	Evaluate() (score, doubt int)
	// Volatility is how far a short search usually moves the score at this stage of
	// the game, which may differ tenfold between the opening and the end.
	Volatility() int
	// Material is the score that a beginner would give, by counting pieces.
	Material() int
	// Salience is how readily a person notices a legal move.
	Salience(Move) Salience
	// Chances are the points that a score is worth, from 0 to 1.
	Chances(score int) float64
	// Spell is a move in the game's notation.
	Spell(Move) string
}

// Move is a game's own code for a move, never 0. Its lowest six bits are the
// cell where it ends, and its lowest twelve tell it from most other moves.
type Move uint16

// MaxMoves is more than any position has.
const MaxMoves = 512

func (m Move) cell() uint64 { return uint64(m & 63) }

// Candidate is a move with its prior: the logarithm of its odds of being the
// best, in 64ths. Candidates compare by prior.
type Candidate int32

// NewCandidate pairs a move with a prior of up to MaxPrior either way.
func NewCandidate(m Move, prior int) Candidate { return Candidate(prior)<<16 | Candidate(m) }

// MaxPrior is the prior of a move that wins at once.
const MaxPrior = 10_000

// Move is the candidate's move.
func (c Candidate) Move() Move { return Move(c) }

// Prior is the candidate's prior.
func (c Candidate) Prior() int { return int(c >> 16) }

// Verdict is how a game stands for the side to move.
type Verdict int8

// A finished game's verdict is the sign of its score.
const (
	Lost Verdict = iota - 1
	Drawn
	Won
	Open
)

// Points are what a finished game is worth: 0, 0.5 or 1.
func (v Verdict) Points() float64 { return float64(v+1) / 2 }

const (
	// PieceScore is what a piece adds to the material.
	PieceScore = 32
	// MaxEvaluation bounds the score of a position that is not known to be won.
	MaxEvaluation = 20_000
	// win is the score of a won game, less one for each ply that it takes.
	win      = 30_000
	infinity = win + 1
	maxPly   = 120
	maxDepth = 100
)

func decisive(score int) bool { return max(score, -score) > MaxEvaluation }

// winIn is the plies to the win that a score promises, negative for a loss.
func winIn(score int) int {
	switch {
	case !decisive(score):
		return 0
	case score > 0:
		return win - score
	default:
		return -win - score
	}
}

// Mix scrambles a number, so that every bit of it bears on every bit of a key.
func Mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}
