// Package sqlite is the store in a data folder. A write that returns nil is on
// the disk. Several processes may share one folder.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"parlor/internal/store/sqlstore"
)

// FileName is the database's name in the data folder.
const FileName = "parlor.db"

const (
	readers = 4
	// Checking every page of a larger database would delay the first page.
	// Damage there is reported by the read that meets it.
	maxCheckedBytes = 4 << 20
	// Without fullfsync, macOS calls a write done while it is in the drive's cache.
	forWriting = "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)"
)

// Store is an open database.
type Store struct {
	*sqlstore.Store
	folder string
	reader *sql.DB
	writer *writer
	holder holder
}

// Open opens the database in a data folder, making or upgrading it if need be.
// A file that is damaged, or from a newer release, is refused untouched.
func Open(ctx context.Context, folder string) (*Store, error) {
	// Two processes that start together must not both migrate.
	opening, err := lockFolder(folder)
	if err != nil {
		return nil, err
	}
	defer opening.Close()
	s, path := &Store{folder: folder}, filepath.Join(folder, FileName)
	if err := s.open(ctx, path); err != nil {
		return nil, cannotOpen(path, err)
	}
	return s, nil
}

func cannotOpen(path string, err error) error {
	return fmt.Errorf("cannot open %s: %w", path, explain(err))
}

func (s *Store) open(ctx context.Context, path string) error {
	if err := checkOrMake(ctx, path); err != nil {
		return err
	}
	db := connect(path, forWriting)
	err := migrate(ctx, db)
	if err == nil {
		s.writer, err = newWriter(ctx, db)
	}
	if err != nil {
		return errors.Join(err, db.Close())
	}
	s.reader = connect(path, "_pragma=query_only(1)")
	s.reader.SetMaxOpenConns(readers)
	s.reader.SetMaxIdleConns(readers)
	s.Store = sqlstore.New(s.reader, s.writer)
	if err := s.becomeHolder(); err != nil {
		return errors.Join(err, s.Close())
	}
	return nil
}

func checkOrMake(ctx context.Context, path string) error {
	file, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return os.WriteFile(path, nil, 0o600) // SQLite would let everyone read it.
	} else if err != nil {
		return err
	}
	db := connect(path, "mode=ro")
	defer db.Close()
	if _, err := formatOf(ctx, db); err != nil || file.Size() > maxCheckedBytes {
		return err
	}
	return checkPages(ctx, db)
}

// connect touches nothing until the first query, which waits a few seconds for
// another process's lock.
func connect(path, options string) *sql.DB {
	db, _ := sql.Open("sqlite", address(path, "_pragma=busy_timeout(3000)&"+options)) // The driver is linked in.
	return db
}

func address(path, options string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}).String()
}

// Close implements store.Store.
func (s *Store) Close() error {
	return errors.Join(s.reader.Close(), s.writer.close(), s.holder.resign())
}

// Health implements store.Store. It takes the lock for writing, as a move would.
func (s *Store) Health(ctx context.Context) error {
	if _, _, err := s.Count(ctx, ""); err != nil {
		return err
	}
	return s.writer.Write(ctx, func(tx *sqlstore.Tx) {
		if s.writer.failing.Load() {
			tx.Exec(`PRAGMA user_version = 0`) // Only a write can tell whether the trouble has passed.
		}
	})
}
