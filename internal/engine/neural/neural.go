// Package neural joins a game's search to its network. It is what a game's bot
// provides, and all that training asks of one.
package neural

import (
	"math/rand/v2"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
)

// Spec is a game that a network judges.
type Spec struct {
	Shape nn.Shape
	// Shipped is the network that the program plays with.
	Shipped func() *nn.Network
	Tuning  search.Tuning
	// NewPosition makes a position that a network judges.
	NewPosition func(*nn.Network) Position
}

// Position is a search position that can be stored and learnt from.
type Position interface {
	search.Position
	// StartAtRandom starts a game, on a board drawn at random if the game has many.
	StartAtRandom(*rand.Rand)
	// Pack is the position without its history. It is not typical if the history
	// bears on its worth.
	Pack() (packed Packed, typical bool)
	Unpack(Packed)
	// AppendFeatures adds what the network sees to a list.
	AppendFeatures([]nn.Feature) []nn.Feature
	// Phase is the part of the game that the position is in.
	Phase() int
	// Facts are what the policy sees of a legal move.
	Facts(search.Move) nn.MoveFacts
}

// Packed is a position in a game's own encoding.
type Packed [3]uint64

// MustNetwork reads a model that is built into the program.
func MustNetwork(shape nn.Shape, file []byte) *nn.Network {
	model, err := nn.ReadModel(shape, file)
	if err != nil {
		panic("the built-in model does not fit its features: " + err.Error())
	}
	return nn.NewNetwork(model)
}

// Search is the game as it plays with the shipped network.
func (s Spec) Search(levels [7]search.Level) *search.Spec {
	return &search.Spec{
		NewPosition: func() search.Position { return s.NewPosition(s.Shipped()) },
		Tuning:      s.Tuning,
		Levels:      levels,
	}
}
