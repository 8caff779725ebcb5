package sqlite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"parlor/internal/store"
)

const (
	locksFolder  = "locks"
	holderPrefix = "holder-"
	openingLock  = "opening"
)

// holder is this process, as others see it. It is alive for as long as it has
// its file locked, and the system unlocks that however the process ends.
type holder struct {
	name string
	lock *flock.Flock
}

func lockPath(folder, name string) string {
	return filepath.Join(folder, locksFolder, filepath.Base(name))
}

// lockFolder keeps other processes from opening or replacing the database.
func lockFolder(folder string) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Join(folder, locksFolder), 0o700); err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	opening := flock.New(lockPath(folder, openingLock))
	return opening, opening.Lock()
}

// countHolders also clears away the files of those that were killed.
func countHolders(folder string) (living int, err error) {
	files, err := os.ReadDir(filepath.Join(folder, locksFolder))
	for _, file := range files {
		switch name := file.Name(); {
		case name == openingLock:
		case alive(folder, name):
			living++
		default:
			_ = os.Remove(lockPath(folder, name)) // One that stays does no harm.
		}
	}
	return living, err
}

func (s *Store) becomeHolder() error {
	if _, err := countHolders(s.folder); err != nil {
		return err
	}
	name := holderPrefix + store.NewID()
	s.holder = holder{name, flock.New(lockPath(s.folder, name))}
	return s.holder.lock.Lock()
}

func (h holder) resign() error {
	if h.lock == nil {
		return nil
	}
	err := h.lock.Close()
	_ = os.Remove(h.lock.Path()) // The next process to start clears it otherwise.
	return err
}

func alive(folder, name string) bool {
	probe := flock.New(lockPath(folder, name), flock.SetFlag(os.O_RDONLY))
	defer probe.Close()
	free, err := probe.TryRLock()
	return !free && !errors.Is(err, os.ErrNotExist)
}

// Lease implements store.Store.
func (s *Store) Lease(ctx context.Context, id string) (store.Lease, error) {
	return s.LeaseTo(ctx, id, s.holder.name, func(holder string) bool { return alive(s.folder, holder) })
}

// Wanted implements store.Store.
func (s *Store) Wanted(ctx context.Context) ([]string, error) {
	return s.WantedFrom(ctx, s.holder.name)
}
