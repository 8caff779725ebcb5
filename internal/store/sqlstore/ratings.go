package sqlstore

import (
	"context"
	"database/sql"
	"strconv"
	"strings"
	"time"

	"parlor/internal/store"
)

const selectRatings = `SELECT m.id, m.name, m.face, r.game, r.rating, r.deviation, r.volatility, r.games, r.played
	FROM ratings r JOIN members m ON m.id = r.member `

func scanRating(rows *sql.Rows, r *store.Rating) error {
	var played int64
	err := rows.Scan(&r.Member.ID, &r.Member.Name, &r.Member.Face, &r.Game, &r.Value, &r.Deviation, &r.Volatility, &r.Games, &played)
	r.Played = time.UnixMilli(played)
	return err
}

// Ratings implements store.Club.
func (s *Store) Ratings(ctx context.Context, members ...string) ([]store.Rating, error) {
	if len(members) == 0 {
		return nil, nil
	}
	marks, args := make([]string, len(members)), make([]any, len(members))
	for i, member := range members {
		marks[i], args[i] = "$"+strconv.Itoa(i+1), member
	}
	return collect(ctx, s, s.reader, scanRating, selectRatings+`WHERE r.member IN (`+strings.Join(marks, ", ")+`) ORDER BY r.member, r.game`, args...)
}

// Ranking implements store.Club.
func (s *Store) Ranking(ctx context.Context, gameName string, limit int) ([]store.Rating, error) {
	return collect(ctx, s, s.reader, scanRating, selectRatings+`WHERE r.game = $1 AND NOT m.suspended ORDER BY r.rating DESC, m.id LIMIT $2`, gameName, limit)
}

// unrated is the condition of the index club_games_to_rate.
const unrated = `c.rated AND c.ended IS NOT NULL AND c.first_after IS NULL`

// Unrated implements store.Club.
func (s *Store) Unrated(ctx context.Context, limit int) ([]string, error) {
	return s.Strings(ctx, `SELECT c.game_id FROM club_games c WHERE `+unrated+` ORDER BY c.ended, c.game_id LIMIT $1`, limit)
}

// Rate implements store.Club.
func (s *Store) Rate(ctx context.Context, id string, judge store.Judge) error {
	return s.db.Write(ctx, func(tx *Tx) {
		for _, g := range gather(tx, scanClubGame, selectClubGames+`WHERE c.game_id = $1 AND `+unrated, id) {
			tx.rate(g, judge)
		}
	})
}

func (tx *Tx) rate(g store.ClubGame, judge store.Judge) {
	var before [2]store.Rating
	for seat, player := range g.Players {
		copy(before[seat:], gather(tx, scanRating, selectRatings+`WHERE r.member = $1 AND r.game = $2`, player.ID, g.Game))
	}
	after, changes := judge(g, before)
	tx.Exec(`UPDATE club_games SET first_before = $2, first_after = $3, second_before = $4, second_after = $5 WHERE game_id = $1`,
		g.ID, changes[0].Before, changes[0].After, changes[1].Before, changes[1].After)
	for seat, r := range after {
		if member := g.Players[seat].ID; member != "" {
			tx.Exec(`INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7)
				ON CONFLICT (member, game) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = $6, played = $7`,
				member, g.Game, r.Value, r.Deviation, r.Volatility, r.Games, r.Played.UnixMilli())
		}
	}
}
