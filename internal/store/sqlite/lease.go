package sqlite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"parlor/internal/store"
	"parlor/internal/store/sqlstore"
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
	lease := store.Lease{Game: id, Token: store.NewID()}
	var refusal error // It is not the transaction's error, which would undo "wanted".
	err := s.writer.Write(ctx, func(tx *sqlstore.Tx) {
		var current string
		tx.Scan(&current, `SELECT coalesce(max(holder), '') FROM leases WHERE game_id = $1`, id)
		refusal = nil
		if current != "" && current != s.holder.name && alive(s.folder, current) {
			refusal = store.ErrLeased
			tx.Exec(`UPDATE leases SET wanted = TRUE WHERE game_id = $1`, id)
		} else if !tx.Exec(`INSERT INTO leases SELECT id, $2, FALSE, $3 FROM games WHERE id = $1
			ON CONFLICT (game_id) DO UPDATE SET holder = $2, wanted = FALSE, token = $3`, id, s.holder.name, lease.Token) {
			refusal = store.NoGame(id)
		}
	})
	return lease, cmp.Or(err, refusal)
}

// Release implements store.Store.
func (s *Store) Release(ctx context.Context, lease store.Lease) error {
	return s.writer.Write(ctx, func(tx *sqlstore.Tx) {
		tx.Exec(`DELETE FROM leases WHERE game_id = $1 AND token = $2`, lease.Game, lease.Token)
	})
}

// Wanted implements store.Store.
func (s *Store) Wanted(ctx context.Context) ([]string, error) {
	return s.Strings(ctx, `SELECT game_id FROM leases WHERE holder = $1 AND wanted = TRUE`, s.holder.name)
}
