package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/prose"
	"parlor/internal/store/postgres"
	"parlor/internal/store/sqlite"
	"parlor/internal/store/sqlstore"
)

func (a *program) copyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "copy FROM TO",
		Short: "Move a whole Parlor between a data folder and PostgreSQL",
		Long: `Copy everything that a Parlor has stored, for every owner and member. FROM and TO
are each a data folder or a postgres:// URL, and TO must be empty. Every row is
read back and compared, and nothing is kept unless all are the same. FROM is left
as it is. Stop its servers first, or moves made meanwhile will stay behind.`,
		Example: `  parlor copy ~/.local/share/parlor postgres://parlor@db.example.com/parlor
  parlor copy postgres://parlor@db.example.com/parlor ./parlor-data`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("copy takes FROM and TO, each a data folder or a postgres:// URL")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			copied, err := copyParlor(cmd.Context(), args[0], args[1])
			if err != nil {
				return fmt.Errorf("cannot copy: %w", err)
			}
			var list strings.Builder
			for _, table := range copied {
				if table.Rows > 0 {
					fmt.Fprintf(&list, "%9d %s\n", table.Rows, table.Table)
				}
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%sCopied %s to %s, and verified them.\n", &list, prose.Count(rowsIn(copied), "row"), placeName(args[1]))
			return err
		},
	}
}

func copyParlor(ctx context.Context, source, destination string) (_ []sqlstore.Copied, err error) {
	from, closeFrom, err := openPlace(ctx, source, sqlite.OpenToRead)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no Parlor in %s", placeName(source))
	} else if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, closeFrom()) }()
	to, closeTo, err := openPlace(ctx, destination, sqlite.Open)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, closeTo()) }()
	copied, err := sqlstore.Copy(ctx, from, to)
	if err == nil && rowsIn(copied) == 0 {
		err = fmt.Errorf("%s holds nothing", placeName(source)) // A mistyped name must not pass for a good copy.
	}
	return copied, err
}

func rowsIn(copied []sqlstore.Copied) (rows int) {
	for _, table := range copied {
		rows += table.Rows
	}
	return rows
}

// openPlace opens a URL, or else a folder.
func openPlace(ctx context.Context, place string, openFolder func(context.Context, string) (*sqlite.Store, error)) (*sqlstore.Store, func() error, error) {
	if isURL(place) {
		db, err := postgres.Open(ctx, place, postgres.Options{})
		if err != nil {
			return nil, nil, err
		}
		return db.Store, db.Close, nil
	}
	db, err := openFolder(ctx, place)
	if err != nil {
		return nil, nil, err
	}
	return db.Store, db.Close, nil
}

func isURL(place string) bool { return strings.Contains(place, "://") }

// placeName leaves out a URL's password.
func placeName(place string) string {
	if isURL(place) {
		return postgres.Name(place)
	}
	return place
}

var password = regexp.MustCompile(`(://[^\s:/@]*:)\S*(@)|(password=)[^\s&"]+`)

// withoutPasswords is for a message that may quote a URL given in the wrong place.
func withoutPasswords(message string) string {
	return password.ReplaceAllString(message, "${1}${3}…${2}")
}

// backUpDatabase makes the file that a data folder's backup would be.
func backUpDatabase(ctx context.Context, url, path string) error {
	return inNewFolder(func(folder string) error {
		if _, err := copyParlor(ctx, url, folder); err != nil {
			return err
		}
		return sqlite.Backup(ctx, folder, path)
	})
}

func restoreDatabase(ctx context.Context, url, path string) error {
	return inNewFolder(func(folder string) error {
		_, err := sqlite.Restore(ctx, folder, path, time.Now())
		if err == nil {
			_, err = copyParlor(ctx, folder, url)
		}
		return err
	})
}

func inNewFolder(use func(folder string) error) error {
	folder, err := os.MkdirTemp("", "parlor-")
	if err != nil {
		return err
	}
	return errors.Join(use(folder), os.RemoveAll(folder))
}
