package sqlstore

import (
	"embed"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Migrations are goose's scripts. A released one is never edited.
func Migrations() fs.FS {
	scripts, _ := fs.Sub(migrations, "migrations") // They are embedded.
	return scripts
}

// Format is what this release writes: the number of the last migration.
func Format() int {
	scripts, _ := fs.ReadDir(Migrations(), ".")
	number, _ := goose.NumericComponent(scripts[len(scripts)-1].Name())
	return int(number)
}
