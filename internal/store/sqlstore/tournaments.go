package sqlstore

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/internal/store"
)

const (
	selectBilling = `SELECT t.id, t.name, t.terms, t.phase, t.created, coalesce(a.id, ''), coalesce(a.name, ''), coalesce(a.face, ''),
		coalesce(w.id, ''), coalesce(w.name, ''), coalesce(w.face, ''), `
	fromTournaments = ` FROM tournaments t LEFT JOIN members a ON a.id = t.maker LEFT JOIN members w ON w.id = t.winner `

	selectTournament = selectBilling + `t.rev, t.rounds` + fromTournaments + `WHERE t.id = $1`
	selectEntrants   = `SELECT coalesce(m.id, ''), coalesce(m.name, ''), coalesce(m.face, ''), coalesce(m.owner, ''), coalesce(m.suspended, FALSE), e.withdrawn
		FROM entrants e LEFT JOIN members m ON m.id = e.member WHERE e.tournament = $1 ORDER BY e.number`
)

func scanBilling(rows *sql.Rows, b *store.Billing, more ...any) error {
	var (
		terms   string
		created int64
	)
	err := rows.Scan(append([]any{
		&b.ID, &b.Name, &terms, &b.Phase, &created, &b.Maker.ID, &b.Maker.Name, &b.Maker.Face, &b.Winner.ID, &b.Winner.Name, &b.Winner.Face,
	}, more...)...)
	b.Created = time.UnixMilli(created)
	return errors.Join(err, tournamentJSON(terms, &b.Terms))
}

func tournamentJSON(text string, into any) error {
	if text != "" && json.Unmarshal([]byte(text), into) != nil {
		return fmt.Errorf("%w (a tournament is not JSON)", store.ErrDamaged)
	}
	return nil
}

func scanTournament(rows *sql.Rows, t *store.Tournament) error {
	var rounds string
	err := scanBilling(rows, &t.Billing, &t.Rev, &rounds)
	return errors.Join(err, tournamentJSON(rounds, &t.Rounds))
}

func scanEntrant(rows *sql.Rows, e *store.Entrant) error {
	return rows.Scan(&e.ID, &e.Name, &e.Face, &e.Owner, &e.Suspended, &e.Withdrawn)
}

// AddTournament implements store.Club.
func (s *Store) AddTournament(ctx context.Context, t store.Tournament, most int) error {
	return s.db.Write(ctx, func(tx *Tx) {
		var made int
		tx.Scan(&made, `SELECT count(*) FROM tournaments WHERE maker = $1 AND phase IN ('open', 'running')`, t.Maker.ID)
		if made >= most {
			tx.Fail(store.ErrManyTournaments)
		}
		tx.Exec(`INSERT INTO tournaments VALUES ($1, $2, (SELECT id FROM members WHERE id = $3), NULL, '', '', $4, 0, 0, 0, '')`,
			t.ID, t.Name, t.Maker.ID, t.Created.UnixMilli())
		tx.saveTournament(t, nil)
	})
}

// Tournament implements store.Club. It reads the entrants last: once there are
// rounds they are only added to, so all whom the rounds name are there.
func (s *Store) Tournament(ctx context.Context, id string) (t store.Tournament, err error) {
	found, err := collect(ctx, s, s.reader, scanTournament, selectTournament, id)
	if err != nil {
		return t, err
	}
	if len(found) == 0 {
		return t, store.ErrNoTournament
	}
	found[0].Entrants, err = collect(ctx, s, s.reader, scanEntrant, selectEntrants, id)
	return found[0], err
}

// ChangeTournament implements store.Club.
func (s *Store) ChangeTournament(ctx context.Context, id string, change func(*store.Tournament) error, games ...store.Game) error {
	return s.db.Write(ctx, func(tx *Tx) {
		found, entrants := gather(tx, scanTournament, selectTournament, id), gather(tx, scanEntrant, selectEntrants, id)
		if len(found) == 0 {
			tx.Fail(store.ErrNoTournament)
		}
		if tx.Err() != nil {
			return
		}
		t := found[0]
		t.Entrants = slices.Clone(entrants)
		tx.Fail(change(&t))
		tx.saveTournament(t, entrants)
		for _, g := range games {
			tx.create("", g)
		}
	})
}

