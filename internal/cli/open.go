package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"parlor/internal/app"
	"parlor/internal/app/layouts"
	"parlor/internal/store"
	"parlor/internal/store/memory"
	"parlor/internal/store/postgres"
	"parlor/internal/store/sqlite"
	"parlor/internal/textfile"
)

// access is what a command needs of the data folder.
type access int

const (
	noData access = iota
	// toRead works even if the folder is full, read-only or missing.
	toRead
	// toReadOrKeep is toRead, but writes where it can.
	toReadOrKeep
	toWrite
)

// databaseVariable keeps a password out of the list of processes.
const databaseVariable = "PARLOR_DATABASE"

// chooseStore lets a folder that is asked for by name come before the variable.
func (a *program) chooseStore(cmd *cobra.Command, _ []string) error {
	if flags := cmd.Flags(); !flags.Changed("database") && !flags.Changed("data") {
		a.database = os.Getenv(databaseVariable)
	}
	switch {
	case isURL(a.data):
		return errors.New("--data is a folder: give a URL as --database")
	case a.database != "" && !isURL(a.database):
		return errors.New("--database is a URL, such as postgres://parlor@localhost/parlor: give a folder as --data")
	}
	return nil
}

func (a *program) openStore(ctx context.Context, need access, serving bool) (store.Store, error) {
	if a.database != "" && need != noData {
		return postgres.Open(ctx, a.database, postgres.Options{Serving: serving})
	}
	switch need {
	case toWrite:
		return sqlite.Open(ctx, a.data)
	case toReadOrKeep:
		if _, err := os.Stat(filepath.Join(a.data, sqlite.FileName)); err == nil {
			if db, err := sqlite.Open(ctx, a.data); err == nil {
				return db, nil
			}
		}
		fallthrough
	case toRead:
		if db, err := sqlite.OpenToRead(ctx, a.data); !errors.Is(err, fs.ErrNotExist) {
			return db, err
		}
	}
	return memory.New().Open(), nil
}

// with runs a Parlor on the data folder. Its games are the program's, unless the options have their own.
func (a *program) with(ctx context.Context, need access, options app.Options, use func(*app.App) error) (err error) {
	if options.Games == nil {
		options.Games = a.games
	}
	if options.Store, err = a.openStore(ctx, need, options.Serving); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, options.Store.Close()) }()
	options.Club, _ = options.Store.(store.Club) // Only a database has one.
	options.Nodes, _ = options.Store.(store.Nodes)
	parlor, err := app.New(ctx, options)
	if err != nil {
		return err
	}
	defer parlor.Close()
	return use(parlor)
}

// using makes a command's action of one that needs a Parlor.
func (a *program) using(need access, run func(*cobra.Command, []string, *app.App) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return a.with(cmd.Context(), need, app.Options{}, func(parlor *app.App) error { return run(cmd, args, parlor) })
	}
}

// layoutFiles reads the files that --levels named, if any, and then each
// levels.txt and maps.txt in the working and data folders. Faults in them are
// warnings; only a named file that cannot be read at all is an error.
func (a *program) layoutFiles(cmd *cobra.Command, levels ...string) (layouts.Files, error) {
	files := layouts.Files{}
	for _, g := range a.games.Games() {
		if g.Layouts == nil {
			continue
		}
		for _, path := range levels {
			if path == "" || g.Layouts.Noun()+"s" != levelsFlag {
				continue
			}
			faults, err := files.Add(g, path)
			if err != nil {
				return nil, err
			}
			warn(cmd, faults)
		}
		warn(cmd, files.AddFolder(g, "."))
		if !isWorkingFolder(a.data) {
			warn(cmd, files.AddFolder(g, a.data))
		}
	}
	return files, nil
}

func isWorkingFolder(path string) bool {
	folder, err := os.Stat(path)
	if err != nil {
		return false
	}
	working, err := os.Stat(".")
	return err == nil && os.SameFile(folder, working)
}

// standardInput stands for it in the place of a file's name.
const standardInput = "-"

func openInput(cmd *cobra.Command, path string) (io.ReadCloser, error) {
	if path == standardInput {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return textfile.Open(path)
}

// readInput is for a file that is read whole.
func readInput(cmd *cobra.Command, path string) ([]byte, error) {
	if path == standardInput {
		return textfile.Read(cmd.InOrStdin(), "standard input")
	}
	return textfile.ReadFile(path)
}
