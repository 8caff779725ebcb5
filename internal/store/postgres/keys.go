package postgres

import (
	"context"
	"time"

	"parlor/internal/store/sqlstore"
)

// AddHostKey implements store.Nodes.
func (s *Store) AddHostKey(ctx context.Context, hash string, until time.Time) error {
	return s.Write(ctx, func(tx *sqlstore.Tx) {
		tx.Exec(`DELETE FROM host_keys WHERE expires <= $1`, s.Now().UnixMilli())
		tx.Exec(`INSERT INTO host_keys VALUES ($1, $2)`, hash, until.UnixMilli())
	})
}

// SpendHostKey implements store.Nodes.
func (s *Store) SpendHostKey(ctx context.Context, hash string) (good bool, err error) {
	err = s.WriteApart(ctx, func(tx *sqlstore.Tx) {
		good = tx.Exec(`DELETE FROM host_keys WHERE hash = $1 AND expires > $2`, hash, s.Now().UnixMilli())
	})
	return good && err == nil, err
}
