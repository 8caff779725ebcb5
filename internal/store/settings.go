package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

// Settings returns all of an owner's settings by name. It is never nil.
func (s *Store) Settings(ctx context.Context, owner Owner) (map[string]json.RawMessage, error) {
	pairs, err := collect(ctx, s, s.reader, func(rows *sql.Rows, pair *[2]string) error {
		return rows.Scan(&pair[0], &pair[1])
	}, `SELECT name, value FROM settings WHERE owner = $1`, owner)
	settings := make(map[string]json.RawMessage, len(pairs))
	for _, pair := range pairs {
		settings[pair[0]] = json.RawMessage(pair[1])
	}
	return settings, err
}

// SaveSetting keeps any JSON value under a name.
func (s *Store) SaveSetting(ctx context.Context, owner Owner, name string, value json.RawMessage) error {
	return s.writer.write(ctx, func(tx *transaction) {
		tx.exec(`INSERT INTO settings VALUES ($1, $2, $3) ON CONFLICT (owner, name) DO UPDATE SET value = $3`,
			owner, name, tx.json(value))
	})
}
