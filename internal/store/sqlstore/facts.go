package sqlstore

import (
	"context"
	"encoding/json"

	"parlor/internal/store"
)

// andUnjudged narrows List's query.
const andUnjudged = `AND p.outcome IS NOT NULL AND g.origin <> '` + string(store.Imported) + `' AND NOT EXISTS
	(SELECT 1 FROM facts f WHERE f.owner = $1 AND f.name = '` + store.EndingPrefix + `' || p.game_id || '@' || p.rev)`

// Facts implements store.Store.
func (s *Store) Facts(ctx context.Context, owner store.Owner) (map[string]json.RawMessage, error) {
	return s.namedValues(ctx, `SELECT name, value FROM facts WHERE owner = $1`, owner)
}

// AddFacts implements store.Store.
func (s *Store) AddFacts(ctx context.Context, owner store.Owner, facts map[string]json.RawMessage) error {
	return s.db.Write(ctx, func(tx *Tx) {
		for name, value := range facts {
			tx.Exec(`INSERT INTO facts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, owner, name, string(value))
		}
	})
}
