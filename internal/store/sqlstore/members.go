package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/store"
)

var _ store.Club = (*Store)(nil)

const (
	selectMembers = `SELECT id, name, face, owner, joined, suspended, household FROM members `
	isClosed      = `SELECT EXISTS (SELECT 1 FROM house_rules WHERE name = 'closed')`
)

func scanMember(rows *sql.Rows, m *store.Member) error {
	var joined int64
	err := rows.Scan(&m.ID, &m.Name, &m.Face, &m.Owner, &joined, &m.Suspended, &m.Household)
	m.Joined = time.UnixMilli(joined)
	return err
}

// Enrol implements store.Club.
func (s *Store) Enrol(ctx context.Context, e store.Enrolment) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if tx.Scan(new(int), `SELECT 1 FROM members WHERE owner = $1`, e.Owner) {
			tx.Fail(store.ErrEnrolled)
		}
		var closed bool
		if tx.Scan(&closed, isClosed); closed && !e.Excused && !tx.Exec(
			`UPDATE codes SET uses = uses - 1 WHERE hash = $1 AND owner = '' AND uses > 0 AND expires > $2`, e.Invitation, e.Joined.UnixMilli()) {
			tx.Fail(store.ErrClubShut)
		}
		if !tx.Exec(`INSERT INTO members VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
			e.ID, e.Owner, e.Name, e.Folded, e.Looks, e.Face, e.Joined.UnixMilli(), e.Suspended, e.Household) {
			tx.Fail(nameTaken(e.Name))
		}
		tx.Exec(`DELETE FROM visitors WHERE owner = $1`, e.Owner) // A member does not expire.
		if e.Device != nil {
			tx.addDevice(e.Owner, *e.Device)
		}
	})
}

func nameTaken(name string) error {
	return store.NameTaken(name).Saying("another member is called %q, or something that looks just like it", name)
}

func (tx *Tx) addDevice(owner store.Owner, d store.Device) {
	tx.Exec(`INSERT INTO devices VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`, d.Hash, owner, d.Label, d.Added.UnixMilli(), d.Seen.UnixMilli())
}

func (s *Store) oneMember(ctx context.Context, where string, value any) (store.Member, error) {
	found, err := collect(ctx, s, s.reader, scanMember, selectMembers+where, value)
	if len(found) == 0 {
		return store.Member{}, cmp.Or[error](err, store.ErrNoMember)
	}
	return found[0], nil
}

// MemberByID implements store.Club.
func (s *Store) MemberByID(ctx context.Context, id string) (store.Member, error) {
	return s.oneMember(ctx, `WHERE id = $1`, id)
}

// MemberByOwner implements store.Club.
func (s *Store) MemberByOwner(ctx context.Context, owner store.Owner) (store.Member, error) {
	return s.oneMember(ctx, `WHERE owner = $1`, owner)
}

// MemberByName implements store.Club.
func (s *Store) MemberByName(ctx context.Context, folded string) (store.Member, error) {
	return s.oneMember(ctx, `WHERE folded = $1`, folded)
}

// People implements store.Club.
func (s *Store) People(ctx context.Context, ids ...string) (map[string]store.Person, error) {
	const atOnce = 500
	people := make(map[string]store.Person, len(ids))
	for some := range slices.Chunk(ids, atOnce) {
		marks, args := make([]string, len(some)), make([]any, len(some))
		for i, id := range some {
			marks[i], args[i] = "$"+strconv.Itoa(i+1), id
		}
		found, err := collect(ctx, s, s.reader, scanMember, selectMembers+`WHERE id IN (`+strings.Join(marks, ", ")+`)`, args...)
		if err != nil {
			return nil, err
		}
		for _, m := range found {
			people[m.ID] = m.Person
		}
	}
	return people, nil
}

// ListMembers implements store.Club.
func (s *Store) ListMembers(ctx context.Context, roll store.Roll) ([]store.Member, error) {
	return collect(ctx, s, s.reader, scanMember,
		selectMembers+`WHERE ($1 = '' OR replace(folded, $1, '') <> folded) AND (household OR NOT $2) ORDER BY lower(name), id LIMIT $3 OFFSET $4`,
		roll.Containing, roll.Household, cmp.Or(roll.Limit, math.MaxInt32), roll.Skip)
}

// ChangeMember implements store.Club.
func (s *Store) ChangeMember(ctx context.Context, p store.Person, likeness store.Likeness) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if tx.Scan(new(int), `SELECT 1 FROM members WHERE (folded = $2 OR looks = $3) AND id <> $1`, p.ID, likeness.Folded, likeness.Looks) {
			tx.Fail(nameTaken(p.Name))
		}
		if !tx.Exec(`UPDATE members SET name = $2, face = $3, folded = $4, looks = $5 WHERE id = $1`, p.ID, p.Name, p.Face, likeness.Folded, likeness.Looks) {
			tx.Fail(store.ErrNoMember)
		}
	})
}

// Suspend implements store.Club.
func (s *Store) Suspend(ctx context.Context, id string, suspended bool) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if !tx.Exec(`UPDATE members SET suspended = $2 WHERE id = $1`, id, suspended) {
			tx.Fail(store.ErrNoMember)
		}
	})
}

// ClubClosed implements store.Club.
func (s *Store) ClubClosed(ctx context.Context) (closed bool, err error) {
	err = s.reader.QueryRowContext(ctx, isClosed).Scan(&closed)
	return closed, s.db.Explain(err)
}

// CloseClub implements store.Club.
func (s *Store) CloseClub(ctx context.Context, closed bool) error {
	return s.db.Write(ctx, func(tx *Tx) {
		if closed {
			tx.Exec(`INSERT INTO house_rules VALUES ('closed') ON CONFLICT DO NOTHING`)
		} else {
			tx.Exec(`DELETE FROM house_rules WHERE name = 'closed'`)
		}
	})
}
