package store

import (
	"context"
	"time"

	"parlor/internal/problem"
)

// Study is a tree of moves that somebody has kept.
type Study struct {
	ID    string
	Owner Owner
	// Game is the name of the game that is studied.
	Game string
	Name string
	// Rev is 1 in a new study, and rises by one with each save.
	Rev int
	// Shared lets anyone who knows the id read it.
	Shared bool
	// Position ends the main line, and Moves counts those of every line.
	Position string
	Moves    int
	Updated  time.Time
	// Record is the study as PGN. It is left out of lists.
	Record string
}

// Studies keeps each owner's studies.
type Studies interface {
	// Study returns one, whoever owns it.
	Study(ctx context.Context, id string) (Study, error)
	// ListStudies returns an owner's, the latest saved first.
	ListStudies(ctx context.Context, owner Owner) ([]Study, error)
	// SaveStudies stores all or none. Each must be new, or replace its owner's study
	// of the revision before; otherwise the error is ErrStudyChanged.
	SaveStudies(ctx context.Context, studies ...Study) error
	DeleteStudy(ctx context.Context, owner Owner, id string) error
}

// The refusals of Studies.
var (
	ErrNoStudy      = problem.New(problem.NotFound, "no_study", "there is no such study: it may have been deleted, or not be shared")
	ErrStudyChanged = problem.New(problem.Conflict, "study_changed", "the study has been changed elsewhere: open it again")
)
