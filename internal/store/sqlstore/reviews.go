package sqlstore

import (
	"context"
	"database/sql"

	"parlor/internal/store"
)

// Review implements store.Store.
func (s *Store) Review(ctx context.Context, id string, rev int) (store.Review, error) {
	kept, err := collect(ctx, s, s.reader, func(rows *sql.Rows, r *store.Review) error {
		return rows.Scan(&r.Rev, &r.Nodes, (*[]byte)(&r.Body))
	}, `SELECT rev, nodes, body FROM reviews WHERE game_id = $1 AND rev = $2`, id, rev)
	if len(kept) == 0 {
		return store.Review{}, err
	}
	return kept[0], nil
}

// KeepReview implements store.Store.
func (s *Store) KeepReview(ctx context.Context, id string, r store.Review) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if tx.Scan(new(int), `SELECT 1 FROM games WHERE id = $1`, id) {
			tx.Exec(`INSERT INTO reviews VALUES ($1, $2, $3, $4)
				ON CONFLICT (game_id) DO UPDATE SET rev = excluded.rev, nodes = excluded.nodes, body = excluded.body
				WHERE (excluded.rev, excluded.nodes) > (reviews.rev, reviews.nodes)`, id, r.Rev, r.Nodes, string(r.Body))
		}
	})
}
