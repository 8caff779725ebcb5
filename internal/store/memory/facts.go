package memory

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"parlor/internal/store"
)

func (h *hold) Facts(_ context.Context, owner store.Owner) (map[string]json.RawMessage, error) {
	return with(h, func() (map[string]json.RawMessage, error) {
		facts := map[string]json.RawMessage{}
		maps.Copy(facts, h.facts[owner])
		return facts, nil
	})
}

func (h *hold) AddFacts(_ context.Context, owner store.Owner, facts map[string]json.RawMessage) error {
	return h.write(func() error {
		for name, value := range facts {
			if h.facts[owner][name] == nil {
				put(h.facts, owner, name, slices.Clone(value))
			}
		}
		return h.keep(factsRecord)
	})
}

func (h *hold) unjudged(owner store.Owner, g *store.Game) bool {
	return g.NeedsVerdict() && h.facts[owner][g.EndingFact()] == nil
}
