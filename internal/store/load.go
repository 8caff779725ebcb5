package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"
)

const selectGames = `
	SELECT g.id, g.game, g.setup, g.tags, g.seed, g.allowance_ms, g.increment_ms, g.created,
		p.rev, p.plies, p.outcome, p.first_ms, p.second_ms, p.started, p.paused, p.rematch, p.updated,
		a.kind, a.player, a.name, a.owner, b.kind, b.player, b.name, b.owner
	FROM games g
	JOIN progress p ON p.game_id = g.id
	JOIN seats a ON a.game_id = g.id AND a.seat = 0
	JOIN seats b ON b.game_id = g.id AND b.seat = 1 `

// Load returns a whole game, whoever owns it.
func (s *Store) Load(ctx context.Context, id string) (Game, error) {
	tx, err := s.reader.BeginTx(ctx, nil)
	if err != nil {
		return Game{}, s.writer.heed(err)
	}
	defer func() { _ = tx.Rollback() }() // It only reads.

	games, err := collect(ctx, s, tx, scanGame, selectGames+`WHERE g.id = $1`, id)
	if err != nil {
		return Game{}, err
	}
	if len(games) == 0 {
		return Game{}, noGame(id)
	}
	g := games[0]
	g.Moves, err = collect(ctx, s, tx, func(rows *sql.Rows, m *Move) error {
		return rows.Scan(&m.Seat, &m.Move, &m.Rev, millis{&m.Clocks[0]}, millis{&m.Clocks[1]}, &m.Chances)
	}, `SELECT seat, move, rev, first_ms, second_ms, chances FROM moves WHERE game_id = $1 ORDER BY number`, id)
	if err != nil {
		return Game{}, err
	}
	g.Tokens, err = collect(ctx, s, tx, func(rows *sql.Rows, t *Token) error {
		return rows.Scan(&t.Hash, &t.Seat, &t.Invite)
	}, `SELECT hash, seat, invite FROM tokens WHERE game_id = $1 ORDER BY number`, id)
	return g, err
}

// List returns an owner's games without moves or tokens, the latest played first.
func (s *Store) List(ctx context.Context, owner Owner) ([]Game, error) {
	return collect(ctx, s, s.reader, scanGame, selectGames+`JOIN owners o ON o.game_id = g.id
		WHERE o.owner = $1 ORDER BY p.updated DESC, g.id`, owner)
}

// Count says how many games an owner has, and how many are unfinished.
func (s *Store) Count(ctx context.Context, owner Owner) (all, unfinished int, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT count(*), count(*) - count(p.outcome)
		FROM owners o JOIN progress p ON p.game_id = o.game_id WHERE o.owner = $1`, owner).Scan(&all, &unfinished)
	return all, unfinished, s.writer.heed(err)
}

// Owns reports whether a game is on an owner's list.
func (s *Store) Owns(ctx context.Context, owner Owner, id string) (owns bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM owners WHERE game_id = $1 AND owner = $2)`,
		id, owner).Scan(&owns)
	return owns, s.writer.heed(err)
}

func scanGame(rows *sql.Rows, g *Game) error {
	var seed, created, updated int64
	a, b := &g.Seats[0], &g.Seats[1]
	err := rows.Scan(&g.ID, &g.Game, fromJSON{&g.Setup}, fromJSON{&g.Tags}, &seed,
		millis{&g.Allowance}, millis{&g.Increment}, &created,
		&g.Rev, &g.Plies, fromJSON{&g.Outcome}, millis{&g.Clocks[0]}, millis{&g.Clocks[1]},
		&g.Started, &g.Paused, &g.Rematch, &updated,
		&a.Kind, &a.Player, &a.Name, &a.Owner, &b.Kind, &b.Player, &b.Name, &b.Owner)
	g.Seed, g.Created, g.Updated = uint64(seed), time.UnixMilli(created), time.UnixMilli(updated)
	return err
}

// millis scans a column of milliseconds.
type millis struct{ into *time.Duration }

func (m millis) Scan(column any) error {
	count, ok := column.(int64)
	if !ok {
		return fmt.Errorf("%w (a time is not a number)", ErrDamaged)
	}
	*m.into = time.Duration(count) * time.Millisecond
	return nil
}

// fromJSON scans a column of JSON, which may be null.
type fromJSON struct{ into any }

func (j fromJSON) Scan(column any) error {
	if column == nil {
		return nil
	}
	text, _ := column.(string)
	if json.Unmarshal([]byte(text), j.into) != nil {
		return fmt.Errorf("%w (a value is not JSON)", ErrDamaged)
	}
	return nil
}
