package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"parlor/internal/store"
)

// maxBatch bounds how long one commit can keep its first write waiting.
const maxBatch = 256

// writer owns the one connection that writes. All the writes that arrive
// during a commit share the next, so one flush of the disk serves many games.
type writer struct {
	db    *sql.DB
	tx    transaction
	queue chan write
	stop  func()
	// stopping is closed to ask the writer to end, and stopped when it has.
	stopping, stopped chan struct{}
	// failing is set if the disk refused the latest commit.
	failing atomic.Bool
	// damaged is set for good once any read or write has met damage.
	damaged atomic.Bool
}

type write struct {
	apply func(*transaction)
	done  chan error
}

func newWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w := &writer{
		db:       db,
		tx:       transaction{conn: conn, prepared: map[string]*sql.Stmt{}},
		queue:    make(chan write),
		stopping: make(chan struct{}),
		stopped:  make(chan struct{}),
	}
	w.stop = sync.OnceFunc(func() { close(w.stopping) })
	go w.run()
	return w, nil
}

// noWriter refuses every write, as one that has stopped does.
func noWriter() *writer {
	w := &writer{stopping: make(chan struct{})}
	close(w.stopping)
	return w
}

// write commits all of apply or none of it. Apply may be called twice. Once it
// has begun, ctx no longer matters: the caller must learn what became of it.
func (w *writer) write(ctx context.Context, apply func(*transaction)) error {
	job := write{apply, make(chan error, 1)}
	select {
	case w.queue <- job:
		return <-job.done
	case <-w.stopping:
		return store.ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.queue:
			w.serve(w.gather(first))
		case <-w.stopping:
			return
		}
	}
}

func (w *writer) gather(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case next := <-w.queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// serve halves a batch that fails, so that only the write at fault is refused.
// While another process holds the lock none is at fault, and each would wait again.
func (w *writer) serve(batch []write) {
	err := w.commit(batch)
	if err != nil && len(batch) > 1 && !errors.Is(err, store.ErrBusy) {
		w.serve(batch[:len(batch)/2])
		w.serve(batch[len(batch)/2:])
		return
	}
	for _, job := range batch {
		job.done <- err
	}
}

func (w *writer) commit(batch []write) error {
	if w.damaged.Load() {
		return store.ErrDamaged // Writing on could destroy what can still be rescued.
	}
	tx := &w.tx
	tx.err = nil
	tx.exec("BEGIN IMMEDIATE")
	for _, job := range batch {
		if tx.err == nil {
			job.apply(tx)
		}
	}
	tx.exec("COMMIT")
	err := w.heed(tx.err)
	w.failing.Store(errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrDisk))
	if err != nil {
		// This fails only if SQLite has already rolled back.
		_, _ = tx.conn.ExecContext(context.Background(), "ROLLBACK")
	}
	return err
}

// heed explains an error, and stops all writing if SQLite found damage.
func (w *writer) heed(err error) error {
	explained := explain(err)
	if errors.Is(explained, store.ErrDamaged) && !errors.Is(err, store.ErrDamaged) {
		w.damaged.Store(true)
	}
	return explained
}

func (w *writer) close() error {
	if w.db == nil {
		return nil
	}
	w.stop()
	<-w.stopped
	var errs []error
	for _, statement := range w.tx.prepared {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, w.tx.conn.Close(), w.db.Close())...)
}

// transaction runs statements until one fails, and ignores those that follow.
type transaction struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	err      error
}

func (tx *transaction) fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *transaction) prepare(query string) *sql.Stmt {
	if tx.err == nil && tx.prepared[query] == nil {
		statement, err := tx.conn.PrepareContext(context.Background(), query)
		if tx.err = err; err == nil {
			tx.prepared[query] = statement
		}
	}
	return tx.prepared[query]
}

// exec reports whether the statement changed any row.
func (tx *transaction) exec(query string, args ...any) bool {
	statement := tx.prepare(query)
	if tx.err != nil {
		return false
	}
	result, err := statement.Exec(args...)
	if err != nil {
		tx.err = err
		return false
	}
	rows, err := result.RowsAffected()
	tx.err = err
	return rows > 0
}

// scan reads the one value that a query always gives.
func (tx *transaction) scan(into any, query string, args ...any) {
	if statement := tx.prepare(query); tx.err == nil {
		tx.err = statement.QueryRow(args...).Scan(into)
	}
}
