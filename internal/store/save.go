package store

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"parlor/internal/game"
)

// Create stores new games, all or none, for the owner and for their seats'
// owners. In place, it fills in what a record does not say: an empty ID, the
// times, Plies, and revisions that count the moves.
func (s *Store) Create(ctx context.Context, owner Owner, games ...*Game) error {
	for _, g := range games {
		g.complete()
	}
	return s.writer.write(ctx, func(tx *transaction) {
		for _, g := range games {
			tx.exec(`INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
				g.ID, g.Game, tx.json(g.Setup), tx.json(g.Tags), int64(g.Seed),
				g.Allowance.Milliseconds(), g.Increment.Milliseconds(), g.Created.UnixMilli())
			tx.exec(`INSERT INTO progress VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`, tx.progress(g.ID, g.Progress)...)
			tx.own(g.ID, owner)
			tx.seat(g.ID, g.Seats, g.Tokens)
			tx.addMoves(g.ID, 0, g.Moves)
		}
	})
}

func (g *Game) complete() {
	g.ID = cmp.Or(g.ID, NewID())
	if g.Created.IsZero() {
		g.Created = time.Now()
	}
	if g.Updated.IsZero() {
		g.Updated = g.Created
	}
	g.Plies = len(g.Moves)
	g.Rev = max(g.Rev, g.Plies)
	for i := range g.Moves {
		g.Moves[i].Rev = cmp.Or(g.Moves[i].Rev, i+1)
	}
}

// Save records a game's progress. The moves are the last of its
// progress.Plies; any that were stored in their place, or later, are undone.
func (s *Store) Save(ctx context.Context, id string, progress Progress, moves []Move) error {
	return s.writer.write(ctx, func(tx *transaction) {
		if !tx.exec(`UPDATE progress SET rev = $2, plies = $3, outcome = $4, first_ms = $5, second_ms = $6,
			started = $7, paused = $8, rematch = $9, updated = $10 WHERE game_id = $1`, tx.progress(id, progress)...) {
			tx.fail(noGame(id))
		}
		kept := progress.Plies - len(moves)
		tx.exec(`DELETE FROM moves WHERE game_id = $1 AND number > $2`, id, kept)
		tx.addMoves(id, kept, moves)
	})
}

// SaveSeats replaces a game's seats and tokens.
func (s *Store) SaveSeats(ctx context.Context, id string, seats [2]Seat, tokens []Token) error {
	return s.writer.write(ctx, func(tx *transaction) {
		if !tx.exec(`DELETE FROM seats WHERE game_id = $1`, id) {
			tx.fail(noGame(id))
		}
		tx.exec(`DELETE FROM tokens WHERE game_id = $1`, id)
		tx.seat(id, seats, tokens)
	})
}

// Disown takes a game off an owner's list. With its last owner it is deleted.
func (s *Store) Disown(ctx context.Context, owner Owner, id string) (deleted bool, err error) {
	err = s.writer.write(ctx, func(tx *transaction) {
		if !tx.exec(`DELETE FROM owners WHERE game_id = $1 AND owner = $2`, id, owner) {
			tx.fail(noGame(id))
		}
		tx.exec(`UPDATE seats SET owner = '' WHERE game_id = $1 AND owner = $2`, id, owner)
		deleted = tx.exec(`DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM owners WHERE game_id = $1)`, id)
	})
	return deleted && err == nil, err
}

func (tx *transaction) progress(id string, p Progress) []any {
	var outcome any
	if p.Outcome != nil {
		outcome = tx.json(p.Outcome)
	}
	return []any{id, p.Rev, p.Plies, outcome, p.Clocks[game.First].Milliseconds(), p.Clocks[game.Second].Milliseconds(),
		p.Started, p.Paused, p.Rematch, p.Updated.UnixMilli()}
}

func (tx *transaction) own(id string, owner Owner) {
	if owner != "" {
		tx.exec(`INSERT INTO owners VALUES ($1, $2) ON CONFLICT DO NOTHING`, owner, id)
	}
}

func (tx *transaction) seat(id string, seats [2]Seat, tokens []Token) {
	for i, seat := range seats {
		tx.exec(`INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6)`, id, i, seat.Kind, seat.Player, seat.Name, seat.Owner)
		tx.own(id, seat.Owner)
	}
	for i, token := range tokens {
		tx.exec(`INSERT INTO tokens VALUES ($1, $2, $3, $4, $5)`, id, token.Hash, token.Seat, token.Invite, i)
	}
}

func (tx *transaction) addMoves(id string, after int, moves []Move) {
	for i, m := range moves {
		tx.exec(`INSERT INTO moves VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, id, after+i+1, m.Seat, m.Move, m.Rev,
			m.Clocks[game.First].Milliseconds(), m.Clocks[game.Second].Milliseconds(), m.Chances)
	}
}

func (tx *transaction) json(value any) string {
	text, err := json.Marshal(value)
	tx.fail(err)
	return string(text)
}
