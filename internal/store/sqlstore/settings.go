package sqlstore

import (
	"context"
	"database/sql"
	"encoding/json"

	"parlor/internal/store"
)

// Settings implements store.Store.
func (s *Store) Settings(ctx context.Context, owner store.Owner) (map[string]json.RawMessage, error) {
	return s.namedValues(ctx, `SELECT name, value FROM settings WHERE owner = $1`, owner)
}

func (s *Store) namedValues(ctx context.Context, query string, owner store.Owner) (map[string]json.RawMessage, error) {
	pairs, err := collect(ctx, s, s.reader, func(rows *sql.Rows, pair *[2]string) error {
		return rows.Scan(&pair[0], &pair[1])
	}, query, owner)
	values := make(map[string]json.RawMessage, len(pairs))
	for _, pair := range pairs {
		values[pair[0]] = json.RawMessage(pair[1])
	}
	return values, err
}

// ChangeSetting implements store.Store.
func (s *Store) ChangeSetting(ctx context.Context, owner store.Owner, name string, change func(json.RawMessage) (json.RawMessage, error)) error {
	return s.db.Write(ctx, func(tx *Tx) {
		var old []byte
		tx.Scan(&old, `SELECT max(value) FROM settings WHERE owner = $1 AND name = $2`, owner, name)
		value, err := change(old)
		tx.Fail(err)
		tx.Exec(`INSERT INTO settings VALUES ($1, $2, $3) ON CONFLICT (owner, name) DO UPDATE SET value = $3`,
			owner, name, tx.json(value))
	})
}
