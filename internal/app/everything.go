package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"parlor/internal/app/archive"
	"parlor/internal/app/think"
	"parlor/internal/problem"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// EverythingName is what a file of Everything is saved as.
const EverythingName = "parlor-everything.json"

// everythingFormat rises only if an earlier Parlor would misread the file.
const everythingFormat = 1

// Everything is all that is one owner's, as one file that any Parlor can import.
type Everything struct {
	// Parlor is the number of the format.
	Parlor int `json:"parlor"`
	// Games are the oldest first.
	Games []archive.Carried `json:"games"`
	// Layouts has a file of levels or maps for each game that has any.
	Layouts map[string]json.RawMessage `json:"layouts"`
	// Studies are PGN, the oldest first.
	Studies []string `json:"studies,omitempty"`
	// Progress is the facts from which come ratings, stars, medals and the streak.
	Progress map[string]json.RawMessage `json:"progress"`
	Settings map[string]json.RawMessage `json:"settings"`
	// LeftOut says which games are too damaged to be carried.
	LeftOut []string `json:"left_out,omitempty"`
}

// ExportEverything gives the caller all that is theirs, and nothing that their seats cannot know.
func (a *App) ExportEverything(ctx context.Context, caller Caller) (all Everything, err error) {
	if err := a.heavy(caller); err != nil {
		return all, err
	}
	all = Everything{Parlor: everythingFormat, Games: []archive.Carried{}, Layouts: map[string]json.RawMessage{}}
	if err := a.carryGames(ctx, caller, &all); err != nil {
		return all, err
	}
	for _, g := range a.games {
		saved, err := a.store.Layouts(ctx, caller.Owner, g.Info().Name)
		if err == nil && len(saved) > 0 {
			all.Layouts[g.Info().Name], err = g.Layouts.Write(saved)
		}
		if err != nil {
			return all, err
		}
	}
	if all.Studies, err = a.studyRecords(ctx, caller.Owner); err != nil {
		return all, err
	}
	if all.Progress, err = a.store.Facts(ctx, caller.Owner); err != nil {
		return all, err
	}
	all.Settings, err = a.store.Settings(ctx, caller.Owner)
	return all, err
}

func (a *App) carryGames(ctx context.Context, caller Caller, all *Everything) error {
	listed, err := a.store.List(ctx, store.Query{Owner: caller.Owner})
	if err != nil {
		return err
	}
	for _, heading := range slices.Backward(listed) {
		carried, err := inTurn(ctx, a, caller, think.Records, func() (archive.Carried, error) {
			saved, err := a.store.Load(ctx, heading.ID)
			if err != nil {
				return archive.Carried{}, err
			}
			return archive.Carry(a.games, saved, caller.Owner)
		})
		switch {
		case err == nil:
			all.Games = append(all.Games, carried)
		case errors.Is(err, problem.Broken):
			all.LeftOut = append(all.LeftOut, fmt.Sprintf("game %s is left out: %v", textfile.Printable(heading.ID), err))
		case !errors.Is(err, problem.NotFound):
			return err
		}
	}
	return nil
}
