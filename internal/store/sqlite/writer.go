package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

// maxBatch bounds how long one commit can keep its first write waiting.
const maxBatch = 256

// writer owns the one connection that writes. All the writes that arrive
// during a commit share the next, so one flush of the disk serves many games.
type writer struct {
	db    *sql.DB
	conn  connection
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
	apply func(*sqlstore.Tx)
	done  chan error
}

func newWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w := &writer{
		db:       db,
		conn:     connection{Conn: conn, prepared: map[string]*sql.Stmt{}},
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

// Write implements sqlstore.Database.
func (w *writer) Write(ctx context.Context, apply func(*sqlstore.Tx)) error {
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

// WriteApart implements sqlstore.Database.
func (w *writer) WriteApart(ctx context.Context, apply func(*sqlstore.Tx)) error {
	return w.Write(ctx, apply)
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
	tx := sqlstore.NewTx(w.conn)
	tx.Exec("BEGIN IMMEDIATE")
	for _, job := range batch {
		if tx.Err() == nil {
			job.apply(tx)
		}
	}
	tx.Exec("COMMIT")
	err := w.Explain(tx.Err())
	w.failing.Store(errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrDisk))
	if err != nil {
		// This fails only if SQLite has already rolled back.
		_, _ = w.conn.ExecContext(context.Background(), "ROLLBACK")
	}
	return err
}

// Explain implements sqlstore.Database. It also stops all writing if SQLite found damage.
func (w *writer) Explain(err error) error {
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
	for _, statement := range w.conn.prepared {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, w.conn.Close(), w.db.Close())...)
}

// connection prepares each statement once.
type connection struct {
	*sql.Conn
	prepared map[string]*sql.Stmt
}

func (c connection) prepare(query string) (*sql.Stmt, error) {
	if c.prepared[query] == nil {
		statement, err := c.PrepareContext(context.Background(), query)
		if err != nil {
			return nil, err
		}
		c.prepared[query] = statement
	}
	return c.prepared[query], nil
}

func (c connection) Exec(query string, args ...any) (sql.Result, error) {
	statement, err := c.prepare(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (c connection) Query(query string, args ...any) (*sql.Rows, error) {
	statement, err := c.prepare(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}
