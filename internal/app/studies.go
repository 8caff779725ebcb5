package app

import (
	"context"
	"errors"
	"regexp"
	"time"

	"parlor/internal/app/archive"
	"parlor/internal/app/table"
	"parlor/internal/app/think"
	"parlor/internal/game"
	"parlor/internal/problem"
	"parlor/internal/record"
	"parlor/internal/store"
)

// maxStudies is each owner's.
const maxStudies = 300

// studyID is long enough that nobody guesses one. A page chooses it, so that a save can be sent twice.
var studyID = regexp.MustCompile(`^[a-z0-9]{12,40}$`)

// Study is a tree of moves from a position.
type Study struct {
	Game     string      `json:"game"`
	Name     string      `json:"name"`
	Position string      `json:"position"`
	Tree     record.Tree `json:"tree"`
	// Rev rises with each save. It is 0 for a game that has only been opened.
	Rev    int  `json:"rev"`
	Shared bool `json:"shared"`
	// Mine is set if the caller can change it.
	Mine bool `json:"mine"`
}

// StudySummary is a study in a list.
type StudySummary struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Name   string `json:"name"`
	Rev    int    `json:"rev"`
	Shared bool   `json:"shared"`
	// Moves counts those of every line, and Position ends the main one.
	Moves    int       `json:"moves"`
	Position string    `json:"position"`
	Updated  time.Time `json:"updated"`
}

// Studies are the caller's, the latest saved first.
type Studies struct {
	Studies []StudySummary `json:"studies"`
}

func showStudy(s store.Study) StudySummary {
	return StudySummary{s.ID, s.Game, s.Name, s.Rev, s.Shared, s.Moves, s.Position, s.Updated.UTC()}
}

// Studies lists the caller's.
func (a *App) Studies(ctx context.Context, caller Caller) (Studies, error) {
	listed, err := a.store.ListStudies(ctx, caller.Owner)
	return Studies{showAll(listed, showStudy)}, err
}

// readableStudy does not tell a private study from one that does not exist.
func (a *App) readableStudy(ctx context.Context, caller Caller, id string) (store.Study, error) {
	if !studyID.MatchString(id) {
		return store.Study{}, store.ErrNoStudy
	}
	saved, err := a.store.Study(ctx, id)
	if err == nil && saved.Owner != caller.Owner && !saved.Shared {
		return store.Study{}, store.ErrNoStudy
	}
	return saved, err
}

func (a *App) readStudy(saved store.Study) (record.Record, error) {
	g, err := a.games.Find(saved.Game)
	if err != nil {
		return record.Record{}, err
	}
	r, err := archive.ReadStudy(g, saved)
	if err != nil {
		return r, problem.New(problem.Broken, "study_damaged", "this study cannot be read, though it can still be exported: %v", err)
	}
	return r, nil
}

// Study opens one of the caller's, or one that has been shared.
func (a *App) Study(ctx context.Context, caller Caller, id string) (Study, error) {
	return inTurn(ctx, a, caller, think.Records, func() (Study, error) {
		saved, err := a.readableStudy(ctx, caller, id)
		if err != nil {
			return Study{}, err
		}
		r, err := a.readStudy(saved)
		if err != nil {
			return Study{}, err
		}
		study, err := a.studyOf(r)
		study.Rev, study.Shared, study.Mine = saved.Rev, saved.Shared, saved.Owner == caller.Owner
		return study, err
	})
}

// StudyOfGame opens a game as a study, and stores nothing.
func (a *App) StudyOfGame(ctx context.Context, caller Caller, id string) (Study, error) {
	return inTurn(ctx, a, caller, think.Records, func() (Study, error) {
		r, err := a.gameToStudy(ctx, caller, id)
		if err != nil {
			return Study{}, err
		}
		return a.studyOf(r)
	})
}

func (a *App) gameToStudy(ctx context.Context, caller Caller, id string) (record.Record, error) {
	v, err := a.peek(ctx, Caller{Owner: caller.Owner}, id)
	if err != nil {
		return record.Record{}, err
	}
	saved := v.table.Saved()
	g, err := a.games.Find(saved.Game)
	if err == nil {
		err = archive.Studiable(g)
	}
	if err != nil {
		return record.Record{}, err
	}
	if saved.Outcome == nil && saved.Origin.Rated() && len(table.SeatsOf(saved.Seats, caller.Owner)) > 0 {
		return record.Record{}, errRatedInPlay
	}
	return archive.WithClocks(saved), nil
}

func (a *App) studyOf(r record.Record) (Study, error) {
	g, err := a.games.Find(r.Game)
	if err != nil {
		return Study{}, err
	}
	start, err := g.Start(r.Setup)
	if err != nil {
		return Study{}, err
	}
	return Study{Game: r.Game, Name: archive.StudyName(g, r), Position: start.View(game.Spectator).Position, Tree: r.Tree(), Mine: true}, nil
}

