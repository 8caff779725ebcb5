package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// pipeline runs one transaction's statements. Round trips cost both ends more than a move's SQL does.
type pipeline struct {
	ctx    context.Context
	conn   *sql.Conn
	queued pgx.Batch
}

func (p *pipeline) Queue(query string, args ...any) { p.queued.Queue(query, args...) }

func (p *pipeline) Exec(query string, args ...any) (result sql.Result, err error) {
	p.queued.Queue(query, args...).Exec(func(tag pgconn.CommandTag) error {
		result = driver.RowsAffected(tag.RowsAffected())
		return nil
	})
	err = p.flush()
	return result, err
}

func (p *pipeline) Query(query string, args ...any) (*sql.Rows, error) {
	if err := p.flush(); err != nil {
		return nil, err
	}
	return p.conn.QueryContext(p.ctx, query, args...)
}

func (p *pipeline) flush() error {
	batch := p.queued
	if p.queued = (pgx.Batch{}); batch.Len() == 0 {
		return nil
	}
	return p.conn.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(p.ctx, &batch).Close() })
}
