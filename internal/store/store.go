// Package store keeps games, layouts and settings in SQLite. A write that
// returns nil is on the disk. Several processes may share one data folder.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

// FileName is the database's name in the data folder.
const FileName = "parlor.db"

// Owner names whoever a game, a layout or a setting belongs to.
type Owner string

// LocalOwner is the person at this machine, in the terminal and the browser.
const LocalOwner Owner = "local"

const (
	readers = 4
	// Checking every page of a larger database would delay the first page.
	// Damage there is reported by the read that meets it.
	maxCheckedBytes = 4 << 20
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	path   string
	reader *sql.DB
	writer *writer
	holder holder
}

// Open opens the database in a data folder, making or upgrading it if need be.
// A file that is damaged, or from a newer release, is refused untouched.
func Open(ctx context.Context, folder string) (*Store, error) {
	folder, err := filepath.Abs(folder)
	if err == nil {
		err = os.MkdirAll(filepath.Join(folder, locksFolder), 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	s := &Store{path: filepath.Join(folder, FileName)}
	if err := s.open(ctx); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", s.path, explain(err))
	}
	return s, nil
}

func (s *Store) open(ctx context.Context) error {
	// Two processes that start together must not both migrate.
	opening := flock.New(s.lockPath(openingLock))
	if err := opening.Lock(); err != nil {
		return err
	}
	defer opening.Close()

	db, err := s.connect("_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)")
	if err != nil {
		return err
	}
	if err = s.migrate(ctx, db); err == nil {
		s.writer, err = newWriter(ctx, db)
	}
	if err != nil {
		return errors.Join(err, db.Close())
	}
	if s.reader, err = s.connect("_pragma=query_only(1)"); err == nil {
		s.reader.SetMaxOpenConns(readers)
		s.reader.SetMaxIdleConns(readers)
		err = s.becomeHolder()
	}
	if err != nil {
		return errors.Join(err, s.writer.close())
	}
	return nil
}

// connect touches nothing until the first query.
func (s *Store) connect(options string) (*sql.DB, error) {
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/"),
		RawQuery: "_pragma=busy_timeout(10000)&" + options,
	}
	return sql.Open("sqlite", address.String())
}

func (s *Store) migrate(ctx context.Context, db *sql.DB) error {
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, scripts)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if err := s.inspect(ctx, sources[len(sources)-1].Version); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// inspect decides, without writing, whether the file is fit to use. If there is
// none, it makes an empty one.
func (s *Store) inspect(ctx context.Context, latest int64) error {
	file, err := os.Stat(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return os.WriteFile(s.path, nil, 0o600) // SQLite would let everyone read it.
	} else if err != nil {
		return err
	}
	db, err := s.connect("mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()

	var tables, ours int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(CASE WHEN name = $1 THEN 1 END) FROM sqlite_schema`,
		goose.DefaultTablename).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return err
	}
	if ours == 0 {
		return errors.New("it is another program's database")
	}
	var version int64
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+goose.DefaultTablename).Scan(&version)
	switch {
	case err != nil:
		return err
	case version > latest:
		return fmt.Errorf("%w (its format is %d, and this release reads up to %d)", ErrNewer, version, latest)
	case file.Size() > maxCheckedBytes:
		return nil
	}
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return ErrDamaged
}

// Close waits for writes under way, and gives up this process's leases.
func (s *Store) Close() error {
	return errors.Join(s.reader.Close(), s.writer.close(), s.holder.resign())
}

// Health is nil if the database can be read and written.
func (s *Store) Health(ctx context.Context) error {
	if s.writer.failing.Load() || s.writer.damaged.Load() {
		// Only a write can tell whether the trouble has passed.
		return s.writer.write(ctx, func(tx *transaction) { tx.exec(`PRAGMA user_version = 0`) })
	}
	_, _, err := s.Count(ctx, "")
	return err
}

// Backup writes a consistent copy of the database to a new file, while this
// process and others go on using it.
func (s *Store) Backup(ctx context.Context, path string) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: choose another name", path)
	} else if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, file.Close()); err != nil {
			err = errors.Join(err, os.Remove(path))
		}
	}()
	db, err := s.connect("mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	// SQLite would read a relative name that begins "file:" as an address.
	whole, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, whole); err != nil {
		return explain(err)
	}
	return file.Sync()
}

// querier is a pool or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect scans every row of a query.
func collect[T any](ctx context.Context, s *Store, db querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, s.writer.heed(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, s.writer.heed(err)
		}
		all = append(all, one)
	}
	return all, s.writer.heed(rows.Err())
}
