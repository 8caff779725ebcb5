package layouts

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// Files holds the layouts read from files, by the name of their game. They are
// offered to every owner.
type Files map[string][]game.Layout

// FileName is the usual name of a file of the game's layouts: "levels.txt".
func FileName(g game.Game) string { return g.Layouts.Noun() + "s.txt" }

// Add reads a file of a game's layouts. Faulty ones are reported while the
// others load; err is for a file that cannot be read at all.
func (f Files) Add(g game.Game, path string) (faults []error, err error) {
	file, err := textfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	layouts, faults := g.Layouts.Read(file)
	for i, fault := range faults {
		faults[i] = fmt.Errorf("%s: %w", textfile.Printable(path), fault)
	}
	if len(layouts) == 0 && len(faults) > 0 {
		return nil, faults[0]
	}
	f[g.Info().Name] = append(f[g.Info().Name], layouts...)
	return faults, nil
}

// AddFolder reads the game's levels.txt or maps.txt, if the folder has one.
// Nobody asked for it by name, so even a file that cannot be read is only a fault.
func (f Files) AddFolder(g game.Game, folder string) (faults []error) {
	faults, err := f.Add(g, filepath.Join(folder, FileName(g)))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []error{err}
	}
	return faults
}
