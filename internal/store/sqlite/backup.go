package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"parlor/internal/store"
)

// SQLite keeps a database's latest writes, and an index of them, beside it.
const logSuffix, indexSuffix = "-wal", "-shm"

// Backup writes a consistent copy of a folder's database to a new file, while
// other processes go on using it. The folder may be full or read-only.
func Backup(ctx context.Context, folder, path string) error {
	source := filepath.Join(folder, FileName)
	db, _, err := connectToRead(ctx, source)
	if err != nil {
		return cannotOpen(source, err)
	}
	defer db.Close()
	return copyInto(ctx, db, path)
}

func copyInto(ctx context.Context, db *sql.DB, path string) (err error) {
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
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, address(path, "")); err != nil {
		return explain(err)
	}
	return file.Sync()
}

// Restore makes a copy of a backup the folder's database. The one that it
// replaces, sound or not, is kept at the path returned, if there was one.
func Restore(ctx context.Context, folder, backup string, now time.Time) (kept string, err error) {
	db, format, err := connectToRead(ctx, backup)
	if err != nil {
		return "", notABackup(backup, err)
	}
	defer db.Close()
	if format == 0 {
		return "", fmt.Errorf("%s is empty", backup)
	}
	if err := checkPages(ctx, db); err != nil {
		return "", notABackup(backup, err)
	}
	opening, err := lockFolder(folder)
	if err != nil {
		return "", err
	}
	defer opening.Close()
	if living, err := countHolders(folder); err != nil {
		return "", err
	} else if living > 0 {
		return "", fmt.Errorf("another Parlor is using %s: stop it first", folder)
	}

	path := filepath.Join(folder, FileName)
	copied := path + ".restoring"
	_ = os.Remove(copied) // It is there only if a restore was cut short.
	if err := copyInto(ctx, db, copied); err != nil {
		return "", err
	}
	_ = db.Close() // It may be the very file that is about to move.
	if kept, err = setAside(path, now); err != nil {
		return kept, err
	}
	return kept, os.Rename(copied, path)
}

func notABackup(path string, err error) error {
	if errors.Is(explain(err), store.ErrDamaged) {
		return store.ErrDamaged.Saying("%s is damaged, or is not a backup of Parlor", path)
	}
	return cannotOpen(path, err)
}

// setAside moves a database with its log, which would spoil any other file of that name.
func setAside(path string, now time.Time) (kept string, err error) {
	folder, err := os.MkdirTemp(filepath.Dir(path), "replaced-"+now.Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	for _, suffix := range []string{"", logSuffix, indexSuffix} {
		switch err := os.Rename(path+suffix, filepath.Join(folder, FileName+suffix)); {
		case err == nil:
			kept = filepath.Join(folder, FileName)
		case !errors.Is(err, fs.ErrNotExist):
			return kept, err
		}
	}
	if kept == "" {
		return "", os.Remove(folder)
	}
	return kept, nil
}
