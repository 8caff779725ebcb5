package sqlstore

import (
	"database/sql"
	"encoding/json"
)

// Statements runs SQL inside a transaction. A *sql.Tx is one.
type Statements interface {
	Exec(query string, args ...any) (sql.Result, error)
	Query(query string, args ...any) (*sql.Rows, error)
}

// Pipeline is Statements that are a round trip away.
type Pipeline interface {
	// Queue holds a statement back until the next, which reports its failure.
	Queue(query string, args ...any)
}

// Tx runs statements until one fails, and ignores those that follow.
type Tx struct {
	statements Statements
	err        error
}

// NewTx leaves beginning and committing to its caller.
func NewTx(statements Statements) *Tx { return &Tx{statements: statements} }

// Err is the first failure, for which the transaction must be rolled back.
func (tx *Tx) Err() error { return tx.err }

// Fail undoes the transaction with err, unless that is nil.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Exec reports whether the statement changed any row.
func (tx *Tx) Exec(query string, args ...any) bool {
	if tx.err != nil {
		return false
	}
	result, err := tx.statements.Exec(query, args...)
	if err != nil {
		tx.err = err
		return false
	}
	rows, err := result.RowsAffected()
	tx.err = err
	return rows > 0
}

// Queue is Exec for a statement whose result is not needed, and so need not be waited for.
// A write begins with Exec, so that a dead connection is met while it is safe to try again.
func (tx *Tx) Queue(query string, args ...any) {
	if pipeline, ok := tx.statements.(Pipeline); !ok {
		tx.Exec(query, args...)
	} else if tx.err == nil {
		pipeline.Queue(query, args...)
	}
}

// Scan reads a query's one value, and reports whether there was one.
func (tx *Tx) Scan(into any, query string, args ...any) bool {
	return len(gather(tx, func(rows *sql.Rows, _ *struct{}) error { return rows.Scan(into) }, query, args...)) > 0
}

// gather scans every row of a query inside a transaction.
func gather[T any](tx *Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T) {
	if tx.err != nil {
		return nil
	}
	rows, err := tx.statements.Query(query, args...)
	if err == nil {
		all, err = scanAll(rows, scan)
	}
	tx.err = err
	return all
}

func (tx *Tx) json(value any) string {
	text, err := json.Marshal(value)
	tx.Fail(err)
	return string(text)
}
