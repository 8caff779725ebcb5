package store

import (
	"context"
	"encoding/json"
	"strconv"
)

// Facts keeps what each owner has done, as named JSON values. A fact is never
// changed or removed, so no writer can undo another.
type Facts interface {
	// Facts returns all of an owner's. It is never nil.
	Facts(ctx context.Context, owner Owner) (map[string]json.RawMessage, error)
	// AddFacts passes over any name that the owner already has.
	AddFacts(ctx context.Context, owner Owner, facts map[string]json.RawMessage) error
}

// EndingPrefix begins every EndingFact.
const EndingPrefix = "ending:"

// EndingFact names the fact that judges a finished game. It has the revision,
// since after an undo a game can end again.
func (g *Game) EndingFact() string { return EndingPrefix + g.ID + "@" + strconv.Itoa(g.Rev) }

// NeedsVerdict reports whether a game is over, and was really played here.
func (g *Game) NeedsVerdict() bool {
	return g.Outcome != nil && g.Origin != Imported && g.Origin != Trial
}
