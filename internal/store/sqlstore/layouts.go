package sqlstore

import (
	"context"
	"database/sql"

	"parlor/internal/game"
	"parlor/internal/store"
)

// Layouts implements store.Store.
func (s *Store) Layouts(ctx context.Context, owner store.Owner, gameName string) ([]game.Layout, error) {
	return collect(ctx, s, s.reader, func(rows *sql.Rows, l *game.Layout) error {
		return rows.Scan(&l.Name, &l.Data, jsonColumn{&l.Warnings, new(false)}) // It can be played without its warnings.
	}, `SELECT name, data, warnings FROM layouts WHERE owner = $1 AND game = $2 ORDER BY number`, owner, gameName)
}

// AddLayouts implements store.Store.
func (s *Store) AddLayouts(ctx context.Context, owner store.Owner, gameName string, layouts ...game.Layout) error {
	return s.db.Write(ctx, func(tx *Tx) {
		var last int
		tx.Scan(&last, `SELECT coalesce(max(number), 0) FROM layouts WHERE owner = $1 AND game = $2`, owner, gameName)
		for i, l := range layouts {
			if !tx.Exec(`INSERT INTO layouts VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
				owner, gameName, l.Name, l.Data, tx.json(l.Warnings), last+1+i) {
				tx.Fail(store.NameTaken(l.Name))
			}
		}
	})
}

// ReplaceLayout implements store.Store.
func (s *Store) ReplaceLayout(ctx context.Context, owner store.Owner, gameName, name string, l game.Layout) error {
	return s.db.Write(ctx, func(tx *Tx) {
		var taken bool
		tx.Scan(&taken, `SELECT EXISTS (SELECT 1 FROM layouts WHERE owner = $1 AND game = $2 AND name = $3)`,
			owner, gameName, l.Name)
		if taken && l.Name != name {
			tx.Fail(store.NameTaken(l.Name))
		}
		if !tx.Exec(`UPDATE layouts SET name = $4, data = $5, warnings = $6 WHERE owner = $1 AND game = $2 AND name = $3`,
			owner, gameName, name, l.Name, l.Data, tx.json(l.Warnings)) {
			tx.Fail(store.NoLayout(name))
		}
	})
}

// DeleteLayout implements store.Store.
func (s *Store) DeleteLayout(ctx context.Context, owner store.Owner, gameName, name string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if !tx.Exec(`DELETE FROM layouts WHERE owner = $1 AND game = $2 AND name = $3`, owner, gameName, name) {
			tx.Fail(store.NoLayout(name))
		}
	})
}