// saveTournament writes only those entrants who differ from the stored ones.
func (tx *Tx) saveTournament(t store.Tournament, stored []store.Entrant) {
	waiting := 0
	for _, meeting := range slices.Concat(t.Rounds...) {
		for _, leg := range meeting.Games {
			if leg.Playing() {
				waiting++
			}
		}
	}
	tx.Exec(`UPDATE tournaments SET rev = rev + 1, terms = $2, phase = $3, winner = (SELECT id FROM members WHERE id = $4),
		round = $5, waiting = $6, rounds = $7 WHERE id = $1`, t.ID, tx.json(t.Terms), t.Phase, t.Winner.ID, len(t.Rounds), waiting, tx.json(t.Rounds))
	tx.Exec(`DELETE FROM entrants WHERE tournament = $1 AND number >= $2`, t.ID, len(t.Entrants))
	for number, e := range t.Entrants {
		if number >= len(stored) || e.ID != stored[number].ID || e.Withdrawn != stored[number].Withdrawn {
			tx.Exec(`INSERT INTO entrants VALUES ($1, $2, (SELECT id FROM members WHERE id = $3), $4)
				ON CONFLICT (tournament, number) DO UPDATE SET member = excluded.member, withdrawn = excluded.withdrawn`, t.ID, number, e.ID, e.Withdrawn)
		}
	}
}

// ListTournaments implements store.Club.
func (s *Store) ListTournaments(ctx context.Context, query store.TournamentQuery) ([]store.ListedTournament, error) {
	where := `WHERE t.phase <> 'cancelled'`
	if query.Theirs {
		where = `WHERE t.maker = $1 OR t.id IN (SELECT tournament FROM entrants WHERE member = $1)`
	}
	return collect(ctx, s, s.reader, func(rows *sql.Rows, t *store.ListedTournament) error {
		return scanBilling(rows, &t.Billing, &t.Round, &t.Players, &t.Entered)
	}, selectBilling+`t.round,
		(SELECT count(*) FROM entrants e LEFT JOIN members m ON m.id = e.member WHERE e.tournament = t.id AND (t.round > 0 OR NOT m.suspended)),
		EXISTS (SELECT 1 FROM entrants WHERE tournament = t.id AND member = $1 AND NOT withdrawn)`+fromTournaments+where+`
		ORDER BY t.phase IN ('open', 'running') DESC, t.created DESC, t.id LIMIT $2`, query.Member, query.Limit)
}

// TournamentsBehind implements store.Club.
func (s *Store) TournamentsBehind(ctx context.Context) ([]string, error) {
	return s.Strings(ctx, `SELECT id FROM tournaments t
		WHERE waiting > 0 AND waiting <> (SELECT count(*) FROM club_games WHERE event = t.id AND ended IS NULL)`)
}

// TournamentResults implements store.Club.
func (s *Store) TournamentResults(ctx context.Context, id string) (map[string]*store.Result, error) {
	type row struct {
		id   string
		over bool
		store.Result
	}
	rows, err := collect(ctx, s, s.reader, func(rows *sql.Rows, r *row) error { return rows.Scan(&r.id, &r.over, &r.Points, &r.Forfeit) },
		`SELECT game_id, ended IS NOT NULL, coalesce(points, 0), forfeit FROM club_games WHERE event = $1`, id)
	results := map[string]*store.Result{}
	for _, r := range rows {
		if results[r.id] = nil; r.over {
			results[r.id] = &r.Result
		}
	}
	return results, err
}

// IdleTournamentGames implements store.Club.
func (s *Store) IdleTournamentGames(ctx context.Context, since time.Time) ([]string, error) {
	return s.Strings(ctx, `SELECT c.game_id FROM tournaments t JOIN club_games c ON c.event = t.id JOIN progress p ON p.game_id = c.game_id
		WHERE t.waiting > 0 AND c.ended IS NULL AND c.live AND c.created <= $1 AND (NOT p.started OR p.updated <= $1)`, since.UnixMilli())
}
