package sqlstore

import (
	"context"

	"parlor/internal/store"
)

// theirGames are those on the list of the owner in $1.
const theirGames = `(SELECT game_id FROM owners WHERE owner = $1)`

// Stirring implements store.Club.
func (s *Store) Stirring(ctx context.Context, owner store.Owner) ([]string, error) {
	return s.Strings(ctx, `SELECT game_id FROM progress p WHERE game_id IN `+theirGames+`
		AND (outcome IS NULL OR EXISTS (SELECT 1 FROM leases WHERE game_id = p.game_id)) ORDER BY game_id`, owner)
}

// Reseat implements store.Club.
func (s *Store) Reseat(ctx context.Context, change store.Reseating) error {
	return s.db.Write(ctx, func(tx *Tx) { tx.reseat(change) })
}

func (tx *Tx) reseat(r store.Reseating) {
	tx.Exec(`DELETE FROM leases WHERE wanted AND game_id IN `+theirGames, r.Owner)
	if r.Revoke {
		tx.Exec(`DELETE FROM tokens WHERE NOT invite AND game_id IN `+theirGames+` AND (
			EXISTS (SELECT 1 FROM seats s WHERE s.game_id = tokens.game_id AND s.seat = tokens.seat AND s.owner = $1) OR
			EXISTS (SELECT 1 FROM participants p WHERE p.game_id = tokens.game_id AND p.seat = tokens.seat AND p.owner = $1
				AND p.roles || ' ' LIKE tokens.role || ' %'))`, r.Owner)
	}
	for _, places := range []string{"seats", "participants"} {
		const theirs = ` WHERE owner = $1 AND game_id IN ` + theirGames
		if r.Forget {
			tx.Exec(`UPDATE `+places+` SET name = ''`+theirs, r.Owner)
		} else if r.Name != "" {
			tx.Exec(`UPDATE `+places+` SET name = $2`+theirs+` AND (SELECT origin FROM games WHERE id = `+places+`.game_id) <> $3
				AND (SELECT count(*) FROM seats s WHERE s.game_id = `+places+`.game_id AND s.owner = $1) < 2`, r.Owner, r.Name, store.Imported)
		}
		if r.To != "" {
			tx.Exec(`UPDATE `+places+` SET owner = $2`+theirs, r.Owner, r.To)
		}
	}
	if r.To != "" {
		tx.Exec(`INSERT INTO owners SELECT $2, game_id FROM owners WHERE owner = $1 ON CONFLICT DO NOTHING`, r.Owner, r.To)
		tx.Exec(`DELETE FROM owners WHERE owner = $1`, r.Owner)
	}
}

// dropBelongings deletes all that is kept under an owner's name, but for games.
func (tx *Tx) dropBelongings(owner store.Owner) {
	for _, table := range []string{"layouts", "studies", "settings", "facts", "visitors", "codes", "members"} {
		tx.Exec(`DELETE FROM `+table+` WHERE owner = $1`, owner)
	}
}

// Erase implements store.Club. What refers to the member's row goes with it.
func (s *Store) Erase(ctx context.Context, owner store.Owner) error {
	return s.db.Write(ctx, func(tx *Tx) {
		tx.reseat(store.Reseating{Owner: owner, Forget: true, Revoke: true})
		for _, places := range []string{"seats", "participants"} {
			tx.Exec(`UPDATE `+places+` SET owner = '' WHERE owner = $1 AND game_id IN `+theirGames, owner)
		}
		tx.Exec(`DELETE FROM games WHERE id IN `+theirGames+` AND NOT EXISTS (SELECT 1 FROM owners WHERE game_id = games.id AND owner <> $1)`, owner)
		tx.Exec(`DELETE FROM owners WHERE owner = $1`, owner)
		tx.Exec(`DELETE FROM devices WHERE owner = $1 AND owner <> $2`, owner, store.LocalOwner)
		tx.dropBelongings(owner)
	})
}