// SaveStudy is all that a study is to hold.
type SaveStudy struct {
	// Rev is the revision that this replaces, or 0 for a new study.
	Rev    int         `json:"rev"`
	Name   string      `json:"name,omitempty"`
	Shared bool        `json:"shared,omitempty"`
	Tree   record.Tree `json:"tree,omitzero"`
	// Game and Position matter only in a new study.
	Game     string `json:"game,omitempty"`
	Position string `json:"position,omitempty"`
	// OfGame or OfStudy is the id of what a new study was opened from. Its players, result and other tags are copied.
	OfGame  string `json:"of_game,omitempty"`
	OfStudy string `json:"of_study,omitempty"`
}

// SaveStudy makes a study, or replaces the revision that the caller saw.
func (a *App) SaveStudy(ctx context.Context, caller Caller, id string, asked SaveStudy) (StudySummary, error) {
	if !studyID.MatchString(id) {
		return StudySummary{}, badField("id", "a study's id is 12 to 40 small letters and digits, chosen at random")
	}
	old, err := a.store.Study(ctx, id)
	switch {
	case errors.Is(err, store.ErrNoStudy) && asked.Rev == 0:
		err = a.heavy(caller)
	case err != nil:
	case old.Owner != caller.Owner:
		err = store.ErrNoStudy
	case old.Rev != asked.Rev:
		err = store.ErrStudyChanged.With(problem.Facts{Rev: &old.Rev})
	}
	if err != nil {
		return StudySummary{}, err
	}
	study, err := inTurn(ctx, a, caller, think.Records, func() (store.Study, error) {
		heading, err := a.studyHeading(ctx, caller, old, asked)
		if err != nil {
			return store.Study{}, err
		}
		return a.writeStudy(heading, asked.Tree, asked.Name)
	})
	if err != nil {
		return StudySummary{}, err
	}
	study.ID, study.Owner, study.Rev, study.Shared, study.Updated = id, caller.Owner, old.Rev+1, asked.Shared, a.now()
	if old.Rev == 0 {
		return showStudy(study), a.addStudies(ctx, caller, []store.Study{study})
	}
	if err := a.makeRoom(ctx, caller, caller.Owner, len(study.Record)-len(old.Record)); err != nil {
		return StudySummary{}, err
	}
	return showStudy(study), a.store.SaveStudies(ctx, study)
}

// studyHeading is the record whose tags a study takes. If what it was opened from has gone, it is saved without them.
func (a *App) studyHeading(ctx context.Context, caller Caller, old store.Study, asked SaveStudy) (r record.Record, err error) {
	switch {
	case old.Rev > 0:
		return a.readStudy(old)
	case asked.OfGame != "":
		r, err = a.gameToStudy(ctx, caller, asked.OfGame)
	case asked.OfStudy != "":
		if old, err = a.readableStudy(ctx, caller, asked.OfStudy); err == nil {
			r, err = a.readStudy(old)
		}
	}
	if r.Game != "" || err != nil && !errors.Is(err, problem.NotFound) {
		return r, err
	}
	b, setup, err := a.setup(ctx, caller, asked.Game, Start{Position: asked.Position})
	if err != nil {
		return r, err
	}
	return record.Record{Game: b.Info().Name, Setup: setup, Date: a.now()}, nil
}

func (a *App) writeStudy(heading record.Record, tree record.Tree, name string) (store.Study, error) {
	g, err := a.games.Find(heading.Game)
	if err != nil {
		return store.Study{}, err
	}
	study, err := archive.StudyOf(g, heading, tree, name)
	return study, invalid(err, "bad_setup")
}

// addStudies is the one way by which new studies are stored: all of them, or none.
func (a *App) addStudies(ctx context.Context, caller Caller, studies []store.Study) error {
	if len(studies) == 0 {
		return nil
	}
	done, err := a.takeTurn(ctx, "admitting", &a.admitting)
	if err != nil {
		return err
	}
	defer done()
	had, err := a.store.ListStudies(ctx, caller.Owner)
	if err != nil {
		return err
	}
	if len(had)+len(studies) > maxStudies {
		return errTooManyStudies
	}
	bytes := 0
	for _, study := range studies {
		bytes += len(study.Record)
	}
	if err := a.makeRoom(ctx, caller, caller.Owner, bytes); err != nil {
		return err
	}
	return a.store.SaveStudies(ctx, studies...)
}

// To wait would not help, so it is no problem.TooMany.
var errTooManyStudies = problem.New(problem.Invalid, "too_many_studies", "the limit is %d studies: delete some", maxStudies).With(problem.Facts{Limit: maxStudies})

// DeleteStudy deletes one of the caller's, and so ends its link.
func (a *App) DeleteStudy(ctx context.Context, caller Caller, id string) error {
	if !studyID.MatchString(id) {
		return store.ErrNoStudy
	}
	return a.store.DeleteStudy(ctx, caller.Owner, id)
}
