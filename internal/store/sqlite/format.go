package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

func migrate(ctx context.Context, db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, sqlstore.Migrations())
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// formatOf is 0 for an empty file. It refuses one that this release cannot use.
func formatOf(ctx context.Context, db *sql.DB) (format int, err error) {
	var tables, ours int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(CASE WHEN name = $1 THEN 1 END) FROM sqlite_schema`,
		goose.DefaultTablename).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return 0, err
	}
	if ours == 0 {
		return 0, errors.New("it is another program's database")
	}
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+goose.DefaultTablename).Scan(&format)
	if err == nil && format > sqlstore.Format() {
		err = fmt.Errorf("%w (its format is %d, and this release reads up to %d)", store.ErrNewer, format, sqlstore.Format())
	}
	return format, err
}

func checkPages(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return store.ErrDamaged
}
