package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

// OpenToRead opens the database in a data folder that may be full or read-only,
// and refuses every write. The error is fs.ErrNotExist if there is none.
func OpenToRead(ctx context.Context, folder string) (*Store, error) {
	path := filepath.Join(folder, FileName)
	db, format, err := connectToRead(ctx, path)
	if err == nil && format < sqlstore.Format() {
		db, err = upgradedInMemory(ctx, db)
	}
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	writer := noWriter()
	return &Store{Store: sqlstore.New(db, writer), folder: folder, reader: db, writer: writer}, nil
}

// connectToRead writes nothing beside the file, if it cannot. SQLite shares a
// database through two more files; where it cannot make them, nobody else has.
func connectToRead(ctx context.Context, path string) (db *sql.DB, format int, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, 0, err
	}
	for _, options := range []string{"mode=ro", unshared(path)} {
		db = connect(path, options)
		if format, err = formatOf(ctx, db); err == nil {
			return db, format, nil
		}
		err = errors.Join(explain(err), db.Close())
		if !errors.Is(err, store.ErrDisk) && !errors.Is(err, store.ErrFull) {
			break
		}
	}
	return nil, 0, err
}

// unshared are the options for reading alone. The log that a killed process
// left has its latest moves, and is indexed in memory.
func unshared(path string) string {
	if log, err := os.Stat(path + logSuffix); err != nil || log.Size() == 0 {
		return "mode=ro&immutable=1"
	}
	system := "unix"
	if runtime.GOOS == "windows" {
		system = "win32"
	}
	return "mode=ro&vfs=" + system + "-none&_pragma=locking_mode(EXCLUSIVE)"
}

// upgradedInMemory closes a database of an earlier format, and returns a copy in the latest.
func upgradedInMemory(ctx context.Context, old *sql.DB) (*sql.DB, error) {
	defer old.Close()
	const name, inMemory = "/upgraded-", "vfs=memdb"
	path := name + store.NewID()
	db := connect(path, inMemory)
	err := db.PingContext(ctx) // The copy lasts while this connection does.
	if err == nil {
		_, err = old.ExecContext(ctx, `VACUUM INTO $1`, address(path, inMemory))
	}
	if err == nil {
		err = migrate(ctx, db)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}
