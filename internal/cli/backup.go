package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"parlor/internal/store/sqlite"

	"github.com/spf13/cobra"
)

func (a *program) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy your games, levels, maps and settings to a new file",
		Long: `Copy your games, levels, maps and settings to a new file. It is safe while
Parlor is serving. To restore, put the file in an empty folder under the name
` + sqlite.FileName + `, and give that folder to --data.`,
		Example: "  parlor backup parlor-friday.db",
		Args:    oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			// A mistyped --data must not pass for a good backup of nothing.
			if _, err := os.Stat(filepath.Join(a.data, sqlite.FileName)); err != nil {
				return fmt.Errorf("there is nothing to back up: %w", err)
			}
			if err := sqlite.Backup(cmd.Context(), a.data, args[0]); err != nil {
				return fmt.Errorf("cannot back up: %w", err)
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "Backed up to", args[0])
			return err
		},
	}
}
