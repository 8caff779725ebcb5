package app

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"parlor/internal/app/archive"
	"parlor/internal/app/progress"
	"parlor/internal/app/think"
	"parlor/internal/problem"
	"parlor/internal/prose"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// maxEverythingBytes is the limit where the policy sets none on what is stored.
const maxEverythingBytes = 128 << 20

// Arrived counts what a file of Everything added.
type Arrived struct {
	Games int `json:"games"`
	// Further counts the caller's games that the file had played further.
	Further int `json:"further"`
	// Already counts the games that the caller had.
	Already  int `json:"already"`
	Layouts  int `json:"layouts"`
	Studies  int `json:"studies"`
	Progress int `json:"progress"`
	Settings int `json:"settings"`
	// Summary says the same in a sentence.
	Summary string `json:"summary"`
	Report
}

// ImportEverything adds a file to what the caller has, and takes nothing away.
// The same file again adds only what is still missing.
func (a *App) ImportEverything(ctx context.Context, caller Caller, file io.Reader) (Arrived, error) {
	if err := a.heavy(caller); err != nil {
		return Arrived{}, err
	}
	all, err := a.readEverything(file)
	if err != nil {
		return Arrived{}, err
	}
	in := arriving{App: a, caller: caller, all: all}
	// Games come first, since they are what a limit may refuse.
	for _, part := range []func(context.Context) error{in.addGames, in.addProgress, in.addLayouts, in.addStudies, in.addSettings} {
		if err := part(ctx); err != nil {
			return Arrived{}, err
		}
	}
	in.arrived.Summary, in.arrived.Report = in.arrived.inWords(), ReportOf(in.faults)
	return in.arrived, nil
}

func (a *App) readEverything(file io.Reader) (all Everything, err error) {
	whole, err := ReadAtMost(file, int64(cmp.Or(a.policy.StoredBytes.Burst, maxEverythingBytes)))
	if err != nil {
		return all, err
	}
	whole = bytes.ToValidUTF8(bytes.TrimPrefix(whole, []byte("\ufeff")), []byte("\ufffd"))
	err = json.Unmarshal(whole, &all)
	switch syntax, broken := errors.AsType[*json.SyntaxError](err); {
	case all.Parlor > everythingFormat:
		return all, problem.New(problem.Invalid, "file_newer", "this file is from a newer Parlor: upgrade to import it")
	case broken && bytes.HasPrefix(whole, []byte(`{"parlor"`)):
		return all, problem.New(problem.Invalid, "file_damaged", "this file is damaged or cut short, at byte %d: export it again", syntax.Offset)
	case all.Parlor < 1:
		return all, problem.New(problem.Invalid, "not_everything", "this is not a file of everything, which Parlor saves as %s", EverythingName)
	case err != nil:
		return all, problem.New(problem.Invalid, "file_damaged", "this file is damaged: %.200s", textfile.Printable(err.Error()))
	}
	return all, nil
}

type arriving struct {
	*App
	caller  Caller
	all     Everything
	arrived Arrived
	faults  []error
}

// note keeps a fault in one part of the file, and returns any failure that is not the file's.
func (in *arriving) note(err error, place string) error {
	if err == nil || problem.Of(err) == nil {
		return err
	}
	switch problem.Of(err).Kind {
	case problem.Storage, problem.Unavailable, problem.Broken, problem.TooMany:
		return err
	}
	in.faults = append(in.faults, fmt.Errorf("%s: %w", place, err))
	return nil
}

func (in *arriving) addGames(ctx context.Context) error {
	owner := in.caller.Owner
	arrivals := archive.Arrivals{Store: in.store, Games: in.games, Owner: owner}
	for i, carried := range in.all.Games {
		place := fmt.Sprintf("game %d (%.40q)", i+1, carried.ID)
		if carried.Withheld {
			in.faults = append(in.faults, fmt.Errorf("%s is %w: it has secret moves, so it can be carried only once it is over", place, textfile.ErrPassedOver))
			continue
		}
		_, err := inTurn(ctx, in.App, in.caller, think.Records, func() (g store.Game, err error) {
			if g, err = carried.Game(in.games, owner, in.now()); err == nil {
				err = in.policy.allows(g)
			}
			if err != nil {
				return g, invalid(err, "bad_game")
			}
			return g, arrivals.Add(ctx, g)
		})
		if err := in.note(err, place); err != nil {
			return err
		}
	}
	if err := in.admitFile(ctx, in.caller, arrivals.New); err != nil {
		return err
	}
	in.arrived.Games, in.arrived.Already = len(arrivals.New), arrivals.Already
	for _, g := range arrivals.Further {
		if err := in.note(in.replace(context.WithoutCancel(ctx), g), "game "+g.ID); err != nil {
			return err
		}
	}
	return nil
}

