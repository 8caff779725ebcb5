package postgres

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

const retryEvery = 50 * time.Millisecond

var (
	lockAlone = fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d, 0)`, writeLock)
	lockApart = fmt.Sprintf(`SELECT pg_advisory_xact_lock_shared(%d, 0)`, writeLock)
)

// Write implements sqlstore.Database. A lock makes it the only writer on any
// node, so what is safe in SQLite is safe here, and no write fails for another.
func (s *Store) Write(ctx context.Context, apply func(*sqlstore.Tx)) error {
	return s.write(ctx, lockAlone, apply)
}

// WriteApart implements sqlstore.Database. These writes share the lock.
func (s *Store) WriteApart(ctx context.Context, apply func(*sqlstore.Tx)) error {
	return s.write(ctx, lockApart, apply)
}

func (s *Store) write(ctx context.Context, lock string, apply func(*sqlstore.Tx)) error {
	s.writing.RLock()
	defer s.writing.RUnlock()
	var refusal error
	err := s.insist(ctx, func(joined *session) (err error) {
		refusal, err = s.transact(joined, lock, apply)
		return err
	})
	return cmp.Or(err, refusal)
}

// insist does work again, for a while, if it failed for want of the database.
func (s *Store) insist(ctx context.Context, work func(*session) error) error {
	for until := time.Now().Add(patience); ; time.Sleep(retryEvery) {
		joined, err := s.await(ctx, until)
		if err != nil {
			return err
		}
		if err = explain(work(joined)); errors.Is(err, context.Canceled) && joined.lasts.Err() != nil {
			err = store.ErrUnreachable
		}
		if !errors.Is(err, store.ErrUnreachable) && !errors.Is(err, store.ErrBusy) || time.Now().After(until) {
			return err
		}
	}
}

// transact is cut short only by the end of the session. A refusal is apply's own error.
func (s *Store) transact(joined *session, lock string, apply func(*sqlstore.Tx)) (refusal, err error) {
	if err := s.writeTurns.Acquire(joined.lasts, 1); err != nil {
		return nil, err
	}
	defer s.writeTurns.Release(1)
	conn, err := s.writer.Conn(joined.lasts)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	tx := sqlstore.NewTx(&pipeline{ctx: joined.lasts, conn: conn})
	tx.Queue(`BEGIN`)
	tx.Queue(lock)
	apply(tx)
	if err := tx.Err(); err != nil {
		if _, theirs := errors.AsType[*pgconn.PgError](err); rollBack(joined.lasts, conn) && !theirs {
			return err, nil
		}
		return nil, err
	}
	if tx.Exec(`COMMIT`); tx.Err() == nil {
		return nil, nil
	}
	if failure, ok := errors.AsType[*pgconn.PgError](tx.Err()); ok && !fatal(failure) {
		rollBack(joined.lasts, conn) // A queued statement may have failed before the COMMIT.
		return nil, tx.Err()
	}
	// It must not be tried again, and may never be announced. With this node's
	// session gone, every node reads its games afresh, and so learns the truth.
	joined.end()
	discard(conn)
	return nil, store.ErrUnsure
}

// rollBack reports whether the connection still works.
func rollBack(ctx context.Context, conn *sql.Conn) bool {
	_, err := conn.ExecContext(ctx, `ROLLBACK`)
	if err != nil {
		discard(conn)
	}
	return err == nil
}

// discard closes a connection that may be inside a transaction, and so frees its locks.
func discard(conn *sql.Conn) {
	_ = conn.Raw(func(any) error { return driver.ErrBadConn })
}
