// Package nn is the small network that judges a position and the table that
// guesses at its best move: their file, their inference and their training.
//
// The network sums one row for each feature of a position, clips and squares
// the sums, and weighs them into a score and a doubt of that score. Every neuron
// looks at the board in all eight orientations with the same weights, so the
// score is exactly symmetric and one game teaches as much as eight.
package nn

import (
	"fmt"
	"math"
	"slices"
)

const (
	// Symmetries is the number of ways to turn and mirror a square board.
	Symmetries = 8
	// ScoreUnit is the score that multiplies the odds of winning by e.
	ScoreUnit = 256
	// DoubtUnit is the doubt that multiplies a score's likely error by e.
	DoubtUnit = 32
	// PriorUnit is the prior that multiplies a move's odds of being best by e.
	PriorUnit = 64

	// lanes is the number of neurons in a bank, which is as many as fill the
	// vector registers in all their orientations.
	lanes = 16

	// one is 1.0 among the stored weights and sums.
	one = 1 << 10
	// maxOutputWeight keeps a bank's weighted sum within 32 bits.
	maxOutputWeight = 15
)

// Feature is a fact about a position or a move. Feature 0 is the lack of one.
type Feature uint16

// Shape is what a game tells the network about its features.
type Shape struct {
	// Game names the game. Add a version to it if the features change their meaning.
	Game string
	// Features is one more than the highest feature of a position. Counting those
	// that turn into each other as one, there may be 8,191.
	Features int
	// Banks sets the width of the network.
	Banks int
	// Phases is the number of parts of a game, each with its own output weights.
	Phases int
	// Stages divides the phases into equal runs, each with its own rows. A position
	// needs one stage only, so they add knowledge and cost no time.
	Stages int
	// Mirror is what a feature becomes when the board is turned.
	Mirror func(f Feature, symmetry int) Feature
	// Traits lists coarser facts, numbered from 0, that a feature shares with
	// others. Through them, training teaches rare features what common ones know.
	Traits func(f Feature) []int
	// MoveFeatures is one more than the highest feature of a move.
	MoveFeatures int
	// FirstStages and FirstMoveFeatures are those of the game's models whose files name no shape.
	FirstStages, FirstMoveFeatures int
}

// Turn is where a symmetry takes a cell of a board with size files and ranks.
func Turn(file, rank, size, symmetry int) (int, int) {
	if symmetry&1 != 0 {
		file = size - 1 - file
	}
	if symmetry&2 != 0 {
		rank = size - 1 - rank
	}
	if symmetry&4 != 0 {
		return rank, file
	}
	return file, rank
}

// String is the line by which a model's file names its shape.
func (s Shape) String() string {
	return fmt.Sprintf("%s, features %d, neurons %d, phases %d, stages %d, move features %d",
		s.Game, s.Features, s.Banks*lanes, s.Phases, s.Stages, s.MoveFeatures)
}

// Stage is the stage that a phase belongs to.
func (s Shape) Stage(phase int) int { return phase * s.Stages / s.Phases }

func (s Shape) mirrors() [][Symmetries]Feature {
	mirrors := make([][Symmetries]Feature, s.Features)
	for f := 1; f < s.Features; f++ {
		for symmetry := range Symmetries {
			mirrors[f][symmetry] = s.Mirror(Feature(f), symmetry)
		}
	}
	return mirrors
}

// Model is all that has been learnt about one game.
type Model struct {
	shape Shape
	// rows has each bank's features, stage by stage.
	rows         [][lanes]int16
	score, doubt head
	// Policy is the prior that each feature gives a move.
	Policy []int16
	// Volatility are how far a short search usually moves the score, in each phase.
	Volatility []int16
	// Spread is the searched score that multiplied the odds of winning by e in
	// real games.
	Spread int16
}

// head weighs the neurons into one number.
type head struct {
	// weights has each bank's phases, and biases one for each phase.
	weights [][lanes]int16
	biases  []int16
}

func emptyHead(shape Shape) head {
	return head{make([][lanes]int16, shape.Banks*shape.Phases), make([]int16, shape.Phases)}
}

func emptyModel(shape Shape) *Model {
	return &Model{
		shape:      shape,
		rows:       make([][lanes]int16, shape.Stages*shape.Banks*shape.Features),
		score:      emptyHead(shape),
		doubt:      emptyHead(shape),
		Policy:     make([]int16, shape.MoveFeatures),
		Volatility: slices.Repeat([]int16{ScoreUnit / 4}, shape.Phases),
		Spread:     ScoreUnit,
	}
}

func (m *Model) bankRows(stage, bank int) [][lanes]int16 {
	return m.rows[(stage*m.shape.Banks+bank)*m.shape.Features:][:m.shape.Features]
}

func (m *Model) clone() *Model {
	c := emptyModel(m.shape)
	c.Spread = m.Spread
	originals := m.parts()
	for p, part := range c.parts() {
		copy(part, originals[p])
	}
	return c
}

// Blend is the model so much of the way, from 0 to 1, from one to another that
// was trained from it.
func Blend(from, to *Model, share float64) *Model {
	blend, ends := from.clone(), to.parts()
	for p, part := range blend.parts() {
		for i, start := range part {
			part[i] += int16(math.Round(share * (float64(ends[p][i]) - float64(start))))
		}
	}
	return blend
}

// parts are all of a model but its spread, in the order of its file.
func (m *Model) parts() [][]int16 {
	return append(m.firstParts(), append(flatten(m.doubt.weights), m.doubt.biases)...)
}

// firstParts are those that a file which names no shape has.
func (m *Model) firstParts() [][]int16 {
	return append(append(flatten(m.rows), flatten(m.score.weights)...), m.score.biases, m.Volatility, m.Policy)
}

func flatten(table [][lanes]int16) [][]int16 {
	parts := make([][]int16, len(table))
	for i := range table {
		parts[i] = table[i][:]
	}
	return parts
}

// Chances are the points that a searched score is worth, from 0 to 1.
func (m *Model) Chances(score int) float64 { return Sigmoid(float64(score) / float64(m.Spread)) }

// Sigmoid turns the logarithm of odds into a probability.
func Sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
