package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/store"
)

// See implements store.Club.
func (s *Store) See(ctx context.Context, now time.Time, members ...string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		for _, member := range members {
			tx.Exec(`INSERT INTO sightings SELECT id, CAST($2 AS BIGINT) FROM members WHERE id = $1
				ON CONFLICT (member) DO UPDATE SET seen = excluded.seen`, member, now.UnixMilli())
		}
	})
}

// Seen implements store.Club.
func (s *Store) Seen(ctx context.Context, member string) (time.Time, error) {
	seen, err := collect(ctx, s, s.reader, column[int64], `SELECT seen FROM sightings WHERE member = $1`, member)
	if len(seen) == 0 {
		return time.Time{}, err
	}
	return time.UnixMilli(seen[0]), nil
}

// Here implements store.Club.
func (s *Store) Here(ctx context.Context, since time.Time, limit int) ([]store.Person, error) {
	return collect(ctx, s, s.reader, scanPerson,
		`SELECT m.id, m.name, m.face FROM sightings s JOIN members m ON m.id = s.member
		WHERE s.seen >= $1 AND NOT m.suspended ORDER BY m.folded LIMIT $2`, since.UnixMilli(), limit)
}

// FindMembers implements store.Club. LIKE would take some characters for wildcards.
func (s *Store) FindMembers(ctx context.Context, part string, limit int) ([]store.Person, error) {
	return collect(ctx, s, s.reader, scanPerson, `SELECT id, name, face FROM members
		WHERE NOT suspended AND ($1 = '' OR replace(folded, $1, '') <> folded) ORDER BY folded <> $1, folded LIMIT $2`, part, limit)
}

func scanPerson(rows *sql.Rows, p *store.Person) error { return rows.Scan(&p.ID, &p.Name, &p.Face) }

// AddChallenge implements store.Club.
func (s *Store) AddChallenge(ctx context.Context, c store.Challenge, most int) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.Exec(`DELETE FROM challenges WHERE expires <= $1`, c.Created.UnixMilli())
		var waiting int
		if tx.Scan(&waiting, `SELECT count(*) FROM challenges WHERE from_id = $1 AND NOT declined`, c.From.ID); waiting >= most {
			tx.Fail(store.ErrTooManyChallenges)
		}
		var there bool
		if tx.Scan(&there, `SELECT EXISTS (SELECT 1 FROM members WHERE id = $1)
			AND ($2 = '' OR EXISTS (SELECT 1 FROM members WHERE id = $2))`, c.From.ID, c.To.ID); !there {
			tx.Fail(store.ErrNoMember)
		}
		tx.Exec(`INSERT INTO challenges VALUES ($1, $2, nullif($3, ''), $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, FALSE, $14, $15)`,
			c.ID, c.From.ID, c.To.ID, c.Game, c.Setup.Layout.Name, c.Setup.Layout.Data, c.Setup.Position, c.Setup.Variant, c.Rated, c.Seat,
			c.Allowance.Milliseconds(), c.Increment.Milliseconds(), c.Days, c.Created.UnixMilli(), c.Expires.UnixMilli())
	})
}

// selectChallenges takes the column of the layout's data, and leaves out all that have expired by $1.
func selectChallenges(data string) string {
	return `SELECT c.id, a.id, a.name, a.face, coalesce(b.id, ''), coalesce(b.name, ''), coalesce(b.face, ''), c.game, c.layout, ` + data + `,
		c.position, c.variant, c.rated, c.seat, c.allowance_ms, c.increment_ms, c.days, c.declined, c.created, c.expires
		FROM challenges c JOIN members a ON a.id = c.from_id LEFT JOIN members b ON b.id = c.to_id
		WHERE c.expires > $1 AND NOT a.suspended `
}

const latestChallenges = ` ORDER BY c.created DESC, c.id LIMIT $3`

func scanChallenge(rows *sql.Rows, c *store.Challenge) error {
	var created, expires int64
	err := rows.Scan(&c.ID, &c.From.ID, &c.From.Name, &c.From.Face, &c.To.ID, &c.To.Name, &c.To.Face, &c.Game,
		&c.Setup.Layout.Name, &c.Setup.Layout.Data, &c.Setup.Position, &c.Setup.Variant, &c.Rated, &c.Seat,
		millis{&c.Allowance}, millis{&c.Increment}, &c.Days, &c.Declined, &created, &expires)
	c.Created, c.Expires = time.UnixMilli(created), time.UnixMilli(expires)
	return err
}

// Challenge implements store.Club.
func (s *Store) Challenge(ctx context.Context, id string, now time.Time) (store.Challenge, error) {
	found, err := collect(ctx, s, s.reader, scanChallenge, selectChallenges("c.layout_data")+`AND c.id = $2 AND NOT c.declined`, now.UnixMilli(), id)
	if err != nil {
		return store.Challenge{}, err
	}
	if len(found) == 0 {
		return store.Challenge{}, store.ErrNoChallenge
	}
	return found[0], nil
}

// Challenges implements store.Club.
func (s *Store) Challenges(ctx context.Context, member string, now time.Time, limit int) ([]store.Challenge, error) {
	return collect(ctx, s, s.reader, scanChallenge,
		selectChallenges("''")+`AND (c.from_id = $2 OR c.to_id = $2 AND NOT c.declined)`+latestChallenges, now.UnixMilli(), member, limit)
}

// OpenChallenges implements store.Club.
func (s *Store) OpenChallenges(ctx context.Context, now, since time.Time, limit int) ([]store.Challenge, error) {
	return collect(ctx, s, s.reader, scanChallenge, selectChallenges("''")+`AND c.to_id IS NULL
		AND (c.days > 0 OR EXISTS (SELECT 1 FROM sightings WHERE member = c.from_id AND seen >= $2))`+latestChallenges,
		now.UnixMilli(), since.UnixMilli(), limit)
}

// DropChallenge implements store.Club.
func (s *Store) DropChallenge(ctx context.Context, id, member string) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if !tx.Exec(`DELETE FROM challenges WHERE id = $1 AND from_id = $2`, id, member) &&
			!tx.Exec(`UPDATE challenges SET declined = TRUE WHERE id = $1 AND to_id = $2`, id, member) {
			tx.Fail(store.ErrNoChallenge)
		}
	})
}

// AcceptChallenge implements store.Club.
func (s *Store) AcceptChallenge(ctx context.Context, id string, g store.Game) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if !tx.Exec(`DELETE FROM challenges WHERE id = $1 AND expires > $2 AND NOT declined`, id, g.Created.UnixMilli()) {
			tx.Fail(store.ErrNoChallenge)
		}
		tx.create("", g)
	})
}
