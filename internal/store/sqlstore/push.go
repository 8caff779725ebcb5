package sqlstore

import (
	"context"
	"database/sql"

	"parlor/internal/store"
)

// PushKeys implements store.Club.
func (s *Store) PushKeys(ctx context.Context, fresh store.PushKeys) (store.PushKeys, error) {
	const query = `SELECT public_key, private_key FROM push_keys`
	scan := func(rows *sql.Rows, keys *store.PushKeys) error { return rows.Scan(&keys.Public, &keys.Private) }
	kept, err := collect(ctx, s, s.reader, scan, query)
	if err == nil && len(kept) == 0 {
		err = s.db.Write(ctx, func(tx *Tx) {
			tx.Exec(`INSERT INTO push_keys VALUES (1, $1, $2) ON CONFLICT DO NOTHING`, fresh.Public, fresh.Private)
			kept = gather(tx, scan, query)
		})
	}
	if err != nil {
		return store.PushKeys{}, err
	}
	return kept[0], nil
}

// Subscribe implements store.Club.
func (s *Store) Subscribe(ctx context.Context, member, device string, sub store.Subscription, most int) error {
	return s.db.Write(ctx, func(tx *Tx) {
		var latest int
		tx.Exec(`DELETE FROM subscriptions WHERE member_id = $1 AND endpoint = $2`, member, sub.Endpoint)
		tx.Scan(&latest, `SELECT coalesce(max(number), 0) FROM subscriptions WHERE member_id = $1`, member)
		tx.Exec(`INSERT INTO subscriptions VALUES ($1, $2, $3, $4, (SELECT hash FROM devices WHERE hash = $5), $6)`,
			member, sub.Endpoint, sub.P256dh, sub.Auth, device, latest+1)
		tx.Exec(`DELETE FROM subscriptions WHERE member_id = $1 AND number NOT IN (
			SELECT number FROM subscriptions WHERE member_id = $1 ORDER BY number DESC LIMIT $2)`, member, most)
	})
}

// Subscriptions implements store.Club.
func (s *Store) Subscriptions(ctx context.Context, member string) ([]store.Subscription, error) {
	return collect(ctx, s, s.reader, func(rows *sql.Rows, sub *store.Subscription) error {
		return rows.Scan(&sub.Endpoint, &sub.P256dh, &sub.Auth)
	}, `SELECT endpoint, p256dh, auth FROM subscriptions WHERE member_id = $1 ORDER BY number`, member)
}

// Unsubscribe implements store.Club.
func (s *Store) Unsubscribe(ctx context.Context, member, endpoint string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`DELETE FROM subscriptions WHERE member_id = $1 AND endpoint = $2`, member, endpoint)
	})
}
