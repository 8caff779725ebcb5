package sqlite

import (
	"errors"
	"fmt"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"parlor/internal/store"
)

// explain puts SQLite's failures into words that say what to do.
func explain(err error) error {
	failure, ok := errors.AsType[*driver.Error](err)
	if !ok {
		return err
	}
	const primary = 0xff
	switch failure.Code() & primary {
	case codes.SQLITE_BUSY:
		return store.ErrBusy
	case codes.SQLITE_FULL:
		return store.ErrFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return store.ErrDamaged
	case codes.SQLITE_IOERR, codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return fmt.Errorf("%w (%s)", store.ErrDisk, failure.Error())
	default:
		return err
	}
}
