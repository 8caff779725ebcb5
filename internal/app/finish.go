package app

import (
	"context"

	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/game"
)

// worthSkipping is the fewest moves that anyone is offered to have played for them.
const worthSkipping = 4

// Settled says whether the game can be finished at once, from the view with that revision.
type Settled struct {
	Rev int `json:"rev"`
	// Winner is nil if it cannot.
	Winner *game.Seat `json:"winner" jsonschema:"nullable"`
}

// Settled looks for a proof of the result. Its moves are not given away.
func (v *Visit) Settled(ctx context.Context) (Settled, error) {
	now := v.View()
	proof, err := v.prove(ctx, now)
	if proof == nil {
		return Settled{Rev: now.Rev}, err
	}
	return Settled{now.Rev, &proof.Winner}, nil
}

// Finish plays out a settled game, in answer to the view with that revision.
func (v *Visit) Finish(ctx context.Context, rev int) (table.Snapshot, error) {
	now := v.View()
	proof, err := v.prove(ctx, now)
	if err != nil {
		return table.Snapshot{}, err
	}
	if now.Rev != rev {
		proof = nil
	}
	return v.table.Finish(v.seat(), rev, proof)
}

// prove finds a proof that is no help to a person: the computer's win, or one
// that takes no thought. So a finished game counts as any other does.
func (v *Visit) prove(ctx context.Context, now table.Snapshot) (*game.Proof, error) {
	b, err := v.app.boxes.Find(now.Game)
	if err != nil || !now.Can.Finish {
		return nil, err
	}
	proof, err := inTurn(ctx, v.app, v.caller, think.Turns, func() (*game.Proof, error) { return b.Prove(now.View), nil })
	if proof == nil || len(proof.Moves) < worthSkipping || !proof.Plain && now.Seats[proof.Winner].Kind != table.Computer {
		return nil, err
	}
	return proof, nil
}
