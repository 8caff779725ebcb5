package storetest

import (
	"testing"
	"time"

	"parlor/internal/store"
)

func sampleStudy(id string, owner store.Owner) store.Study {
	return store.Study{ID: id, Owner: owner, Game: "pebbles", Name: "Ünï'; --", Rev: 1, Position: "7", Moves: 2, Updated: day, Record: "1. 1 2 *"}
}

func aStudyIsSavedOverItsLastRevision(t *testing.T, open Opener) {
	s, ctx := open(), t.Context()
	first, other := sampleStudy("a", "ann"), sampleStudy("b", "ann")
	must(t, s.SaveStudies(ctx, first, other, sampleStudy("c", "bo")))
	second := first
	second.Rev, second.Name, second.Shared, second.Record, second.Updated = 2, "Renamed", true, "1. 2 *", day.Add(-time.Hour)
	stolen, early := second, second
	stolen.Owner, early.Rev = "bo", 3
	for _, refused := range []store.Study{first, stolen, early} {
		wantError(t, s.SaveStudies(ctx, sampleStudy("d", "ann"), refused), store.ErrStudyChanged)
	}
	must(t, s.SaveStudies(ctx, second))
	wantError(t, s.SaveStudies(ctx, second), store.ErrStudyChanged)

	got, err := open().Study(ctx, "a")
	same(t, []any{got, err}, []any{second, nil})
	listed, err := s.ListStudies(ctx, "ann")
	second.Record, other.Record = "", ""
	same(t, []any{listed, err}, []any{[]store.Study{other, second}, nil})

	wantError(t, s.DeleteStudy(ctx, "bo", "a"), store.ErrNoStudy)
	must(t, s.DeleteStudy(ctx, "ann", "a"))
	wantError(t, s.SaveStudies(ctx, early), store.ErrStudyChanged)
	_, err = open().Study(ctx, "a")
	wantError(t, err, store.ErrNoStudy)
}
