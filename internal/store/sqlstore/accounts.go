package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"parlor/internal/store"
)

// instant scans a column of Unix milliseconds.
type instant struct{ into *time.Time }

func (i instant) Scan(column any) error {
	var since time.Duration
	err := millis{&since}.Scan(column)
	*i.into = time.UnixMilli(since.Milliseconds())
	return err
}

// Devices implements store.Club.
func (s *Store) Devices(ctx context.Context, owner store.Owner) ([]store.Device, error) {
	return collect(ctx, s, s.reader, func(rows *sql.Rows, d *store.Device) error {
		return rows.Scan(&d.Hash, &d.Label, instant{&d.Added}, instant{&d.Seen})
	}, `SELECT hash, label, added, seen FROM devices WHERE owner = $1 ORDER BY added, hash`, owner)
}

// SeeDevice implements store.Club.
func (s *Store) SeeDevice(ctx context.Context, d store.Device) error {
	stale, err := s.Strings(ctx, `SELECT hash FROM devices WHERE hash = $1 AND seen < $2`, d.Hash, d.Seen.Add(-time.Hour).UnixMilli())
	if len(stale) == 0 {
		return err
	}
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`UPDATE devices SET seen = $2, label = coalesce(nullif(label, ''), $3), added = coalesce(nullif(added, 0), $2) WHERE hash = $1`,
			d.Hash, d.Seen.UnixMilli(), d.Label)
	})
}

// AddDevice implements store.Club.
func (s *Store) AddDevice(ctx context.Context, a store.Arrival) error {
	owner := a.Member.Owner
	return s.db.Write(ctx, func(tx *Tx) {
		if a.Code != "" && !tx.Exec(`UPDATE codes SET uses = uses - 1 WHERE hash = $1 AND owner = $2 AND uses > 0 AND expires > $3`,
			a.Code, owner, a.Device.Added.UnixMilli()) {
			tx.Fail(store.ErrBadCode)
		}
		tx.Exec(`DELETE FROM devices WHERE hash = $1`, a.Replaces)
		tx.Exec(`DELETE FROM devices WHERE owner = $1 AND hash NOT IN (SELECT hash FROM devices WHERE owner = $1 ORDER BY seen DESC, hash LIMIT $2)`,
			owner, store.MaxDevices-1)
		tx.addDevice(owner, a.Device)
		if a.Guest != "" && !tx.Scan(new(int), `SELECT 1 FROM members WHERE owner = $1`, a.Guest) {
			tx.reseat(store.Reseating{Owner: a.Guest, To: owner, Name: a.Member.Name})
			tx.Exec(`INSERT INTO facts SELECT $2, name, value FROM facts WHERE owner = $1 ON CONFLICT DO NOTHING`, a.Guest, owner)
			tx.Exec(`UPDATE studies SET owner = $2 WHERE owner = $1`, a.Guest, owner)
			tx.dropBelongings(a.Guest)
		}
	})
}

// RemoveDevices implements store.Club.
func (s *Store) RemoveDevices(ctx context.Context, owner store.Owner, hashes ...string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		for _, hash := range hashes {
			if !tx.Exec(`DELETE FROM devices WHERE owner = $1 AND hash = $2`, owner, hash) {
				tx.Fail(store.ErrNoDevice)
			}
		}
		tx.Exec(`DELETE FROM codes WHERE owner = $1 AND kind = $2`, owner, store.DeviceCode)
	})
}

// AddCode implements store.Club.
func (s *Store) AddCode(ctx context.Context, c store.Code, keep int) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`DELETE FROM codes WHERE owner = $1 AND kind = $2 AND hash NOT IN
			(SELECT hash FROM codes WHERE owner = $1 AND kind = $2 AND uses > 0 AND expires > $3 ORDER BY made DESC, hash LIMIT $4)`,
			c.Owner, c.Kind, c.Made.UnixMilli(), keep-1)
		tx.Exec(`INSERT INTO codes VALUES ($1, $2, $3, $4, $5, $6)`, c.Hash, c.Kind, c.Owner, c.Uses, c.Made.UnixMilli(), c.Expires.UnixMilli())
	})
}

// CodeOwner implements store.Club.
func (s *Store) CodeOwner(ctx context.Context, hash string, now time.Time) (store.Owner, error) {
	owners, err := s.Strings(ctx, `SELECT owner FROM codes WHERE hash = $1 AND owner <> '' AND uses > 0 AND expires > $2`, hash, now.UnixMilli())
	if len(owners) == 0 {
		return "", cmp.Or[error](err, store.ErrBadCode)
	}
	return store.Owner(owners[0]), nil
}

// Codes implements store.Club.
func (s *Store) Codes(ctx context.Context, owner store.Owner, now time.Time) ([]store.Code, error) {
	return collect(ctx, s, s.reader, func(rows *sql.Rows, c *store.Code) error {
		return rows.Scan(&c.Hash, &c.Kind, &c.Owner, &c.Uses, instant{&c.Made}, instant{&c.Expires})
	}, `SELECT hash, kind, owner, uses, made, expires FROM codes WHERE owner = $1 AND uses > 0 AND expires > $2 ORDER BY made, hash`, owner, now.UnixMilli())
}

// DropCodes implements store.Club.
func (s *Store) DropCodes(ctx context.Context, hashes ...string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		for _, hash := range hashes {
			tx.Exec(`DELETE FROM codes WHERE hash = $1`, hash)
		}
	})
}
