package sqlstore

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"parlor/internal/store"
)

// millis scans a column of milliseconds.
type millis struct{ into *time.Duration }

func (m millis) Scan(column any) error {
	count, ok := column.(int64)
	if !ok {
		return fmt.Errorf("%w (a time is not a number)", store.ErrDamaged)
	}
	*m.into = time.Duration(count) * time.Millisecond
	return nil
}

// jsonColumn scans a column of JSON, which may be null. It only notes damage,
// so that one row cannot spoil a list.
type jsonColumn struct {
	into    any
	damaged *bool
}

func (j jsonColumn) Scan(column any) error {
	if text, _ := column.(string); column != nil && json.Unmarshal([]byte(text), j.into) != nil {
		*j.damaged = true
	}
	return nil
}

// querier is a pool or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect scans every row of a query.
func collect[T any](ctx context.Context, s *Store, db querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, s.db.Explain(err)
	}
	all, err := scanAll(rows, scan)
	return all, s.db.Explain(err)
}

func scanAll[T any](rows *sql.Rows, scan func(*sql.Rows, *T) error) ([]T, error) {
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// column scans a row of one value.
func column[T any](rows *sql.Rows, into *T) error { return rows.Scan(into) }

// Strings reads a query's one column.
func (s *Store) Strings(ctx context.Context, query string, args ...any) ([]string, error) {
	return collect(ctx, s, s.reader, column[string], query, args...)
}
