package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/store/sqlite"
)

func (a *program) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy your games, levels, maps and settings to a new file",
		Long: `Copy your games, levels, maps and settings to a new file, which parlor restore
takes back. It is safe while Parlor is serving, and works even if the data folder
is full or read-only.`,
		Example: "  parlor backup parlor-friday.db",
		Args:    oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			backUp, place := sqlite.Backup, a.data
			if a.database != "" {
				backUp, place = backUpDatabase, a.database
			} else if _, err := os.Stat(filepath.Join(a.data, sqlite.FileName)); errors.Is(err, fs.ErrNotExist) {
				// A mistyped --data must not pass for a good backup of nothing.
				return fmt.Errorf("there is nothing to back up: %w", err)
			}
			if err := backUp(cmd.Context(), place, args[0]); err != nil {
				return fmt.Errorf("cannot back up: %w", err)
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "Backed up to", args[0])
			return err
		},
	}
}

func (a *program) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Go back to a backup, keeping what it replaces",
		Long: `Check a backup, and make a copy of it your database. The one that it replaces is
kept in a folder beside it, and can be restored in turn. Stop Parlor first.
With --database it replaces nothing, so that must be empty.`,
		Example: "  parlor restore parlor-friday.db",
		Args:    oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			var kept string
			var err error
			if a.database != "" {
				err = restoreDatabase(cmd.Context(), a.database, args[0])
			} else {
				kept, err = sqlite.Restore(cmd.Context(), a.data, args[0], time.Now())
			}
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "Restored", args[0])
			}
			if kept != "" {
				fmt.Fprintln(cmd.OutOrStdout(), "What was there is kept as", kept)
			}
			if err != nil {
				return fmt.Errorf("cannot restore: %w", err)
			}
			return nil
		},
	}
}
