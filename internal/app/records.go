package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"parlor/internal/app/archive"
	"parlor/internal/app/think"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// File is a text to be saved under a name.
type File struct{ Name, Text string }

// Record is one game written down, as the caller's token may know it.
func (a *App) Record(ctx context.Context, caller Caller, id string) (File, error) {
	return inTurn(ctx, a, caller, think.Records, func() (File, error) {
		v, err := a.peek(ctx, caller, id)
		if err != nil {
			return File{}, err
		}
		saved := v.table.Saved()
		g, err := a.games.Find(saved.Game)
		if err != nil {
			return File{}, err
		}
		text, err := archive.Write(a.games, saved, v.seat())
		return File{saved.Game + "-" + saved.ID + record.Extension(g), text}, err
	})
}

// Export writes games as their owner may know them: those with the ids, or all
// of the caller's, the oldest first. One that is damaged, or has been deleted,
// is named to leftOut, and the rest still come.
func (a *App) Export(ctx context.Context, caller Caller, ids []string, w io.Writer, leftOut func(error)) error {
	if err := a.heavy(caller); err != nil {
		return err
	}
	if len(ids) == 0 {
		listed, err := a.store.List(ctx, store.Query{Owner: caller.Owner})
		if err != nil {
			return err
		}
		for _, g := range slices.Backward(listed) {
			ids = append(ids, g.ID)
		}
	}
	for _, id := range ids {
		text, err := inTurn(ctx, a, caller, think.Records, func() (string, error) {
			saved, err := a.store.Load(ctx, id)
			if err != nil {
				return "", err
			}
			return archive.Write(a.games, saved, archive.Viewer(saved, caller.Owner))
		})
		switch {
		case errors.Is(err, problem.NotFound) || errors.Is(err, problem.Broken):
			leftOut(fmt.Errorf("game %s is left out: %w", textfile.Printable(id), err))
		case err != nil:
			return err
		default:
			if _, err := io.WriteString(w, text); err != nil {
				return err
			}
		}
	}
	return nil
}
