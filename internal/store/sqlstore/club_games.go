package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// noteClubGame is part of storing any game.
func (tx *Tx) noteClubGame(g store.Game) {
	if event, ok := g.Origin.Club(); ok {
		tx.Exec(`INSERT INTO club_games (game_id, game, event, rated, first_id, second_id, live, created)
			VALUES ($1, $2, $3, $4, (SELECT id FROM members WHERE owner = $5), (SELECT id FROM members WHERE owner = $6), $7, $8)`,
			g.ID, g.Game, event, g.Origin.Rated(), g.Seats[game.First].Owner, g.Seats[game.Second].Owner, g.Days == 0, g.Created.UnixMilli())
		tx.noteResult(g.ID, g.Progress)
	}
}

// noteResult is part of every save, so that no crash or deletion can come between
// a game's end and its result. A game that was forfeited is not rated.
func (tx *Tx) noteResult(id string, p store.Progress) {
	if p.Outcome != nil {
		tx.Exec(`UPDATE club_games SET ended = $2, points = $3, forfeit = $4, rated = rated AND NOT $4 WHERE game_id = $1 AND ended IS NULL`,
			id, p.Updated.UnixMilli(), p.Outcome.Points(game.First), p.Outcome.Code == game.Forfeit)
	}
}

// forgetUnplayed follows the deletion of a game, which then can have no result.
func (tx *Tx) forgetUnplayed(id string) {
	tx.Exec(`DELETE FROM club_games WHERE game_id = $1 AND ended IS NULL`, id)
}

const selectClubGames = `
	SELECT c.game_id, c.game, c.event, c.rated, c.live, c.created, c.ended, coalesce(c.points, 0),
		coalesce(a.id, ''), coalesce(a.name, ''), coalesce(a.face, ''), coalesce(b.id, ''), coalesce(b.name, ''), coalesce(b.face, ''),
		c.first_after IS NOT NULL, coalesce(c.first_before, 0), coalesce(c.first_after, 0), coalesce(c.second_before, 0), coalesce(c.second_after, 0),
		NOT EXISTS (SELECT 1 FROM games WHERE id = c.game_id)
	FROM club_games c LEFT JOIN members a ON a.id = c.first_id LEFT JOIN members b ON b.id = c.second_id `

func scanClubGame(rows *sql.Rows, g *store.ClubGame) error {
	var (
		created int64
		ended   sql.NullInt64
		changed bool
		changes [2]store.Change
	)
	a, b := &g.Players[game.First], &g.Players[game.Second]
	err := rows.Scan(&g.ID, &g.Game, &g.Event, &g.Rated, &g.Live, &created, &ended, &g.Points,
		&a.ID, &a.Name, &a.Face, &b.ID, &b.Name, &b.Face,
		&changed, &changes[0].Before, &changes[0].After, &changes[1].Before, &changes[1].After, &g.Deleted)
	if g.Created = time.UnixMilli(created); ended.Valid {
		g.Ended = time.UnixMilli(ended.Int64)
	}
	if changed {
		g.Changes = &changes
	}
	return err
}

// ClubGame implements store.Club.
func (s *Store) ClubGame(ctx context.Context, id string) (store.ClubGame, error) {
	found, err := collect(ctx, s, s.reader, scanClubGame, selectClubGames+`WHERE c.game_id = $1`, id)
	if err != nil {
		return store.ClubGame{}, err
	}
	if len(found) == 0 {
		return store.ClubGame{}, store.NoGame(id)
	}
	return found[0], nil
}

// InPlay implements store.Club.
func (s *Store) InPlay(ctx context.Context, limit int) ([]store.ClubGame, error) {
	return collect(ctx, s, s.reader, scanClubGame, selectClubGames+`WHERE c.ended IS NULL ORDER BY c.live DESC, c.created DESC LIMIT $1`, limit)
}

// Awaiting implements store.Club. Each seat has an index of its own.
func (s *Store) Awaiting(ctx context.Context, member string) ([]store.ClubGame, error) {
	return collect(ctx, s, s.reader, scanClubGame, selectClubGames+`WHERE c.game_id IN (
		SELECT game_id FROM club_games w WHERE first_id = $1 AND ended IS NULL AND live
			AND NOT EXISTS (SELECT 1 FROM tokens WHERE game_id = w.game_id AND seat = 0)
		UNION ALL SELECT game_id FROM club_games w WHERE second_id = $1 AND ended IS NULL AND live
			AND NOT EXISTS (SELECT 1 FROM tokens WHERE game_id = w.game_id AND seat = 1))
		ORDER BY c.created, c.game_id`, member)
}

// History implements store.Club.
func (s *Store) History(ctx context.Context, member string, limit int) ([]store.ClubGame, error) {
	return collect(ctx, s, s.reader, scanClubGame, selectClubGames+`WHERE c.first_id = $1 OR c.second_id = $1
		ORDER BY c.ended DESC NULLS FIRST, c.created DESC, c.game_id DESC LIMIT $2`, member, limit)
}

// Scores implements store.Club.
func (s *Store) Scores(ctx context.Context, member, against string) (map[string]store.Score, error) {
	type row struct {
		game string
		store.Score
	}
	rows, err := collect(ctx, s, s.reader, func(rows *sql.Rows, r *row) error { return rows.Scan(&r.game, &r.Won, &r.Drawn, &r.Lost) },
		`SELECT game, count(*) FILTER (WHERE points = 1), count(*) FILTER (WHERE points = 0.5), count(*) FILTER (WHERE points = 0) FROM (
			SELECT game, points FROM club_games WHERE first_id = $1 AND second_id = $2
			UNION ALL SELECT game, 1 - points FROM club_games WHERE first_id = $2 AND second_id = $1
		) met WHERE points IS NOT NULL GROUP BY game`, member, against)
	scores := map[string]store.Score{}
	for _, r := range rows {
		scores[r.game] = r.Score
	}
	return scores, err
}
