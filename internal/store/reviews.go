package store

import (
	"context"
	"encoding/json"
)

// Reviews keeps one review for each game, for as long as the game.
type Reviews interface {
	// Review returns the one of that revision. If there is none, its Body is nil.
	Review(ctx context.Context, id string, rev int) (Review, error)
	// KeepReview does nothing if the game has gone, or has a review that this does not outdo.
	KeepReview(ctx context.Context, id string, review Review) error
}

// Review is what the coach made of a game at one revision, with so many nodes for each position.
type Review struct {
	Rev   int
	Nodes int64
	Body  json.RawMessage
}

// Outdoes reports whether a review is of a later revision, or is a deeper one of the same.
func (r Review) Outdoes(other Review) bool {
	return r.Rev > other.Rev || r.Rev == other.Rev && r.Nodes > other.Nodes
}
