package store

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// What can go wrong, for errors.Is.
var (
	ErrNotFound = errors.New("not found")
	// ErrNameTaken means that the owner has another layout of that name.
	ErrNameTaken = errors.New("that name is taken")
	// ErrLeased means that another living process runs the game.
	ErrLeased  = errors.New("this game is open in another Parlor, in a terminal or a browser: close it there first")
	ErrFull    = errors.New("the disk is full, so nothing was saved: free some space and try again")
	ErrDisk    = errors.New("the disk could not be read or written, and may be full")
	ErrDamaged = errors.New("the database is damaged: move it aside, or put a backup in its place")
	ErrNewer   = errors.New("the database was written by a newer release of Parlor: upgrade to use it")
	ErrClosed  = errors.New("the database is closed")
)

// explain puts SQLite's failures into words that say what to do.
func explain(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	const primary = 0xff
	switch failure.Code() & primary {
	case codes.SQLITE_FULL:
		return ErrFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return ErrDamaged
	case codes.SQLITE_IOERR, codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return fmt.Errorf("%w (%s)", ErrDisk, failure.Error())
	default:
		return err
	}
}

// notFound is an ErrNotFound in its own words.
type notFound string

func (e notFound) Error() string { return string(e) }
func (notFound) Unwrap() error   { return ErrNotFound }

func noGame(id string) error { return notFound(fmt.Sprintf("there is no saved game %.40q", id)) }
