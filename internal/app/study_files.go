package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"parlor/internal/app/think"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
	"parlor/internal/textfile"
)

// StudyRecord is a study as PGN.
func (a *App) StudyRecord(ctx context.Context, caller Caller, id string) (File, error) {
	saved, err := a.readableStudy(ctx, caller, id)
	return File{saved.Game + "-study-" + saved.ID + ".pgn", saved.Record}, err
}

// ImportedStudies is what became of a file of PGN.
type ImportedStudies struct {
	// Studies are the new ones, and Already counts those that the caller had.
	Studies []StudySummary `json:"studies"`
	Already int            `json:"already"`
	Report
}

// ImportStudies makes a study of each sound game in a file. A file that would pass a limit saves nothing.
func (a *App) ImportStudies(ctx context.Context, caller Caller, file io.Reader) (ImportedStudies, error) {
	if err := a.heavy(caller); err != nil {
		return ImportedStudies{}, err
	}
	whole, err := ReadAtMost(file, cmp.Or(a.policy.UploadBytes, textfile.MaxSize))
	if err != nil {
		return ImportedStudies{}, err
	}
	return a.importStudies(ctx, caller, bytes.NewReader(whole))
}

func (a *App) importStudies(ctx context.Context, caller Caller, file io.Reader) (ImportedStudies, error) {
	had, err := a.studyRecords(ctx, caller.Owner)
	if err != nil {
		return ImportedStudies{}, err
	}
	var (
		fresh           []store.Study
		faults          []error
		number, already int
	)
	for r, fault := range record.Scan(file, a.games) {
		if !errors.Is(fault, textfile.ErrPassedOver) {
			number++
		}
		if fault != nil {
			faults = append(faults, fault)
			continue
		}
		study, err := inTurn(ctx, a, caller, think.Records, func() (store.Study, error) { return a.writeStudy(r, r.Tree(), "") })
		switch {
		case errors.Is(err, problem.Unavailable):
			return ImportedStudies{}, err
		case err != nil:
			faults = append(faults, fmt.Errorf("game %d: %w", number, err))
		case slices.Contains(had, study.Record):
			already++
		case len(had) >= maxStudies:
			return ImportedStudies{}, errTooManyStudies
		default:
			study.ID, study.Owner, study.Updated = store.NewID(), caller.Owner, a.now()
			fresh, had = append(fresh, study), append(had, study.Record)
		}
	}
	return ImportedStudies{showAll(fresh, showStudy), already, ReportOf(faults)}, a.addStudies(ctx, caller, fresh)
}

// studyRecords are an owner's studies as PGN, the oldest first.
func (a *App) studyRecords(ctx context.Context, owner store.Owner) (records []string, _ error) {
	listed, err := a.store.ListStudies(ctx, owner)
	for _, heading := range slices.Backward(listed) {
		if saved, err := a.store.Study(ctx, heading.ID); err == nil {
			records = append(records, saved.Record)
		} else if !errors.Is(err, store.ErrNoStudy) {
			return nil, err
		}
	}
	return records, err
}

func (in *arriving) addStudies(ctx context.Context) error {
	if len(in.all.Studies) == 0 {
		return nil
	}
	imported, err := in.importStudies(ctx, in.caller, strings.NewReader(strings.Join(in.all.Studies, "\n")))
	if err != nil {
		return in.note(err, "the studies")
	}
	for _, fault := range imported.Faults() {
		in.faults = append(in.faults, fmt.Errorf("the studies: %w", fault))
	}
	in.arrived.Studies = len(imported.Studies)
	return nil
}
