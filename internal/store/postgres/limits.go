package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"hash/crc32"
	"time"

	"parlor/internal/store"
)

const (
	// longestLock frees the lock of a node that has frozen.
	longestLock = 10 * time.Second
	forgetEvery = 5 * time.Minute
)

// Lock implements store.Nodes.
func (s *Store) Lock(ctx context.Context, name string) (unlock func(), err error) {
	err = s.insist(ctx, func(joined *session) (err error) {
		var conn *sql.Conn
		if conn, err = s.locker.Conn(joined.lasts); err != nil {
			return err
		}
		unlock = func() {
			rollBack(joined.lasts, conn)
			_ = conn.Close()
		}
		lock := fmt.Sprintf(`BEGIN; SELECT pg_advisory_xact_lock(%d, %d)`, namedLock, crc32.ChecksumIEEE([]byte(name))>>1)
		if _, err = conn.ExecContext(joined.lasts, lock); err != nil {
			unlock()
		}
		return err
	})
	return unlock, err
}

// Spend implements store.Nodes. The account is kept as a hash, since it names an address.
func (s *Store) Spend(ctx context.Context, account string, cost, limit time.Duration) (allowed bool, err error) {
	if cost > limit {
		return false, nil
	}
	err = s.insist(ctx, func(joined *session) error {
		result, err := s.writer.ExecContext(joined.lasts, `INSERT INTO debts VALUES ($1, $2::bigint + $3)
			ON CONFLICT (account) DO UPDATE SET paid = greatest(debts.paid, $2) + $3 WHERE greatest(debts.paid, $2) + $3 <= $2 + $4`,
			store.Hash(account), s.Now().UnixMilli(), cost.Milliseconds(), limit.Milliseconds())
		if err == nil {
			changed, _ := result.RowsAffected() // This driver always knows.
			allowed = changed > 0
		}
		return err
	})
	return allowed, err
}

func (s *Store) forgetDebts() {
	for {
		select {
		case <-time.After(forgetEvery):
			_, _ = s.writer.ExecContext(s.open, `DELETE FROM debts WHERE paid < $1`, s.Now().UnixMilli()) // The next round tries again.
		case <-s.open.Done():
			return
		}
	}
}
