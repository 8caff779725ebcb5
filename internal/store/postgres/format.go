package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"testing/fstest"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
)

// onlySQLite is the migration of data that PostgreSQL never held.
const onlySQLite = 3

// migrate lets one node at a time look at the tables, and make or upgrade them.
func migrate(ctx context.Context, config *pgx.ConnConfig) error {
	db := pool(config, 2, nil)
	defer db.Close() // It frees the lock.
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var tables, ours, format int
	if _, err = conn.ExecContext(ctx, `SELECT pg_advisory_lock($1, 1)`, writeLock); err == nil {
		err = conn.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE tablename = $1) FROM pg_tables WHERE schemaname = current_schema()`,
			goose.DefaultTablename).Scan(&tables, &ours)
	}
	if err == nil && ours > 0 {
		err = conn.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+goose.DefaultTablename).Scan(&format)
	}
	switch {
	case err != nil || format == sqlstore.Format():
		return err
	case tables > 0 && ours == 0:
		return errors.New("it is another program's database")
	case format > sqlstore.Format():
		return fmt.Errorf("%w (its format is %d, and this release reads up to %d)", store.ErrNewer, format, sqlstore.Format())
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations(), goose.WithExcludeVersions([]int64{onlySQLite}))
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

var (
	// asInSQLite are the types that hold and sort what SQLite's do, whatever the database's language.
	asInSQLite = map[string]string{"TEXT": `TEXT COLLATE "C"`, "INTEGER": "BIGINT", "REAL": "DOUBLE PRECISION", "WITHOUT ROWID": ""}
	typeName   = regexp.MustCompile(`\b(TEXT|INTEGER|REAL|WITHOUT ROWID)\b`)
)

func migrations() fs.FS {
	scripts := fstest.MapFS{}
	names, _ := fs.Glob(sqlstore.Migrations(), "*.sql") // They are embedded.
	for _, name := range names {
		script, _ := fs.ReadFile(sqlstore.Migrations(), name)
		scripts[name] = &fstest.MapFile{Data: typeName.ReplaceAllFunc(script, func(word []byte) []byte { return []byte(asInSQLite[string(word)]) })}
	}
	return scripts
}
