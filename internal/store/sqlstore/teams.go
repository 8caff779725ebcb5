package sqlstore

import (
	"context"
	"database/sql"
	"strings"

	"parlor/internal/store"
)

func (tx *Tx) seatTeam(id string, seat int, team []store.Participant) {
	for i, p := range team {
		tx.Exec(`INSERT INTO participants VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			id, seat, i, p.Roles[0], strings.Join(p.Roles, " "), p.Kind, p.Name, p.Owner)
		tx.own(id, p.Owner)
	}
}

// games reads those that a clause picks, without their moves or tokens.
func (s *Store) games(ctx context.Context, db querier, clause string, args ...any) ([]store.Game, error) {
	games, err := collect(ctx, s, db, scanGame, selectGames+clause, args...)
	for i := range games {
		for number := range games[i].Seats {
			if seat := &games[i].Seats[number]; seat.Player == store.Team && err == nil {
				seat.Team, err = collect(ctx, s, db, scanParticipant,
					`SELECT roles, kind, name, owner FROM participants WHERE game_id = $1 AND seat = $2 ORDER BY number`, games[i].ID, number)
			}
		}
	}
	return games, err
}

func scanParticipant(rows *sql.Rows, p *store.Participant) error {
	var roles string
	err := rows.Scan(&roles, &p.Kind, &p.Name, &p.Owner)
	p.Roles = strings.Split(roles, " ")
	return err
}
