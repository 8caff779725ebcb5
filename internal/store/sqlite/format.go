package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"parlor/internal/store"
)

// migrations are numbered from 1, and the last is the format that this release
// writes. A released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

func latestFormat() int {
	scripts, _ := migrations.ReadDir("migrations") // They are embedded.
	return len(scripts)
}

func migrate(ctx context.Context, db *sql.DB) error {
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, scripts)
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
	if err == nil && format > latestFormat() {
		err = fmt.Errorf("%w (its format is %d, and this release reads up to %d)", store.ErrNewer, format, latestFormat())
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
