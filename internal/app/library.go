package app

import (
	"cmp"
	"context"
	"io"
	"time"

	"parlor/internal/app/layouts"
	"parlor/internal/app/think"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// maxBalancing counts the wait for a slot too.
const maxBalancing = 5 * time.Minute

// Library is the caller's use of one game's levels or maps.
type Library struct {
	app     *App
	caller  Caller
	library layouts.Library
}

func (a *App) library(caller Caller, g game.Game) layouts.Library {
	return layouts.Library{Game: g, Files: a.files, Store: a.store, Owner: caller.Owner}
}

// Library refuses a game that has one board.
func (a *App) Library(caller Caller, gameName string) (Library, error) {
	g, err := a.games.Find(gameName)
	if err == nil && g.Layouts == nil {
		err = problem.New(problem.NotFound, "one_board", "%s has one board, and no levels or maps", g.Info().Title)
	}
	return Library{a, caller, a.library(caller, g)}, err
}

// LayoutList is the layouts that the caller can play, under distinct names.
type LayoutList struct {
	Layouts []layouts.Entry `json:"layouts"`
}

// List has the game's default first, and then the caller's own.
func (l Library) List(ctx context.Context) (LayoutList, error) {
	all, err := l.library.List(ctx)
	return LayoutList{all}, err
}

// Find returns the layout of that name, in any case.
func (l Library) Find(ctx context.Context, name string) (game.Layout, error) {
	return l.library.Find(ctx, name)
}

// SaveLayout asks for a layout to be kept.
type SaveLayout struct {
	Layout layouts.Entry `json:"layout"`
	// Replaces names the caller's layout that this one is an edit of.
	Replaces string `json:"replaces,omitempty"`
}

// Save returns the layout as it was kept. It overwrites only the one that it replaces.
func (l Library) Save(ctx context.Context, asked SaveLayout) (game.Layout, error) {
	if err := l.admit(ctx, len(asked.Layout.Data)); err != nil {
		return game.Layout{}, err
	}
	return l.library.Save(ctx, asked.Layout.Layout, asked.Replaces)
}

func (l Library) admit(ctx context.Context, bytes int) error {
	if err := l.app.heavy(l.caller); err != nil {
		return err
	}
	return l.app.makeRoom(ctx, l.caller, l.caller.Owner, bytes)
}

// Delete removes one of the caller's layouts. Games played on it keep their copy.
func (l Library) Delete(ctx context.Context, name string) error { return l.library.Delete(ctx, name) }

// Checked says what stops a layout being saved.
type Checked struct {
	Problems []string `json:"problems"`
}

// Check saves nothing.
func (l Library) Check(layout game.Layout) Checked {
	return Checked{append([]string{}, l.library.Game.Layouts.Problems(layout)...)}
}

// ImportedLayouts is what became of a file of layouts.
type ImportedLayouts struct {
	// Layouts are those that the caller now has, under the names that they were given.
	Layouts []layouts.Entry `json:"layouts"`
	Report
}

// Import saves a file's layouts. After an error nothing has been saved.
func (l Library) Import(ctx context.Context, file io.Reader) (ImportedLayouts, error) {
	whole, err := ReadAtMost(file, cmp.Or(l.app.policy.UploadBytes, textfile.MaxSize))
	if err == nil {
		err = l.admit(ctx, len(whole))
	}
	if err != nil {
		return ImportedLayouts{}, err
	}
	saved, faults, err := l.library.Import(ctx, whole)
	return ImportedLayouts{append([]layouts.Entry{}, saved...), ReportOf(faults)}, err
}

// Export writes the named layouts or, with no names, the caller's own.
func (l Library) Export(ctx context.Context, names ...string) (File, error) {
	text, err := l.library.Export(ctx, names...)
	return File{layouts.FileName(l.library.Game), string(text)}, err
}

// Generate asks for a layout made at random.
type Generate struct {
	Seed   uint64 `json:"seed"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// Generate makes a layout that can be played at once.
func (l Library) Generate(ctx context.Context, asked Generate) (game.Layout, error) {
	return inWorkshop(ctx, l, think.Records, func(w game.Workshop) (game.Layout, error) {
		return w.Generate(asked.Seed, asked.Width, asked.Height)
	})
}

// Complete fills in what a drawn layout lacks.
func (l Library) Complete(ctx context.Context, layout game.Layout, seed uint64) (game.Layout, error) {
	return inWorkshop(ctx, l, think.Records, func(w game.Workshop) (game.Layout, error) { return w.Complete(layout, seed) })
}

// Balance proposes fair numbers for a layout, by playing games on it.
func (l Library) Balance(ctx context.Context, layout game.Layout, seed uint64, progress func(done, total int)) (game.Balanced, error) {
	if err := l.app.heavy(l.caller); err != nil {
		return game.Balanced{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, maxBalancing)
	defer cancel()
	return inWorkshop(ctx, l, think.Balancing, func(w game.Workshop) (game.Balanced, error) { return w.Balance(ctx, layout, seed, progress) })
}

func inWorkshop[T any](ctx context.Context, l Library, lane think.Lane, work func(game.Workshop) (T, error)) (made T, err error) {
	g := l.library.Game
	if g.Workshop == nil {
		return made, problem.New(problem.NotFound, "no_workshop", "Parlor cannot make or balance %s %ss", g.Info().Title, g.Layouts.Noun())
	}
	made, err = inTurn(ctx, l.app, l.caller, lane, func() (T, error) { return work(g.Workshop) })
	return made, invalid(err, "bad_layout")
}
