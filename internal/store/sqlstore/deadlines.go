package sqlstore

import (
	"context"
	"time"

	"parlor/internal/store"
)

// andToMove narrows List to the games in which a friend waits for the owner's move.
const andToMove = ` AND (EXISTS (SELECT 1 FROM seats WHERE game_id = g.id AND seat = p.turn AND owner = $1)
		OR EXISTS (SELECT 1 FROM participants WHERE game_id = g.id AND seat = p.turn AND owner = $1
			AND COALESCE(p.votes, '') NOT LIKE '%{"role":"' || role || '","for":"` + string(store.Ready) + `"}%'))
	AND EXISTS (SELECT 1 FROM seats WHERE game_id = g.id AND kind = 'remote')
	AND NOT EXISTS (SELECT 1 FROM tokens WHERE game_id = g.id AND invite)`

// Uptime implements store.Store.
func (s *Store) Uptime(ctx context.Context, atLeast time.Duration) (uptime time.Duration, err error) {
	var needed bool
	err = s.reader.QueryRowContext(ctx, `SELECT coalesce(max(ms), 0), EXISTS (SELECT 1 FROM progress WHERE deadline_ms > 0) FROM uptime`).
		Scan(millis{&uptime}, &needed)
	if err != nil || !needed || uptime >= atLeast {
		return uptime, s.db.Explain(err)
	}
	return atLeast.Truncate(time.Millisecond), s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`INSERT INTO uptime VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET ms = $1 WHERE uptime.ms < $1`, atLeast.Milliseconds())
	})
}

// Overdue implements store.Store.
func (s *Store) Overdue(ctx context.Context, uptime time.Duration, limit int) ([]string, error) {
	return s.Strings(ctx, `SELECT game_id FROM progress WHERE deadline_ms > 0 AND deadline_ms <= $1 ORDER BY deadline_ms LIMIT $2`,
		uptime.Milliseconds(), limit)
}
