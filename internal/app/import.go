package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"parlor/internal/app/archive"
	"parlor/internal/app/think"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// Imported is what became of a file of games.
type Imported struct {
	Games []ImportedGame `json:"games"`
	// Already counts those of the games that the caller had before.
	Already int `json:"already"`
	Report
}

// ImportedGame is one game of a file, as the caller now has it.
type ImportedGame struct {
	Summary
	// Already is set if they had it before, so that no copy was made.
	Already bool `json:"already,omitempty"`
}

// Import saves a file's games as it reads them, and reports on each that is
// sound and each that is not. A file that would pass a limit saves nothing.
// After any other error, the same file again saves what is still missing.
func (a *App) Import(ctx context.Context, caller Caller, file io.Reader) (Imported, error) {
	if err := a.heavy(caller); err != nil {
		return Imported{}, err
	}
	if a.policy.UploadBytes > 0 {
		whole, err := ReadAtMost(file, a.policy.UploadBytes)
		if err != nil {
			return Imported{}, err
		}
		file = bytes.NewReader(whole)
	}
	listed, err := a.store.List(ctx, store.Query{Owner: caller.Owner})
	if err != nil {
		return Imported{}, err
	}
	im := importing{app: a, caller: caller, twins: archive.NewTwins(a.store, a.games, caller.Owner, listed), games: []ImportedGame{}}
	number := 0
	for r, fault := range record.Scan(file, a.games) {
		if !errors.Is(fault, textfile.ErrPassedOver) {
			number++
		}
		if fault != nil {
			im.faults = append(im.faults, fault)
		} else if err := im.add(ctx, number, r); err != nil {
			return Imported{}, err
		}
	}
	if err := im.flush(ctx); err != nil {
		return Imported{}, err
	}
	return Imported{Games: im.games, Already: im.already, Report: ReportOf(im.faults)}, nil
}

type importing struct {
	app    *App
	caller Caller
	twins  *archive.Twins
	// unsaved are the new games since the last flush.
	unsaved []store.Game

	games   []ImportedGame
	already int
	faults  []error
}

func (im *importing) add(ctx context.Context, number int, r record.Record) error {
	a, already := im.app, false
	g, err := inTurn(ctx, a, im.caller, think.Records, func() (store.Game, error) {
		g, err := archive.GameOf(a.games, r, im.caller.Owner, a.now())
		if err == nil {
			g, already, err = im.twins.Take(ctx, g)
		}
		return g, err
	})
	if err != nil {
		return err
	}
	if already {
		im.already++
	} else if err := a.policy.allows(g); err != nil {
		im.faults = append(im.faults, fmt.Errorf("game %d: %w", number, err))
		return nil
	} else {
		im.unsaved = append(im.unsaved, g)
	}
	im.games = append(im.games, ImportedGame{a.summarise(g, im.caller.Owner), already})
	// Small batches keep nobody's move waiting. Where there is a limit, a batch
	// is larger than it, so that a file is taken whole or not at all.
	const batch = 100
	if len(im.unsaved) > max(batch, a.policy.SavedGames) {
		return im.flush(ctx)
	}
	return nil
}

func (im *importing) flush(ctx context.Context) error {
	games := im.unsaved
	im.unsaved = nil
	return im.app.admitFile(ctx, im.caller, games)
}

// admitFile stores all of a file's games, or none.
func (a *App) admitFile(ctx context.Context, caller Caller, games []store.Game) error {
	if len(games) == 0 {
		return nil
	}
	err := a.admit(ctx, caller, games, func() error { return a.store.Create(ctx, caller.Owner, games...) })
	if found := problem.Of(err); found != nil && (found.Code == tooManyGames || found.Code == tooManyUnfinished) {
		// To wait would not help: it is the file that must change.
		return problem.New(problem.Invalid, found.Code, "there is no room for so many games: %v", err).With(found.Facts)
	}
	return err
}
