package sqlstore

import (
	"context"
	"time"

	"parlor/internal/store"
)

// hasMoreThanSettings is true of the owner in v.owner.
const hasMoreThanSettings = `(EXISTS (SELECT 1 FROM owners WHERE owner = v.owner) OR EXISTS (SELECT 1 FROM layouts WHERE owner = v.owner)
	OR EXISTS (SELECT 1 FROM facts WHERE owner = v.owner) OR EXISTS (SELECT 1 FROM members WHERE owner = v.owner)
	OR EXISTS (SELECT 1 FROM studies WHERE owner = v.owner))`

// Knows implements store.Store.
func (s *Store) Knows(ctx context.Context, owner store.Owner) (known bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT `+hasMoreThanSettings+` OR EXISTS (SELECT 1 FROM settings WHERE owner = v.owner)
		OR EXISTS (SELECT 1 FROM visitors WHERE owner = v.owner) FROM (SELECT $1 AS owner) v`, owner).Scan(&known)
	return known, s.db.Explain(err)
}

// AddVisitor implements store.Store.
func (s *Store) AddVisitor(ctx context.Context, owner store.Owner, now time.Time) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`INSERT INTO visitors VALUES ($1, $2) ON CONFLICT DO NOTHING`, owner, now.UnixMilli())
	})
}

// SeeVisitor implements store.Store.
func (s *Store) SeeVisitor(ctx context.Context, owner store.Owner, now time.Time) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`UPDATE visitors SET seen = $2 WHERE owner = $1 AND seen < $2`, owner, now.UnixMilli())
	})
}

// ExpireVisitors implements store.Store.
func (s *Store) ExpireVisitors(ctx context.Context, before time.Time) error {
	const expired = `(SELECT owner FROM visitors v WHERE seen < $1 AND NOT ` + hasMoreThanSettings + `)`
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`DELETE FROM settings WHERE owner IN `+expired, before.UnixMilli())
		tx.Exec(`DELETE FROM visitors WHERE owner IN `+expired, before.UnixMilli())
	})
}

// OwnerOf implements store.Store.
func (s *Store) OwnerOf(ctx context.Context, hash string) (owner store.Owner, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT coalesce((SELECT owner FROM devices WHERE hash = $1), (SELECT '' FROM members WHERE owner = $1), $1)`,
		hash).Scan(&owner)
	return owner, s.db.Explain(err)
}

// AddHost implements store.Store.
func (s *Store) AddHost(ctx context.Context, hash string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.addDevice(store.LocalOwner, store.Device{Hash: hash, Added: time.UnixMilli(0), Seen: time.UnixMilli(0)})
	})
}
