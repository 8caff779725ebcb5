package cli

import (
	"os"

	"github.com/spf13/cobra"

	"parlor/internal/app/shelf"
	"parlor/internal/store"
)

// layoutFiles reads the files that --levels named, if any, and then each
// levels.txt and maps.txt in the working and data folders. Faults in them are
// warnings; only a named file that cannot be read at all is an error.
func (a *program) layoutFiles(cmd *cobra.Command, levels ...string) (shelf.Files, error) {
	files := shelf.Files{}
	for _, g := range a.games.Games() {
		if g.Layouts == nil {
			continue
		}
		for _, path := range levels {
			if path == "" || g.Layouts.Noun() != "level" {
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

// withShelf runs a command with the user's saved and shipped layouts.
func (l layoutCommands) withShelf(run func(*cobra.Command, []string, shelf.Shelf) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		saved, err := l.program.openStore()
		if err != nil {
			return err
		}
		defer saved.Close()
		return run(cmd, args, shelf.Shelf{Game: l.game, Store: saved, Owner: store.LocalOwner})
	}
}

// withWholeShelf adds the layouts in the working and data folders' files.
func (l layoutCommands) withWholeShelf(run func(*cobra.Command, []string, shelf.Shelf) error) func(*cobra.Command, []string) error {
	return l.withShelf(func(cmd *cobra.Command, args []string, mine shelf.Shelf) (err error) {
		if mine.Files, err = l.program.layoutFiles(cmd); err != nil {
			return err
		}
		return run(cmd, args, mine)
	})
}
