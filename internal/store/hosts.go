package store

import (
	"context"
	"database/sql"
)

// Hosts returns the hashed cookies of the browsers that are the local owner's.
func (s *Store) Hosts(ctx context.Context) ([]string, error) {
	return collect(ctx, s, s.reader, func(rows *sql.Rows, hash *string) error { return rows.Scan(hash) },
		`SELECT hash FROM hosts`)
}

// AddHost records that the browser with this hashed cookie is the local owner's.
func (s *Store) AddHost(ctx context.Context, hash string) error {
	return s.writer.write(ctx, func(tx *transaction) { tx.exec(`INSERT INTO hosts VALUES ($1)`, hash) })
}
