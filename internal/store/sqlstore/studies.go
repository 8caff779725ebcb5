package sqlstore

import (
	"cmp"
	"context"
	"database/sql"

	"parlor/internal/store"
)

const selectStudies = `SELECT id, owner, game, name, rev, shared, position, moves, updated, `

func scanStudy(rows *sql.Rows, s *store.Study) error {
	return rows.Scan(&s.ID, &s.Owner, &s.Game, &s.Name, &s.Rev, &s.Shared, &s.Position, &s.Moves, instant{&s.Updated}, &s.Record)
}

// Study implements store.Store.
func (s *Store) Study(ctx context.Context, id string) (store.Study, error) {
	found, err := collect(ctx, s, s.reader, scanStudy, selectStudies+`record FROM studies WHERE id = $1`, id)
	if len(found) == 0 {
		return store.Study{}, cmp.Or[error](err, store.ErrNoStudy)
	}
	return found[0], err
}

// ListStudies implements store.Store.
func (s *Store) ListStudies(ctx context.Context, owner store.Owner) ([]store.Study, error) {
	return collect(ctx, s, s.reader, scanStudy, selectStudies+`'' FROM studies WHERE owner = $1 ORDER BY updated DESC, id`, owner)
}

// SaveStudies implements store.Store.
func (s *Store) SaveStudies(ctx context.Context, studies ...store.Study) error {
	return s.db.Write(ctx, func(tx *Tx) {
		for _, st := range studies {
			statement := `UPDATE studies SET game = $3, name = $4, rev = $5, shared = $6, position = $7, moves = $8, updated = $9, record = $10
				WHERE id = $1 AND owner = $2 AND rev + 1 = $5`
			if st.Rev == 1 {
				statement = `INSERT INTO studies VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING`
			}
			if !tx.Exec(statement, st.ID, st.Owner, st.Game, st.Name, st.Rev, st.Shared, st.Position, st.Moves, st.Updated.UnixMilli(), st.Record) {
				tx.Fail(store.ErrStudyChanged)
			}
		}
	})
}

// DeleteStudy implements store.Store.
func (s *Store) DeleteStudy(ctx context.Context, owner store.Owner, id string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if !tx.Exec(`DELETE FROM studies WHERE id = $1 AND owner = $2`, id, owner) {
			tx.Fail(store.ErrNoStudy)
		}
	})
}
