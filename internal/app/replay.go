package app

import (
	"context"
	"iter"

	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/game"
)

// Range picks some of a game's frames. The default is all of them.
type Range struct {
	// From is the number of the first, counting from 1.
	From  int  `json:"from,omitempty"`
	Count *int `json:"count,omitempty"`
}

// Show asks what moves lead to, with no table.
type Show struct {
	Game string `json:"game"`
	Start
	Moves []string `json:"moves,omitempty"`
	// Seat is the viewer. The default is the referee, who sees everything.
	Seat *game.Seat `json:"seat,omitempty"`
	Range
}

// Show plays moves from a start. No chance moves or passes are made for them.
func (a *App) Show(ctx context.Context, caller Caller, asked Show) (table.Playback, error) {
	b, setup, err := a.setup(ctx, caller, asked.Game, asked.Start)
	if err != nil {
		return table.Playback{}, err
	}
	viewer := game.Referee
	if asked.Seat != nil {
		viewer = *asked.Seat
	}
	return a.playBack(ctx, caller, asked.Range, func() (table.Playback, error) { return table.Show(b, setup, asked.Moves, viewer) })
}

// Replay is a stored game from its start, as the caller may know it.
func (a *App) Replay(ctx context.Context, caller Caller, id string, frames Range) (table.Playback, error) {
	return a.playBack(ctx, caller, frames, func() (table.Playback, error) {
		v, err := a.peek(ctx, caller, id)
		if err != nil {
			return table.Playback{}, err
		}
		return v.table.Playback(v.seat())
	})
}

// playBack makes each frame in the caller's turn, and holds no slot while the
// caller takes it. The frames stop short if ctx ends.
func (a *App) playBack(ctx context.Context, caller Caller, frames Range, open func() (table.Playback, error)) (table.Playback, error) {
	if frames.From < 0 {
		return table.Playback{}, badField("from", `"from" is a move's number, from 1, not %d`, frames.From)
	}
	if frames.Count != nil && *frames.Count < 0 {
		return table.Playback{}, badField("count", `"count" cannot be negative`)
	}
	playback, err := inTurn(ctx, a, caller, think.Records, open)
	if err != nil {
		return table.Playback{}, err
	}
	playback = playback.Only(frames.From, frames.Count)
	playback.Frames = paced(ctx, a, caller, playback.Frames)
	return playback, nil
}

// paced works out each of a sequence's values in the caller's turn, until ctx ends.
func paced[T any](ctx context.Context, a *App, caller Caller, values iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		next, stop := iter.Pull(values)
		defer stop()
		for {
			var value T
			var more bool
			err := a.hall.Pool().Run(ctx, think.Records, caller.account(), func() { value, more = next() })
			if err != nil || ctx.Err() != nil || !more || !yield(value) {
				return
			}
		}
	}
}
