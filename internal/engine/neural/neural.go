// Package neural joins a game's search to its network. It is what a game's bot
// provides, and all that training asks of one.
package neural

import (
	"math/rand/v2"
	"sync"

	"parlor/internal/engine/nn"
	"parlor/internal/engine/search"
	"parlor/internal/game"
)

// Spec is a game that a network judges.
type Spec struct {
	Shape nn.Shape
	// Shipped is the strongest network, which the engine and level 8 play with.
	// Rated is the one on which the other levels and the ladder were measured.
	Shipped, Rated func() *nn.Network
	Tuning         search.Tuning
	// NewPosition makes a position that a network judges.
	NewPosition func(*nn.Network) Position
	// Blocked, if set, is the game on boards with blocked cells, which has a model of its own.
	Blocked *Spec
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
	// Features are what the network sees. They last until the position is next judged.
	Features() []nn.Feature
	// Phase is the part of the game that the position is in.
	Phase() int
	// Facts are what the policy sees of a legal move.
	Facts(search.Move) nn.MoveFacts
}

// Packed is a position in a game's own encoding.
type Packed [3]uint64

// BuiltIn is the network of a model that is built into the program, read when
// it is first needed.
func BuiltIn(shape nn.Shape, file func() []byte) func() *nn.Network {
	return sync.OnceValue(func() *nn.Network {
		model, err := nn.ReadModel(shape, file())
		if err != nil {
			panic("the built-in model does not fit its features: " + err.Error())
		}
		return nn.NewNetwork(model)
	})
}

// Search is the game as it plays with its built-in networks, at the given strengths.
func (s Spec) Search(strengths search.Strengths) *search.Spec {
	return &search.Spec{
		NewPosition:      func() search.Position { return s.NewPosition(s.Shipped()) },
		NewRatedPosition: func() search.Position { return s.NewPosition(s.Rated()) },
		Tuning:           s.Tuning,
		Strengths:        strengths,
	}
}

// LoadEngine is the LoadEngine of the spec's game.
func (s Spec) LoadEngine(file []byte) (func(game.EngineOptions) game.Engine, error) {
	model, err := nn.ReadModel(s.Shape, file)
	if err != nil {
		return nil, err
	}
	network := nn.NewNetwork(model)
	s.Shipped = func() *nn.Network { return network }
	return s.Search(search.Strengths{}).Engine, nil
}
