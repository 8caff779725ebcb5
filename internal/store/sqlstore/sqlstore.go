// Package sqlstore is the SQL that SQLite and PostgreSQL share: the schema, and
// every query that does not depend on how processes find one another.
package sqlstore

import (
	"context"
	"database/sql"
)

// Database is what differs between one kind of database and another.
type Database interface {
	// Write commits all of apply or none of it, as if no other write were under
	// way. Apply may be called again, so it must only set its results. Once it
	// has begun, ctx no longer matters: the caller must learn what became of it.
	Write(ctx context.Context, apply func(*Tx)) error
	// WriteApart is Write for a change to one game's rows, or to new rows, that reads
	// no others. Such writes may run beside one another, though never beside a Write.
	WriteApart(ctx context.Context, apply func(*Tx)) error
	// Explain turns the driver's errors into the store's.
	Explain(err error) error
}

// Store is most of a store.Store. A database's own package adds the rest.
type Store struct {
	reader *sql.DB
	db     Database
}

// New reads from a pool, and writes through db.
func New(reader *sql.DB, db Database) *Store { return &Store{reader, db} }
