package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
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

func (s *Store) lockPath(name string) string {
	return filepath.Join(filepath.Dir(s.path), locksFolder, filepath.Base(name))
}

// becomeHolder also clears away the files of holders that were killed.
func (s *Store) becomeHolder() error {
	files, err := os.ReadDir(filepath.Dir(s.lockPath(holderPrefix)))
	if err != nil {
		return err
	}
	for _, file := range files {
		if name := file.Name(); name != openingLock && !s.alive(name) {
			_ = os.Remove(s.lockPath(name)) // One that stays does no harm.
		}
	}
	name := holderPrefix + NewID()
	s.holder = holder{name, flock.New(s.lockPath(name))}
	return s.holder.lock.Lock()
}

func (h holder) resign() error {
	err := h.lock.Close()
	_ = os.Remove(h.lock.Path()) // The next process to start clears it otherwise.
	return err
}

func (s *Store) alive(name string) bool {
	probe := flock.New(s.lockPath(name), flock.SetFlag(os.O_RDONLY))
	defer probe.Close()
	free, err := probe.TryRLock()
	return !free && !errors.Is(err, os.ErrNotExist)
}

// Lease claims a game for this process. A dead holder's lease is taken at
// once. A living one keeps it, and finds the game among those Wanted.
func (s *Store) Lease(ctx context.Context, id string) error {
	var refusal error
	err := s.writer.write(ctx, func(tx *transaction) {
		var current string
		tx.scan(&current, `SELECT coalesce(max(holder), '') FROM leases WHERE game_id = $1`, id)
		refusal = nil
		if current != "" && current != s.holder.name && s.alive(current) {
			refusal = ErrLeased
			tx.exec(`UPDATE leases SET wanted = TRUE WHERE game_id = $1`, id)
		} else if !tx.exec(`INSERT INTO leases SELECT id, $2, FALSE FROM games WHERE id = $1
			ON CONFLICT (game_id) DO UPDATE SET holder = $2, wanted = FALSE`, id, s.holder.name) {
			refusal = noGame(id)
		}
	})
	if err != nil {
		return err
	}
	return refusal
}

// Release gives up this process's lease on a game.
func (s *Store) Release(ctx context.Context, id string) error {
	return s.writer.write(ctx, func(tx *transaction) {
		tx.exec(`DELETE FROM leases WHERE game_id = $1 AND holder = $2`, id, s.holder.name)
	})
}

// Wanted lists the games that this process holds and another has asked for.
func (s *Store) Wanted(ctx context.Context) ([]string, error) {
	return collect(ctx, s, s.reader, func(rows *sql.Rows, id *string) error { return rows.Scan(id) },
		`SELECT game_id FROM leases WHERE holder = $1 AND wanted = TRUE`, s.holder.name)
}
