package tui

import (
	"context"

	"parlor/internal/app"
	"parlor/internal/app/progress"
	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
)

// visit is all that stands between the screens and a game. It is a localVisit,
// or a client.Table for a game on a server. Any goroutine may call it.
type visit interface {
	Seats() []game.Seat
	View() table.Snapshot
	// Next is the table as it stands: at once, and then whenever it changes.
	Next(context.Context) (table.Update, error)
	Close()

	Move(rev int, move string) (table.Snapshot, error)
	Undo(rev int) (table.Snapshot, error)
	Resign() (table.Snapshot, error)
	Pause() (table.Snapshot, error)
	Resume() (table.Snapshot, error)
	Finish(ctx context.Context, rev int) (table.Snapshot, error)
	Rematch(context.Context) (app.Seating, error)
	Delete(context.Context) error

	Hint(context.Context) (app.Hinted, error)
	Settled(context.Context) (app.Settled, error)
	Replay(context.Context) (table.Replay, error)
	Review(ctx context.Context, progress func(done, total int)) (coach.Review, error)
	Earned(context.Context) (progress.Earned, error)
}

// localVisit is a visit to a game in this process.
type localVisit struct {
	*app.Visit
	parlor  Parlor
	id      string
	watcher *table.Watcher
	timed   bool
}

// sit takes the seats that were given.
func (p Parlor) sit(ctx context.Context, seating app.Seating) (*sitting, error) {
	opened, err := p.Visit(ctx, p.caller().Holding(seating), seating.ID)
	if err != nil {
		return nil, err
	}
	now, err := p.View(ctx, p.caller(), seating.ID, nil)
	if err == nil && now.Paused {
		_, err = opened.Resume()
	}
	if err != nil {
		opened.Close()
		return nil, err
	}
	here := localVisit{opened, p, seating.ID, opened.Watch(true), now.Control != nil}
	return newSitting(context.WithoutCancel(ctx), p.Games(), here, now, p.sit)
}

func (v localVisit) Next(ctx context.Context) (table.Update, error) { return v.watcher.Next(ctx) }

// Close stops any clock, so that nobody loses on time while they are away.
func (v localVisit) Close() {
	if v.timed {
		_, _ = v.Pause() // It is refused only if there is no clock left to stop.
	}
	v.watcher.Close()
	v.Visit.Close()
}

func (v localVisit) Delete(ctx context.Context) error {
	return v.parlor.Delete(ctx, v.parlor.caller(), v.id)
}

func (v localVisit) Replay(ctx context.Context) (table.Replay, error) {
	playback, err := v.parlor.Replay(ctx, v.parlor.caller(), v.id, app.Range{})
	if err != nil {
		return table.Replay{}, err
	}
	return playback.Whole(), nil
}

func (v localVisit) Review(ctx context.Context, progress func(done, total int)) (coach.Review, error) {
	reviewed, err := v.parlor.Review(ctx, v.parlor.caller(), v.id, 0, progress)
	return reviewed.Review, err
}

func (v localVisit) Earned(ctx context.Context) (progress.Earned, error) {
	return v.parlor.Earned(ctx, v.parlor.caller(), v.id)
}
