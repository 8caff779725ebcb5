package postgres

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// fromLiving ends a query of the locks that are the nodes' names.
var fromLiving = fmt.Sprintf(`FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid IN (%d, %d) AND objsubid = 2
	AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`, serverLock, commandLock)

// maxDead bounds how many dead nodes are remembered.
const maxDead = 100

// roster is who was alive at the latest beat, and who has been looked for since.
type roster struct {
	mu           sync.Mutex
	living, dead []string
	servers      int
}

// replace reports whether anyone has gone.
func (r *roster) replace(living []string, servers int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	gone := slices.ContainsFunc(r.living, func(node string) bool { return !slices.Contains(living, node) })
	r.living, r.servers = living, servers
	return gone
}

func (r *roster) find(node string) (alive, known bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	alive = slices.Contains(r.living, node)
	return alive, alive || slices.Contains(r.dead, node)
}

func (r *roster) add(node string, alive bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if alive {
		r.living = append(r.living, node)
	} else {
		r.dead = append(r.dead[max(0, len(r.dead)-maxDead):], node)
	}
}

// Alive implements store.Nodes.
func (s *Store) Alive(ctx context.Context, node string) (alive bool, err error) {
	if alive, known := s.roster.find(node); known {
		return alive, nil
	}
	if alive, err = s.lookFor(ctx, node); err == nil {
		s.roster.add(node, alive)
	}
	return alive, err
}

func (s *Store) lookFor(ctx context.Context, node string) (alive bool, err error) {
	err = s.insist(ctx, func(joined *session) error {
		return s.reader.QueryRowContext(joined.lasts, `SELECT count(*) > 0 `+fromLiving+` AND objid::text = $1`, node).Scan(&alive)
	})
	return alive, err
}

// Servers implements store.Nodes.
func (s *Store) Servers() int {
	s.roster.mu.Lock()
	defer s.roster.mu.Unlock()
	return max(1, s.roster.servers)
}