// replace is admitted before the old game goes, since a table may not be waited for during admission.
func (in *arriving) replace(ctx context.Context, g store.Game) error {
	owner := in.caller.Owner
	old, err := in.store.Load(ctx, g.ID)
	if err == nil {
		err = in.admit(ctx, in.caller, []store.Game{g}, func() error { return nil })
	}
	if err == nil {
		err = in.hall.Delete(ctx, owner, g.ID)
	}
	if err != nil {
		return err
	}
	if err := in.store.Create(ctx, owner, g); err != nil {
		return errors.Join(err, in.store.Create(ctx, owner, old))
	}
	in.arrived.Further++
	return nil
}

func (in *arriving) addProgress(ctx context.Context) error {
	had, err := in.store.Facts(ctx, in.caller.Owner)
	if err != nil {
		return err
	}
	fresh, size, doubtful := progress.Facts{}, 0, 0
	for name, value := range in.all.Progress {
		switch {
		case had[name] != nil:
		case progress.Plausible(name, value, in.now()):
			fresh[name], size = value, size+len(name)+len(value)
		default:
			doubtful++
		}
	}
	if doubtful > 0 {
		in.faults = append(in.faults, problem.New(problem.Invalid, "bad_progress", "progress: %s could not be read", prose.Count(doubtful, "result")))
	}
	if in.arrived.Progress = len(fresh); len(fresh) == 0 {
		return nil
	}
	if err := in.makeRoom(ctx, in.caller, in.caller.Owner, size); err != nil {
		return err
	}
	return in.keepFacts(ctx, in.caller.Owner, fresh)
}

func (in *arriving) addLayouts(ctx context.Context) error {
	for _, name := range slices.Sorted(maps.Keys(in.all.Layouts)) {
		var imported ImportedLayouts
		library, err := in.Library(in.caller, name)
		if err == nil {
			imported, err = library.Import(ctx, bytes.NewReader(in.all.Layouts[name]))
		}
		if err := in.note(err, fmt.Sprintf("the boards of %.40q", name)); err != nil {
			return err
		}
		in.faults = append(in.faults, imported.Faults()...)
		for _, entry := range imported.Layouts {
			if !entry.Already {
				in.arrived.Layouts++
			}
		}
	}
	return nil
}

// addSettings keeps what the caller has chosen here, and joins lists, such as those of solved puzzles.
func (in *arriving) addSettings(ctx context.Context) error {
	had, err := in.Settings(ctx, in.caller)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(in.all.Settings))
	for _, name := range names[:min(len(names), maxSettings)] {
		join := func(old json.RawMessage) (json.RawMessage, error) {
			return joinSettings(old, in.all.Settings[name]), nil
		}
		if joined, _ := join(had[name]); len(joined) <= len(had[name]) {
			continue
		}
		_, err := in.changeSetting(ctx, in.caller, name, join)
		if err == nil {
			in.arrived.Settings++
		} else if err := in.note(err, fmt.Sprintf("the setting %.40q", name)); err != nil {
			return err
		}
	}
	return nil
}

func (a Arrived) inWords() string {
	var added []string
	for _, part := range []struct {
		count int
		noun  string
	}{{a.Games, "game"}, {a.Layouts, "board"}, {a.Studies, "study"}, {a.Progress, "result"}, {a.Settings, "setting"}} {
		if part.count > 0 {
			added = append(added, prose.Count(part.count, part.noun))
		}
	}
	var sentences []string
	if len(added) > 0 {
		sentences = append(sentences, "Added "+prose.List(added, "and")+".")
	}
	if a.Further > 0 {
		sentences = append(sentences, "Brought "+prose.Count(a.Further, "game")+" up to date.")
	}
	return cmp.Or(strings.Join(sentences, " "), "There was nothing new in the file.")
}
