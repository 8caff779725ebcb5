package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"math"
	"strings"
	"time"

	"parlor/internal/store"
)

const selectGames = `
	SELECT g.id, g.game, g.setup, g.tags, g.seed, g.allowance_ms, g.increment_ms, g.created, g.origin, g.given, g.days,
		p.rev, p.plies, p.outcome, p.first_ms, p.second_ms, p.started, p.paused, p.rematch, p.updated, p.offers, p.aided, p.turn, p.deadline_ms,
		p.votes, a.kind, a.player, a.name, a.owner, b.kind, b.player, b.name, b.owner
	FROM games g
	JOIN progress p ON p.game_id = g.id
	JOIN seats a ON a.game_id = g.id AND a.seat = 0
	JOIN seats b ON b.game_id = g.id AND b.seat = 1 `

// Load implements store.Store.
func (s *Store) Load(ctx context.Context, id string) (store.Game, error) {
	tx, err := s.reader.BeginTx(ctx, nil)
	if err != nil {
		return store.Game{}, s.db.Explain(err)
	}
	defer func() { _ = tx.Rollback() }() // It only reads.
	return s.loadSince(ctx, tx, id, 0)
}

// loadSince leaves out the moves that had been made by a revision.
func (s *Store) loadSince(ctx context.Context, tx querier, id string, rev int) (store.Game, error) {
	games, err := s.games(ctx, tx, `WHERE g.id = $1`, id)
	if err != nil {
		return store.Game{}, err
	}
	if len(games) == 0 {
		return store.Game{}, store.NoGame(id)
	}
	g := games[0]
	if g.Damaged {
		return store.Game{}, fmt.Errorf("%w (a value is not JSON)", store.ErrDamaged)
	}
	g.Moves, err = collect(ctx, s, tx, func(rows *sql.Rows, m *store.Move) error {
		return rows.Scan(&m.Seat, &m.Move, &m.Rev, millis{&m.Clocks[0]}, millis{&m.Clocks[1]}, &m.Chances)
	}, `SELECT seat, move, rev, first_ms, second_ms, chances FROM moves WHERE game_id = $1 AND (rev > $2 OR $2 = 0) ORDER BY number`, id, rev)
	if err != nil {
		return store.Game{}, err
	}
	trees, err := collect(ctx, s, tx, column[string], `SELECT tree FROM annotations WHERE game_id = $1`, id)
	if err != nil {
		return store.Game{}, err
	}
	g.Annotations = strings.Join(trees, "") // There is at most one.
	g.Tokens, err = collect(ctx, s, tx, func(rows *sql.Rows, t *store.Token) error {
		return rows.Scan(&t.Hash, &t.Seat, &t.Invite, &t.Role)
	}, `SELECT hash, seat, invite, role FROM tokens WHERE game_id = $1 ORDER BY number`, id)
	return g, err
}

// FirstMoves implements store.Store.
func (s *Store) FirstMoves(ctx context.Context, id string, plies int) ([]string, error) {
	return s.Strings(ctx, `SELECT move FROM moves WHERE game_id = $1 ORDER BY number LIMIT $2`, id, plies)
}

// List implements store.Store. It chooses the page before it reads any set-up.
func (s *Store) List(ctx context.Context, query store.Query) ([]store.Game, error) {
	updated, id := int64(math.MaxInt64), ""
	if query.After != nil {
		updated, id = query.After.Updated.UnixMilli(), query.After.ID
	}
	also := ""
	if query.Unjudged {
		also = andUnjudged
	}
	if query.ToMove {
		also += andToMove
	}
	return s.games(ctx, s.reader, `WHERE g.id IN (
			SELECT g.id FROM owners o JOIN progress p ON p.game_id = o.game_id JOIN games g ON g.id = o.game_id
			WHERE o.owner = $1 AND $2 IN ('', g.game) AND (g.origin = $4) = $5
				AND (NOT $3 OR p.outcome IS NULL) AND (NOT $9 OR p.outcome IS NOT NULL)
				AND (p.updated < $6 OR p.updated = $6 AND g.id > $7)
			`+also+` ORDER BY p.updated DESC, g.id LIMIT $8)
		ORDER BY p.updated DESC, g.id`,
		query.Owner, query.Game, query.Unfinished, store.Trial, query.Trials, updated, id, cmp.Or(query.Limit, math.MaxInt32), query.Finished)
}

// Count implements store.Store.
func (s *Store) Count(ctx context.Context, owner store.Owner) (all, unfinished int, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT count(*), count(*) - count(p.outcome)
		FROM owners o JOIN progress p ON p.game_id = o.game_id WHERE o.owner = $1`, owner).Scan(&all, &unfinished)
	return all, unfinished, s.db.Explain(err)
}

// Owns implements store.Store.
func (s *Store) Owns(ctx context.Context, owner store.Owner, id string) (owns bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM owners WHERE game_id = $1 AND owner = $2)`,
		id, owner).Scan(&owns)
	return owns, s.db.Explain(err)
}

func scanGame(rows *sql.Rows, g *store.Game) error {
	var seed, created, updated int64
	a, b := &g.Seats[0], &g.Seats[1]
	fromJSON := func(into any) sql.Scanner { return jsonColumn{into, &g.Damaged} }
	err := rows.Scan(&g.ID, &g.Game, fromJSON(&g.Setup), fromJSON(&g.Tags), &seed,
		millis{&g.Allowance}, millis{&g.Increment}, &created, &g.Origin, &g.Given, &g.Days,
		&g.Rev, &g.Plies, fromJSON(&g.Outcome), millis{&g.Clocks[0]}, millis{&g.Clocks[1]},
		&g.Started, &g.Paused, &g.Rematch, &updated, fromJSON(&g.Offers), &g.Aided, &g.Turn, millis{&g.Deadline},
		fromJSON(&g.Votes), &a.Kind, &a.Player, &a.Name, &a.Owner, &b.Kind, &b.Player, &b.Name, &b.Owner)
	g.Seed, g.Created, g.Updated = uint64(seed), time.UnixMilli(created), time.UnixMilli(updated)
	return err
}
