package sqlstore

import (
	"cmp"
	"context"
	"database/sql"

	"parlor/internal/store"
)

// sharedToken is the token of a lease that every node holds.
const sharedToken = "shared"

// LeaseTo is store.Leases' Lease, for a holder that can tell which others are alive.
func (s *Store) LeaseTo(ctx context.Context, id, holder string, alive func(holder string) bool) (store.Lease, error) {
	lease := store.Lease{Game: id, Token: store.NewID()}
	var refusal error // It is not the transaction's error, which would undo "wanted".
	err := s.db.Write(ctx, func(tx *Tx) {
		var current string
		tx.Scan(&current, `SELECT holder FROM leases WHERE game_id = $1`, id)
		refusal = nil
		if current != "" && current != holder && alive(current) {
			refusal = store.ErrLeased
			tx.Exec(`UPDATE leases SET wanted = TRUE WHERE game_id = $1`, id)
		} else if !tx.Exec(`INSERT INTO leases (game_id, holder, wanted, token) SELECT id, $2, FALSE, $3 FROM games WHERE id = $1
			ON CONFLICT (game_id) DO UPDATE SET holder = $2, wanted = FALSE, token = $3`, id, holder, lease.Token) {
			refusal = store.NoGame(id)
		}
	})
	return lease, cmp.Or(err, refusal)
}

// Release implements store.Store.
func (s *Store) Release(ctx context.Context, lease store.Lease) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`DELETE FROM leases WHERE game_id = $1 AND token = $2`, lease.Game, lease.Token)
	})
}

// WantedFrom is store.Leases' Wanted, for a holder.
func (s *Store) WantedFrom(ctx context.Context, holder string) ([]string, error) {
	return s.Strings(ctx, `SELECT game_id FROM leases WHERE holder = $1 AND wanted = TRUE`, holder)
}

// writeLeased changes one game. If its lease is shared, it moves that on first.
func (s *Store) writeLeased(ctx context.Context, lease store.Lease, apply func(*Tx)) error {
	return s.db.WriteApart(ctx, func(tx *Tx) {
		if lease.Token == sharedToken && !tx.Exec(`UPDATE leases SET version = $2 + 1, saved = $2 + 1, note = $3
			WHERE game_id = $1 AND version = $2`, lease.Game, lease.Version, lease.Note) {
			tx.overtaken(lease.Game)
		}
		apply(tx)
	})
}

// revise has the nodes that share a game read it again, after a change made without its lease.
func (tx *Tx) revise(id string) {
	tx.Exec(`UPDATE leases SET version = version + 1, saved = version + 1 WHERE game_id = $1 AND token = $2`, id, sharedToken)
}

// SaveNote implements store.Nodes.
func (s *Store) SaveNote(ctx context.Context, lease store.Lease) error {
	return s.db.WriteApart(ctx, func(tx *Tx) {
		if !tx.Exec(`UPDATE leases SET version = $2 + 1, note = $3 WHERE game_id = $1 AND version = $2`, lease.Game, lease.Version, lease.Note) {
			tx.overtaken(lease.Game)
		}
	})
}

// Since implements store.Nodes. It reads the lease before and after the game,
// which takes fewer round trips than a transaction would.
func (s *Store) Since(ctx context.Context, had store.Lease, rev int) (store.Lease, *store.Game, error) {
	before, err := s.sharedLease(ctx, had.Game)
	if err != nil || had.Token != "" && before.saved <= had.Version {
		return before.Lease, nil, err
	}
	for {
		g, err := s.loadSince(ctx, s.reader, had.Game, rev)
		if err != nil {
			return had, nil, err
		}
		after, err := s.sharedLease(ctx, had.Game)
		if err != nil || after.saved == before.saved {
			return after.Lease, &g, err
		}
		before = after
	}
}

type sharedLease struct {
	store.Lease
	saved int64
}

// sharedLease makes one for a game that has none.
func (s *Store) sharedLease(ctx context.Context, id string) (sharedLease, error) {
	for {
		found, err := collect(ctx, s, s.reader, func(rows *sql.Rows, l *sharedLease) error {
			l.Game, l.Token = id, sharedToken
			return rows.Scan(&l.Version, &l.saved, &l.Note)
		}, `SELECT version, saved, note FROM leases WHERE game_id = $1 AND token = $2`, id, sharedToken)
		if len(found) > 0 {
			return found[0], nil
		}
		if err == nil {
			err = s.db.WriteApart(ctx, func(tx *Tx) {
				if !tx.Exec(`INSERT INTO leases (game_id, holder, wanted, token) SELECT id, '', FALSE, $2 FROM games WHERE id = $1
					ON CONFLICT (game_id) DO UPDATE SET token = $2`, id, sharedToken) {
					tx.Fail(store.NoGame(id))
				}
			})
		}
		if err != nil {
			return sharedLease{}, err
		}
	}
}
