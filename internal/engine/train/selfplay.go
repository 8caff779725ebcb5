package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/game"
)

const (
	maxOpeningPlies = 12
	// blunderOdds is one in how many moves is drawn at random, so that the network
	// also meets the positions that only a search passes through.
	blunderOdds = 80
	// Most games stop once both sides have seen a score this high for a few plies.
	hopeless      = 5 * nn.ScoreUnit
	hopelessPlies = 4
	// lambda is how much of a position's worth comes from later in its game
	// rather than from its own search: the lambda of temporal difference learning.
	lambda = 0.88
)

// player plays both sides of games.
type player struct {
	pos neural.Position
	// seen is pos as the search sees it.
	seen    search.Position
	engine  *search.Engine
	rng     *rand.Rand
	nodes   int64
	tunings [2]search.Tuning
	turns   []turn
}

// turn is one searched move of a game.
type turn struct {
	Sample
	typical, blundered bool
}

func newPlayer(spec neural.Spec, model *nn.Model, nodes int64, rng *rand.Rand) *player {
	pos := spec.NewPosition(nn.NewNetwork(model))
	searched := search.Spec{NewPosition: func() search.Position { return pos }}
	return &player{
		pos: pos, seen: pos, engine: searched.NewEngine(game.EngineOptions{HashMB: 1}),
		rng: rng, nodes: nodes, tunings: [2]search.Tuning{spec.Tuning, spec.Tuning},
	}
}

// start starts a game with a few moves drawn at random, mostly plausible ones.
func (p *player) start() {
	for {
		p.pos.StartAtRandom(p.rng)
		looseness := 1 + 3*p.rng.Float64()*p.rng.Float64()
		for plies := 2 + p.rng.IntN(maxOpeningPlies); plies > 0 && p.pos.Verdict() == search.Open; plies-- {
			p.pos.Play(p.drawMove(looseness))
		}
		if p.pos.Verdict() == search.Open {
			return
		}
	}
}

// drawMove favours promising moves, the less so the looser it is.
func (p *player) drawMove(looseness float64) search.Move {
	var best search.Move
	highest := math.Inf(-1)
	for _, c := range p.pos.AppendCandidates(nil) {
		luck := -math.Log(p.rng.ExpFloat64()) // Gumbel noise, whose highest is a fair draw
		if drawn := float64(c.Prior())/nn.PriorUnit/looseness + luck; drawn > highest {
			best, highest = c.Move(), drawn
		}
	}
	return best
}

// play finishes the game and returns the points of the side that would move
// next. A strict game has no blunders and is never stopped early.
func (p *player) play(strict bool) float64 {
	p.turns = p.turns[:0]
	p.engine.Forget()
	toTheEnd, lopsided := strict || p.rng.IntN(6) == 0, 0
	for {
		if verdict := p.pos.Verdict(); verdict != search.Open {
			return verdict.Points()
		}
		side := game.Seat(len(p.turns) % 2)
		move, score := p.engine.Best(p.seen, side, &p.tunings[side], p.nodes)
		if lopsided++; max(score, -score) < hopeless {
			lopsided = 0
		}
		if lopsided > hopelessPlies && !toTheEnd {
			return expectedPoints(score)
		}
		t := turn{Sample: Sample{Move: move, Score: int16(score)}}
		t.Position, t.typical = p.pos.Pack()
		if t.blundered = !strict && p.rng.IntN(blunderOdds) == 0; t.blundered {
			move = p.drawMove(3)
		}
		p.turns = append(p.turns, t)
		p.pos.Play(move)
	}
}

func expectedPoints(score int) float64 { return nn.Sigmoid(float64(score) / nn.ScoreUnit) }

// appendSamples adds the last game's positions to a list, given how it ended.
func (p *player) appendSamples(samples []Sample, points float64) []Sample {
	for _, t := range slices.Backward(p.turns) {
		searched := expectedPoints(int(t.Score))
		points = lambda*(1-points) + (1-lambda)*searched
		if t.blundered {
			points = searched
		}
		if t.Worth = float32(points); t.typical {
			samples = append(samples, t.Sample)
		}
	}
	return samples
}

// firstMoverPoints turns the result of play into that of the game's first mover.
func (p *player) firstMoverPoints(points float64) float64 {
	if len(p.turns)%2 == 1 {
		return 1 - points
	}
	return points
}
