package sqlstore

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/store"
)

// Create implements store.Store.
func (s *Store) Create(ctx context.Context, owner store.Owner, games ...store.Game) error {
	return s.db.WriteApart(ctx, func(tx *Tx) {
		for _, g := range games {
			tx.create(owner, g)
		}
	})
}

func (tx *Tx) create(owner store.Owner, g store.Game) {
	tx.Exec(`INSERT INTO games (id, game, setup, tags, seed, allowance_ms, increment_ms, created, origin, given, days)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		g.ID, g.Game, tx.json(g.Setup), tx.json(g.Tags), int64(g.Seed),
		g.Allowance.Milliseconds(), g.Increment.Milliseconds(), g.Created.UnixMilli(), g.Origin, g.Given, g.Days)
	tx.Queue(`INSERT INTO progress (game_id, rev, plies, outcome, first_ms, second_ms, started, paused, rematch, updated, offers, aided, turn, deadline_ms, votes)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)`, tx.progress(g.ID, g.Progress)...)
	if g.Annotations != "" {
		tx.Exec(`INSERT INTO annotations VALUES ($1, $2)`, g.ID, g.Annotations)
	}
	tx.own(g.ID, owner)
	tx.seat(g.ID, g.Seats, g.Tokens)
	tx.addMoves(g.ID, 0, g.Moves)
	tx.noteClubGame(g)
}

// Save implements store.Store.
func (s *Store) Save(ctx context.Context, lease store.Lease, rev int, progress store.Progress, moves []store.Move) error {
	return s.writeLeased(ctx, lease, func(tx *Tx) {
		if !tx.Exec(`UPDATE progress SET rev = $2, plies = $3, outcome = $4, first_ms = $5, second_ms = $6,
			started = $7, paused = $8, rematch = $9, updated = $10, offers = $11, aided = $12, turn = $13, deadline_ms = $14, votes = $15
			WHERE game_id = $1 AND rev = $16 AND EXISTS (SELECT 1 FROM leases WHERE game_id = $1 AND token = $17)`,
			append(tx.progress(lease.Game, progress), rev, lease.Token)...) {
			tx.overtaken(lease.Game)
		}
		kept := progress.Plies - len(moves)
		tx.Queue(`DELETE FROM moves WHERE game_id = $1 AND number > $2`, lease.Game, kept)
		tx.addMoves(lease.Game, kept, moves)
		tx.noteResult(lease.Game, progress)
	})
}

// SaveSeats implements store.Store.
func (s *Store) SaveSeats(ctx context.Context, lease store.Lease, seats [2]store.Seat, tokens []store.Token) error {
	return s.writeLeased(ctx, lease, func(tx *Tx) {
		if !tx.Exec(`DELETE FROM seats WHERE game_id = $1 AND EXISTS (SELECT 1 FROM leases WHERE game_id = $1 AND token = $2)`,
			lease.Game, lease.Token) {
			tx.overtaken(lease.Game)
		}
		tx.Exec(`DELETE FROM participants WHERE game_id = $1`, lease.Game)
		tx.Exec(`DELETE FROM tokens WHERE game_id = $1`, lease.Game)
		tx.seat(lease.Game, seats, tokens)
	})
}

// overtaken fails a save that found the game other than it expected.
func (tx *Tx) overtaken(id string) {
	var exists bool
	if tx.Scan(&exists, `SELECT EXISTS (SELECT 1 FROM games WHERE id = $1)`, id); exists {
		tx.Fail(store.ErrOvertaken)
	} else {
		tx.Fail(store.NoGame(id))
	}
}

// Disown implements store.Store.
func (s *Store) Disown(ctx context.Context, owner store.Owner, id string) (deleted bool, err error) {
	err = s.db.Write(ctx, func(tx *Tx) {
		if !tx.Exec(`DELETE FROM owners WHERE game_id = $1 AND owner = $2`, id, owner) {
			tx.Fail(store.NoGame(id))
		}
		tx.Exec(`UPDATE seats SET owner = '' WHERE game_id = $1 AND owner = $2`, id, owner)
		tx.Exec(`UPDATE participants SET owner = '' WHERE game_id = $1 AND owner = $2`, id, owner)
		tx.revise(id)
		deleted = tx.Exec(`DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM owners WHERE game_id = $1)`, id)
		if deleted {
			tx.forgetUnplayed(id)
		}
	})
	return deleted && err == nil, err
}

func (tx *Tx) progress(id string, p store.Progress) []any {
	var outcome, offers, votes any
	if len(p.Votes) > 0 {
		votes = tx.json(p.Votes)
	}
	if len(p.Offers) > 0 {
		offers = tx.json(p.Offers)
	}
	if p.Outcome != nil {
		outcome = tx.json(p.Outcome)
	}
	return []any{id, p.Rev, p.Plies, outcome, p.Clocks[game.First].Milliseconds(), p.Clocks[game.Second].Milliseconds(),
		p.Started, p.Paused, p.Rematch, p.Updated.UnixMilli(), offers, p.Aided, p.Turn, p.Deadline.Milliseconds(), votes}
}

func (tx *Tx) own(id string, owner store.Owner) {
	if owner != "" {
		tx.Queue(`INSERT INTO owners VALUES ($1, $2) ON CONFLICT DO NOTHING`, owner, id)
	}
}

func (tx *Tx) seat(id string, seats [2]store.Seat, tokens []store.Token) {
	for i, seat := range seats {
		tx.Queue(`INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6)`, id, i, seat.Kind, seat.Player, seat.Name, seat.Owner)
		tx.own(id, seat.Owner)
		tx.seatTeam(id, i, seat.Team)
	}
	for i, token := range tokens {
		tx.Queue(`INSERT INTO tokens VALUES ($1, $2, $3, $4, $5, $6)`, id, token.Hash, token.Seat, token.Invite, i, token.Role)
	}
}

func (tx *Tx) addMoves(id string, after int, moves []store.Move) {
	for i, m := range moves {
		tx.Queue(`INSERT INTO moves VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, id, after+i+1, m.Seat, m.Move, m.Rev,
			m.Clocks[game.First].Milliseconds(), m.Clocks[game.Second].Milliseconds(), m.Chances)
	}
}
