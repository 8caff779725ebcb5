// Package storetest holds a store to the contract in package store.
package storetest

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/store"
)

// Opener opens one body of data, each time as another process would.
type Opener func() store.Store

// Run checks a kind of store. Each call of fresh gives empty data.
func Run(t *testing.T, fresh func(*testing.T) Opener) {
	for name, check := range map[string]func(*testing.T, Opener){
		"a seat keeps its participants":          aSeatKeepsItsParticipants,
		"a game comes back whole":                aGameComesBackWhole,
		"games are created all or none":          gamesAreCreatedAllOrNone,
		"a save replaces undone moves":           aSaveReplacesUndoneMoves,
		"a save needs its revision and lease":    aSaveNeedsItsRevisionAndLease,
		"a game lasts until its last owner goes": aGameLastsUntilItsLastOwnerGoes,
		"lists are filtered and paged":           listsAreFilteredAndPaged,
		"a bad write spoils no other":            aBadWriteSpoilsNoOther,
		"one process runs a game":                oneProcessRunsAGame,
		"layouts are each owner's own":           layoutsAreEachOwnersOwn,
		"settings are each owner's own":          settingsAreEachOwnersOwn,
		"changes to a setting take turns":        changesToASettingTakeTurns,
		"a fact is kept for good":                aFactIsKeptForGood,
		"an ending is unjudged until its fact":   anEndingIsUnjudgedUntilItHasItsFact,
		"a game keeps its deepest review":        aGameKeepsItsLatestDeepestReview,
		"the first moves come alone":             theFirstMovesComeAlone,
		"the uptime only rises":                  theUptimeOnlyRises,
		"games are found by turn and deadline":   gamesAreFoundByTurnAndDeadline,
		"only idle visitors expire":              onlyIdleVisitorsExpire,
		"a study is saved over its revision":     aStudyIsSavedOverItsLastRevision,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			open := fresh(t)
			check(t, func() store.Store {
				s := open()
				t.Cleanup(func() { _ = s.Close() })
				return s
			})
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	wantError(t, err, nil)
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}
