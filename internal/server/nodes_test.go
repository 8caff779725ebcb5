package server

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"parlor/internal/store/postgres"
	"parlor/internal/store/postgres/pgtest"
)

// onTwoNodes begins the name of a test whose rigs are two nodes behind a round-robin proxy.
const onTwoNodes = "TestOnTwoNodes/"

var (
	database *pgtest.Server
	// databases has the URL that stands in for each rig's folder.
	databases sync.Map
)

func (r *rig) openNodes() (closeAll func()) {
	url, made := databases.Load(r.folder)
	if !made {
		url = database.Fresh(r)
		databases.Store(r.folder, url)
	}
	open := func() func() {
		db, err := postgres.Open(context.Background(), url.(string), postgres.Options{Serving: true})
		r.must(err)
		return r.open(db)
	}
	closeOther := open()
	other := r.Server
	closeOwn := open()
	var requests atomic.Int64
	nodes := [2]http.Handler{r.handler, other.handler}
	r.handler = http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) { nodes[requests.Add(1)%2].ServeHTTP(w, request) })
	return func() {
		other.stop()
		other.sockets.Wait()
		closeOther()
		closeOwn()
	}
}

// TestOnTwoNodes repeats tests that were written for one server, with each request going to the other node.
func TestOnTwoNodes(t *testing.T) {
	database = pgtest.For(t)
	for name, test := range map[string]func(*testing.T){
		"TestTheManualsBotFinishesAGame":                  TestTheManualsBotFinishesAGame,
		"TestEveryRouteByEveryKindOfCaller":               TestEveryRouteByEveryKindOfCaller,
		"TestHiddenMovesChangeNoByteThatTheClubIsSent":    TestHiddenMovesChangeNoByteThatTheClubIsSent,
		"TestADeductionsAnswerStaysWithTheServer":         TestADeductionsAnswerStaysWithTheServer,
		"TestCoachRefusals":                               TestCoachRefusals,
		"TestCoachKeepsOwnersApart":                       TestCoachKeepsOwnersApart,
		"TestAGameGivenUpAtOnceDoesNotSwayTheSuggestion":  TestAGameGivenUpAtOnceDoesNotSwayTheSuggestion,
		"TestAnalysisEndsWhenItsCallerLeaves":             TestAnalysisEndsWhenItsCallerLeaves,
		"TestErasingLeavesNoTraceInAnyTable":              TestErasingLeavesNoTraceInAnyTable,
		"TestASuspendedMemberIsOutOfSightUntilReinstated": TestASuspendedMemberIsOutOfSightUntilReinstated,
		"TestAMembersFileHasEverythingAndImportsAnywhere": TestAMembersFileHasEverythingAndImportsAnywhere,
		"TestAMembersNameIsOnTheirSeats":                  TestAMembersNameIsOnTheirSeats,
		"TestAGuestsBrowserBringsEverythingToAMember":     TestAGuestsBrowserBringsEverythingToAMember,
		"TestARemovedDeviceIsOutAtOnce":                   TestARemovedDeviceIsOutAtOnce,
		"TestTheHostKeepsTheDoorAndGivesAccountsBack":     TestTheHostKeepsTheDoorAndGivesAccountsBack,
		"TestEachProfileOfAHouseholdHasItsOwn":            TestEachProfileOfAHouseholdHasItsOwn,
		"TestTheFirstFormatsOwnersCanJoinTheClub":         TestTheFirstFormatsOwnersCanJoinTheClub,
		"TestEveryRouteAnswersAsDescribed":                TestEveryRouteAnswersAsDescribed,
		"TestAMovesStatuses":                              TestAMovesStatuses,
		"TestTwoTabsAndAPollFollowTheTable":               TestTwoTabsAndAPollFollowTheTable,
		"TestAWatcherWhoReadsNothingDelaysNobody":         TestAWatcherWhoReadsNothingDelaysNobody,
		"TestGamesAndInvitationsOutliveARestart":          TestGamesAndInvitationsOutliveARestart,
		"TestTwoProcessesShareTheGames":                   TestTwoProcessesShareTheGames,
		"TestTheFirstFormatStillOpens":                    TestTheFirstFormatStillOpens,
		"TestABadCalendarIsNamed":                         TestABadCalendarIsNamed,
		"TestTheDailyHuntKeepsItsSeedAndItsSharkToItself": TestTheDailyHuntKeepsItsSeedAndItsSharkToItself,
		"TestAMemberIsToldOfAChallengeAndOfEachTurn":      TestAMemberIsToldOfAChallengeAndOfEachTurn,
		"TestABadRequestIsToldWhyAndChangesNothing":       TestABadRequestIsToldWhyAndChangesNothing,
		"TestPages":      TestPages,
		"TestPublicURLs": TestPublicURLs,
		"TestHiddenMovesChangeNoByteThatTheCrewIsSent": TestHiddenMovesChangeNoByteThatTheCrewIsSent,
		"TestUndoStopsAtARevelation":                   TestUndoStopsAtARevelation,
		"TestNoSecretIsLoggedAndNoTokenStored":         TestNoSecretIsLoggedAndNoTokenStored,
		"TestOtherSitesAreTurnedAway":                  TestOtherSitesAreTurnedAway,
		"TestAStrangerHasOnlyTheirOwn":                 TestAStrangerHasOnlyTheirOwn,
		"TestOnlyTheHostsBrowserGetsTheLocalGames":     TestOnlyTheHostsBrowserGetsTheLocalGames,
		"TestLimits": TestLimits,
		"TestHiddenMovesChangeNoByteThatAnyOfATeamIsSent": TestHiddenMovesChangeNoByteThatAnyOfATeamIsSent,
		"TestBalancingSaysWhyItFailed":                    TestBalancingSaysWhyItFailed,
	} {
		t.Run(name, test)
	}
}
