package storetest

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/store"
)

// ClubStore is a store that keeps a club too.
type ClubStore interface {
	store.Store
	store.Club
}

// ClubOpener opens one body of data, each time as another process would.
type ClubOpener func() ClubStore

// RunClub checks a kind of club. Each call of fresh gives empty data.
func RunClub(t *testing.T, fresh func(*testing.T) ClubOpener) {
	for name, check := range map[string]func(*testing.T, ClubOpener){
		"a member is found every way":               aMemberIsFoundEveryWay,
		"a challenge is seen by whom it is for":     aChallengeIsSeenByWhomItIsFor,
		"those who accept at once make one game":    thoseWhoAcceptAtOnceMakeOneGame,
		"a result is kept, and rated once":          aResultOutlivesItsGameAndIsRatedOnce,
		"the first push keys stay":                  theFirstPushKeysStay,
		"a member keeps their latest subscriptions": aMemberKeepsTheirLatestSubscriptions,
		"a name is one member's":                    aNameIsOneMembers,
		"a tournament changes whole or not at all":  aTournamentChangesWhole,
		"a tournament knows when it is behind":      aTournamentKnowsWhenItIsBehind,
		"a code is spent once":                      aCodeIsSpentOnce,
		"a removed device is nobody":                aRemovedDeviceIsNobody,
		"a guest's games move over":                 aGuestsGamesMoveOver,
		"erasing leaves what is shared":             erasingLeavesWhatIsShared,
		"an invitation has so many uses":            anInvitationHasSoManyUses,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			open := fresh(t)
			check(t, func() ClubStore {
				s := open()
				t.Cleanup(func() { _ = s.Close() })
				return s
			})
		})
	}
}

// enrolment is for the member with the id "ada-id" and the owner "ada", if the name is Ada.
func enrolment(name string) store.Enrolment {
	lower := strings.ToLower(name)
	return store.Enrolment{
		Member: store.Member{
			Person: store.Person{ID: lower + "-id", Name: name, Face: "fox-plum"}, Owner: store.Owner(lower), Joined: time.UnixMilli(1000),
		},
		Likeness: store.Likeness{Folded: lower, Looks: lower},
	}
}

func enrol(t *testing.T, club store.Club, name string) store.Member {
	t.Helper()
	must(t, club.Enrol(t.Context(), enrolment(name)))
	return enrolment(name).Member
}
